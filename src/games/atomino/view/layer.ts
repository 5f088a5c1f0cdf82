import type { Display } from '../../../contract/game.ts';
import { type Context2D, createContext } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';

/** Widened to whole pixels, with one to spare all round for the rounding of sprites. */
function inDevicePixels({ x, y, width, height }: Box, pixelRatio: number): Box {
  return {
    x: Math.floor(x * pixelRatio) - 1,
    y: Math.floor(y * pixelRatio) - 1,
    width: Math.ceil(width * pixelRatio) + 3,
    height: Math.ceil(height * pixelRatio) + 3,
  };
}

/** A picture the size of the screen that changes seldom, so that a frame need only copy from it. */
export class Layer {
  private context: Context2D | null = null;
  private paintedFrom: unknown[] = [];
  private pixelRatio = 1;

  /** Paints anew if the display or any of `sources` has changed, and returns whether it did. */
  update(display: Display, sources: unknown[], paint: (context: Context2D) => void): boolean {
    const { width, height, pixelRatio } = display;
    const from = [width, height, pixelRatio, ...sources];
    if (from.every((source, index) => source === this.paintedFrom[index])) return false;
    const across = Math.ceil(width * pixelRatio);
    const down = Math.ceil(height * pixelRatio);
    if (this.context?.canvas.width !== across || this.context.canvas.height !== down) {
      this.context = createContext(across, down);
    }
    this.paintedFrom = from;
    this.pixelRatio = pixelRatio;
    this.context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    paint(this.context);
    return true;
  }

  /** Paints anew inside one box only. */
  retouch(box: Box, paint: (context: Context2D) => void): void {
    if (!this.context) return;
    this.context.save();
    clipTo(this.context, [box], this.pixelRatio);
    paint(this.context);
    this.context.restore();
  }

  /** Copies pixel for pixel, whatever the target's transform; by default to the same place. */
  copyTo(target: Context2D, shift = { x: 0, y: 0 }): void {
    if (!this.context) return;
    target.save();
    target.resetTransform();
    target.imageSmoothingEnabled = false;
    target.drawImage(this.context.canvas, Math.round(shift.x * this.pixelRatio), Math.round(shift.y * this.pixelRatio));
    target.restore();
  }

  /** Wipes whatever has been drawn over these boxes of the target. One clipped copy is quicker than many small ones. */
  restore(target: Context2D, boxes: Box[]): void {
    target.save();
    clipTo(target, boxes, this.pixelRatio);
    this.copyTo(target);
    target.restore();
  }
}

/** Keeps what is drawn next inside the boxes. */
export function clipTo(context: Context2D, boxes: Box[], pixelRatio: number): void {
  context.resetTransform();
  context.beginPath();
  for (const box of boxes) {
    const { x, y, width, height } = inDevicePixels(box, pixelRatio);
    context.rect(x, y, width, height);
  }
  context.clip();
}
