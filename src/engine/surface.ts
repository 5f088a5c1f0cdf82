import type { Display, DrawFrame } from '../contract/game.ts';

/** The canvas, kept at the size that the page shows it. */
export class Surface {
  private readonly context: OffscreenCanvasRenderingContext2D;
  private frame: DrawFrame | null = null;

  constructor(canvas: OffscreenCanvas) {
    const context = canvas.getContext('2d', { alpha: false, ...canvasSettings() });
    if (!context) throw new Error('This browser cannot draw in a worker.');
    this.context = context;
  }

  setDisplay(display: Display): void {
    this.frame = { ...display, context: this.context, elapsed: 0, blend: 0 };
  }

  /** Null until the page has said how large the canvas is. The same object serves every frame. */
  begin(elapsed: number, blend: number): DrawFrame | null {
    const { frame, context } = this;
    if (!frame) return null;
    const width = Math.max(1, Math.round(frame.width * frame.pixelRatio));
    const height = Math.max(1, Math.round(frame.height * frame.pixelRatio));
    // Resizing blanks a canvas, so it waits until there is something to draw.
    if (context.canvas.width !== width || context.canvas.height !== height) {
      context.canvas.width = width;
      context.canvas.height = height;
    }
    context.setTransform(frame.pixelRatio, 0, 0, frame.pixelRatio, 0, 0);
    frame.elapsed = elapsed;
    frame.blend = blend;
    return frame;
  }
}

/** Chromium also calls itself AppleWebKit, but has stayed at 537. */
const WEBKIT_ON_LINUX = /Linux.*AppleWebKit\/6\d\d/;

/** WebKitGTK crashes the page now and then while a worker draws on the GPU. A canvas meant for reading stays off it. */
export function canvasSettings(userAgent: string = navigator.userAgent): { willReadFrequently?: true } {
  return WEBKIT_ON_LINUX.test(userAgent) ? { willReadFrequently: true } : {};
}
