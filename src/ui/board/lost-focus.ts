import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { listening } from '../../input/listen.ts';

/** The control last used. It is kept here, as New game takes away the board along with its own button. */
let latest: { control: WeakRef<Element>; hadRing: boolean } | undefined;

function note({ target }: Event): void {
  if (!(target instanceof Element)) return;
  latest = { control: new WeakRef(target), hadRing: target.matches(':focus-visible:not([data-ringless])') };
}

/**
 * When the control last used vanishes, the board takes the focus, or a screen reader would start again from the top.
 * It goes to the board as a whole: on a square, one more Enter would make a move.
 */
export function useLostFocus(board: RefObject<HTMLElement | null>): void {
  function takeFocus(): void {
    if (document.activeElement !== document.body) return;
    // A browser may ring whatever a script focuses, also for a finger.
    board.current?.toggleAttribute('data-ringless', !latest?.hadRing);
    board.current?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    // Whatever was pressed before the first board was there has made way for it.
    if (!latest && navigator.userActivation?.hasBeenActive) takeFocus();
    return listening(({ signal }) => {
      // A screen reader may click a button without focusing it.
      for (const type of ['click', 'focusin']) addEventListener(type, note, { signal, capture: true });
    });
  }, []);
  useLayoutEffect(() => {
    if (latest && !latest.control.deref()?.isConnected) takeFocus();
  });
}
