import { withListeners } from './listen.ts';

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

  const stop = withListeners(({ signal }) => {
    addEventListener('click', swallow, { signal, capture: true });
    addEventListener('pointerdown', () => stop(), { signal, capture: true });
  });
  setTimeout(stop, LATEST_CLICK_MS);
}

// On iOS a drag from the side of the screen goes Back or Forward, whatever `touch-action` says.
// Only cancelling its `touchstart` stops that, which also costs the touch its click and its scrolling.

const EDGE_PX = 40;

export function cancelAtEdge(event: TouchEvent): void {
  const isAtEdge = ({ clientX }: Touch): boolean => clientX < EDGE_PX || clientX > innerWidth - EDGE_PX;
  if (event.cancelable && [...event.changedTouches].some(isAtEdge)) event.preventDefault();
}

function clicksOrScrolls(target: EventTarget): boolean {
  if (!(target instanceof Element)) return false;
  return target.matches('button, a, input, label, summary, dialog') || getComputedStyle(target).touchAction === 'pan-y';
}

/** Keeps the drags that start anywhere on a play screen, but for what needs the browser's own handling. */
export function keepEdgeDrags(screen: HTMLElement): () => void {
  function touch(event: TouchEvent): void {
    if (!event.composedPath().some(clicksOrScrolls)) cancelAtEdge(event);
  }
  return withListeners(({ signal }) => screen.addEventListener('touchstart', touch, { signal, passive: false }));
}
