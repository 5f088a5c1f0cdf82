import { about } from '../../../engine/painting.ts';
import type { Brush } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';

/** Draws about the origin, moved to a point and scaled. */
export function placed(brush: Brush, point: Point, scale: number, draw: () => void): void {
  about(brush, point, () => {
    brush.scale(scale, scale);
    brush.imageSmoothingEnabled = true;
    draw();
  });
}
