import { listening } from '../input/listen.ts';

/**
 * Calls back when a canvas in the page, and every picture cached for it, may have been wiped. Chromium says so once its
 * GPU process is back; iOS may discard them while the page is hidden, and says nothing.
 */
export function watchCanvasLoss(canvas: HTMLCanvasElement, repaint: () => void): () => void {
  return listening((options) => {
    canvas.addEventListener('contextrestored', repaint, options);
    document.addEventListener('visibilitychange', () => document.hidden || repaint(), options);
  });
}
