import { listening } from './listen.ts';

const LATEST_CLICK_MS = 500;

/**
 * Call after acting on a lifted finger. The click that follows must not act again, nor hit what has just opened.
 * A click from a keyboard or a screen reader has no lifted finger before it, and still works.
 */
export function swallowGhostClick(): void {
  function swallow(event: MouseEvent): void {
    if (event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
    stop();
  }

  const stop = listening(({ signal }) => {
    addEventListener('click', swallow, { signal, capture: true });
    addEventListener('pointerdown', () => stop(), { signal, capture: true });
  });
  setTimeout(stop, LATEST_CLICK_MS);
}
