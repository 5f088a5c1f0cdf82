import type { Point } from '../../../lib/geometry.ts';
import { columnOf, type Link, rowOf } from '../rules/board.ts';

// The view measures in squares, from the board's top left corner.

export function centreOf(square: number): Point {
  return { x: columnOf(square) + 0.5, y: rowOf(square) + 0.5 };
}

export function middleOf({ from, side }: Link): Point {
  const { x, y } = centreOf(from);
  return { x: x + side.across / 2, y: y + side.down / 2 };
}
