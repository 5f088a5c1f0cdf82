import { withListeners } from '../../input/listen.ts';
import type { Stop } from '../../lib/observable.ts';

/** iOS reports the old size for a moment after a rotation. */
const SETTLE_MS = 300;

export function watchSize(element: Element, measure: () => void): Stop {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function measureTwice(): void {
    measure();
    clearTimeout(timer);
    timer = setTimeout(measure, SETTLE_MS);
  }

  const observer = new ResizeObserver(measure);
  observer.observe(element);
  addEventListener('resize', measureTwice);
  return () => {
    observer.disconnect();
    clearTimeout(timer);
    removeEventListener('resize', measureTwice);
  };
}

/**
 * Calls back when a canvas in the page, and every picture cached for it, may have been wiped. Chromium says so once its
 * GPU process is back; iOS may discard them while the page is hidden, and says nothing.
 */
export function watchCanvasLoss(canvas: HTMLCanvasElement, repaint: () => void): () => void {
  return withListeners((options) => {
    canvas.addEventListener('contextrestored', repaint, options);
    document.addEventListener('visibilitychange', () => document.hidden || repaint(), options);
  });
}
