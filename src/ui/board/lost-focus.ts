import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { listening } from '../../input/listen.ts';

/** The control last used. It is kept here, as New game takes away the board along with its own button. */
let latest: WeakRef<Element> | undefined;

function note({ target }: Event): void {
  if (target instanceof Element) latest = new WeakRef(target);
}

function hasVanished(): boolean {
  // Whatever was pressed before the first board was there has made way for it.
  return latest ? !latest.deref()?.isConnected : navigator.userActivation?.hasBeenActive;
}

/**
 * When the control last used vanishes, the board takes the focus, or a screen reader would start again from the top.
 * It goes to the board as a whole: on a square, one more Enter would make a move.
 */
export function useLostFocus(board: RefObject<HTMLElement | null>): void {
  useLayoutEffect(
    () =>
      listening(({ signal }) => {
        // A screen reader may click a button without focusing it.
        for (const type of ['click', 'focusin']) addEventListener(type, note, { signal, capture: true });
      }),
    [],
  );
  useLayoutEffect(() => {
    if (hasVanished() && document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  });
}
