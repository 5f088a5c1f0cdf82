import { canvasSettings } from './surface.ts';

export type Context2D = OffscreenCanvasRenderingContext2D;

/** A picture made by code. It paints about the origin, within its width and height. */
export interface Sprite {
  width: number;
  height: number;
  paint(context: Context2D): void;
}

/** Changes a sprite's pixels once it is painted, to turn it grey for instance. */
export type PixelFilter = (pixels: ImageData) => void;

export function createContext(width: number, height: number): Context2D {
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  const context = canvas.getContext('2d', canvasSettings());
  if (!context) throw new Error('The browser has no memory left for another canvas.');
  return context;
}

/** Paints each sprite once, at the display's own resolution, and copies it from there. Make a new one to rescale. */
export class SpriteCache {
  /** Device pixels to one of the units that the sprites are measured in. */
  readonly scale: number;
  private readonly filter: PixelFilter | undefined;
  private readonly painted = new WeakMap<Sprite, ImageBitmap>();

  constructor(scale: number, filter?: PixelFilter) {
    this.scale = scale;
    this.filter = filter;
  }

  /** Centres the sprite on a point. It lands on whole device pixels, which keeps it crisp and the copy cheap. */
  draw(context: Context2D, sprite: Sprite, x: number, y: number): void {
    const { scale } = this;
    const image = this.painted.get(sprite) ?? this.paint(sprite);
    const left = Math.round(x * scale - image.width / 2);
    const top = Math.round(y * scale - image.height / 2);
    context.drawImage(image, left / scale, top / scale, image.width / scale, image.height / scale);
  }

  private paint(sprite: Sprite): ImageBitmap {
    const context = createContext(sprite.width * this.scale, sprite.height * this.scale);
    const { width, height } = context.canvas;
    context.setTransform(this.scale, 0, 0, this.scale, width / 2, height / 2);
    sprite.paint(context);
    if (this.filter) {
      const pixels = context.getImageData(0, 0, width, height);
      this.filter(pixels);
      context.putImageData(pixels, 0, 0);
    }
    // A bitmap cannot change, which makes it cheaper to draw from than a canvas.
    const image = context.canvas.transferToImageBitmap();
    this.painted.set(sprite, image);
    return image;
  }
}
