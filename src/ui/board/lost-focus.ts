import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** The control last used. It is kept here, as the button that starts a game is gone before that game's board is there. */
let latest: WeakRef<Element> | undefined;

// A screen reader may click a button without focusing it.
for (const type of ['click', 'focusin']) {
  addEventListener(
    type,
    ({ target }) => {
      if (target instanceof Element) latest = new WeakRef(target);
    },
    { capture: true },
  );
}

/**
 * When the control last used vanishes, the board takes the focus, or a screen reader would start again from the top.
 * It goes to the board as a whole: on a square, one more Enter would make a move.
 */
export function useLostFocus(board: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const hasVanished = latest !== undefined && !latest.deref()?.isConnected;
    if (hasVanished && document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  });
}
