import { type Brush, createBrush } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';
import type { Image } from '../../../raycaster/scene.ts';

/** Puts the ray-caster's image on the canvas, at any size. */
export class Projector {
  private film: { image: Image; data: ImageData; brush: Brush } | undefined;

  show(context: Brush, image: Image, box: Box, smooth: boolean): void {
    if (this.film?.image !== image) {
      const data = new ImageData(image.bytes, image.width, image.height);
      this.film = { image, data, brush: createBrush(image.width, image.height) };
    }
    this.film.brush.putImageData(this.film.data, 0, 0);
    context.imageSmoothingEnabled = smooth;
    context.drawImage(this.film.brush.canvas, box.x, box.y, box.width, box.height);
  }
}
