import { fill, graded, type Paint } from '../../../engine/painting.ts';
import type { Brush } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';

export function squareBox(side: number, x = 0, y = 0): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function traceRounded(brush: Brush, box: Box, radius: number): void {
  brush.beginPath();
  brush.roundRect(box.x, box.y, box.width, box.height, radius);
}

export function fillRounded(brush: Brush, box: Box, radius: number, paint: Paint): void {
  traceRounded(brush, box, radius);
  fill(brush, paint);
}

export function fillDisc(brush: Brush, x: number, y: number, radius: number, paint: Paint): void {
  fillRounded(brush, squareBox(2 * radius, x, y), radius, paint);
}

/** Shades a box from its top left, where the window is, to its bottom right. */
export function lit(brush: Brush, box: Box, near: string, far: string): CanvasGradient {
  const gradient = brush.createLinearGradient(box.x, box.y, box.x + box.width * 0.4, box.y + box.height);
  return graded(gradient, near, far);
}

/** Whatever `paint` draws stands `height` above the table. A canvas measures shadows in device pixels. */
export function withShadow(brush: Brush, colour: string, height: number, paint: () => void): void {
  const { a, b } = brush.getTransform();
  const pixels = height * Math.hypot(a, b);
  brush.save();
  brush.shadowColor = colour;
  brush.shadowBlur = pixels * 1.6;
  brush.shadowOffsetX = pixels * 0.45;
  brush.shadowOffsetY = pixels * 0.8;
  paint();
  brush.restore();
}
