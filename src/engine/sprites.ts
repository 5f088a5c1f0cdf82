import { canvasSettings } from './surface.ts';

export type Brush = OffscreenCanvasRenderingContext2D;

/** A picture made by code. It paints about the origin, within its width and height. */
export interface Sprite {
  width: number;
  height: number;
  paint(brush: Brush): void;
}

/** Changes a sprite's pixels once it is painted, to turn it grey for instance. */
export type Finish = (pixels: ImageData) => void;

export function createBrush(width: number, height: number): Brush {
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  const brush = canvas.getContext('2d', canvasSettings());
  if (!brush) throw new Error('The browser has no memory left for another canvas.');
  return brush;
}

/** Paints each sprite once, at the display's own resolution, and copies it from there. Make a new one to rescale. */
export class SpriteCache {
  /** Device pixels to one of the units that the sprites are measured in. */
  readonly scale: number;
  private readonly finish: Finish | undefined;
  private readonly painted = new WeakMap<Sprite, ImageBitmap>();

  constructor(scale: number, finish?: Finish) {
    this.scale = scale;
    this.finish = finish;
  }

  /** Centres the sprite on a point. It lands on whole device pixels, which keeps it crisp and the copy cheap. */
  draw(brush: Brush, sprite: Sprite, x: number, y: number): void {
    const { scale } = this;
    const image = this.painted.get(sprite) ?? this.paint(sprite);
    const left = Math.round(x * scale - image.width / 2);
    const top = Math.round(y * scale - image.height / 2);
    brush.drawImage(image, left / scale, top / scale, image.width / scale, image.height / scale);
  }

  private paint(sprite: Sprite): ImageBitmap {
    const brush = createBrush(sprite.width * this.scale, sprite.height * this.scale);
    const { width, height } = brush.canvas;
    brush.setTransform(this.scale, 0, 0, this.scale, width / 2, height / 2);
    sprite.paint(brush);
    if (this.finish) {
      const pixels = brush.getImageData(0, 0, width, height);
      this.finish(pixels);
      brush.putImageData(pixels, 0, 0);
    }
    // A bitmap cannot change, which makes it cheaper to draw from than a canvas.
    const image = brush.canvas.transferToImageBitmap();
    this.painted.set(sprite, image);
    return image;
  }
}
