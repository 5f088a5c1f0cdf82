import type { Box } from '../../../engine/geometry.ts';
import { stroke } from '../../../engine/painting.ts';
import type { Brush } from '../../../engine/sprites.ts';

export function squareBox(side: number, x = 0, y = 0): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function grown(box: Box, margin: number): Box {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

export function traceRounded(brush: Brush, box: Box, radius: number): void {
  brush.beginPath();
  brush.roundRect(box.x, box.y, box.width, box.height, radius);
}

export function fillRounded(brush: Brush, box: Box, radius: number, fill: string | CanvasGradient): void {
  traceRounded(brush, box, radius);
  brush.fillStyle = fill;
  brush.fill();
}

export function fillDisc(brush: Brush, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  fillRounded(brush, squareBox(2 * radius, x, y), radius, fill);
}

export function strokePath(brush: Brush, path: string, width: number, colour: string): void {
  stroke(brush, colour, width, new Path2D(path));
}

/** Shades a box from its top left, where the window is, to its bottom right. */
export function lit(brush: Brush, box: Box, near: string, far: string): CanvasGradient {
  const gradient = brush.createLinearGradient(box.x, box.y, box.x + box.width * 0.4, box.y + box.height);
  gradient.addColorStop(0, near);
  gradient.addColorStop(1, far);
  return gradient;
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
