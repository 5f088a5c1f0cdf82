import type { Point } from '../../../engine/geometry.ts';
import type { Brush } from '../../../engine/sprites.ts';
import { columnOf, type Link, rowOf } from '../rules/board.ts';

// The view measures in squares, from the board's top left corner.

export const TURN = 2 * Math.PI;
export const ORIGIN: Point = { x: 0, y: 0 };

type Paint = string | CanvasGradient;

export function centreOf(square: number): Point {
  return { x: columnOf(square) + 0.5, y: rowOf(square) + 0.5 };
}

export function middleOf({ from, side }: Link): Point {
  const { x, y } = centreOf(from);
  return { x: x + side.across / 2, y: y + side.down / 2 };
}

export function circle(brush: Brush, { x, y }: Point, radius: number): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TURN);
}

export function roundedSquare(brush: Brush, { x, y }: Point, side: number, corner: number): void {
  brush.beginPath();
  brush.roundRect(x - side / 2, y - side / 2, side, side, corner);
}

export function fill(brush: Brush, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill();
}

export function stroke(brush: Brush, paint: Paint, width: number, path?: Path2D): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  if (path) brush.stroke(path);
  else brush.stroke();
}

/** Spreads colours evenly along a gradient. */
export function graded(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** Draws about the origin, moved to a point and scaled. */
export function placed(brush: Brush, { x, y }: Point, scale: number, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  brush.imageSmoothingEnabled = true;
  draw();
  brush.restore();
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}
