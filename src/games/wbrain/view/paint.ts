import { fill, type Paint, withStops } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';

export function squareBox(side: number, x = 0, y = 0): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function traceRounded(context: Context2D, box: Box, radius: number): void {
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
}

export function fillRounded(context: Context2D, box: Box, radius: number, paint: Paint): void {
  traceRounded(context, box, radius);
  fill(context, paint);
}

export function fillDisc(context: Context2D, x: number, y: number, radius: number, paint: Paint): void {
  fillRounded(context, squareBox(2 * radius, x, y), radius, paint);
}

/** Shades a box from its top left, where the window is, to its bottom right. */
export function lit(context: Context2D, box: Box, near: string, far: string): CanvasGradient {
  const gradient = context.createLinearGradient(box.x, box.y, box.x + box.width * 0.4, box.y + box.height);
  return withStops(gradient, near, far);
}

/** Whatever `paint` draws stands `height` above the table. A canvas measures shadows in device pixels. */
export function withShadow(context: Context2D, colour: string, height: number, paint: () => void): void {
  const { a, b } = context.getTransform();
  const pixels = height * Math.hypot(a, b);
  context.save();
  context.shadowColor = colour;
  context.shadowBlur = pixels * 1.6;
  context.shadowOffsetX = pixels * 0.45;
  context.shadowOffsetY = pixels * 0.8;
  paint();
  context.restore();
}
