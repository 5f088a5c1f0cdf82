import type { Point, Square as Spot } from '../../engine/geometry.ts';
import { type Entrance, entranceAt, isInside, type Square, squareAt } from './rules/chamber.ts';

/** The board is the chamber and a ring of entrances round it. */
export function spotsAcross(size: number): number {
  return size + 2;
}

export type Target = { kind: 'square'; square: Square } | { kind: 'entrance'; entrance: Entrance };

export function spotOf({ x, y }: Point): Spot {
  return { column: x + 1, row: y + 1 };
}

/** The four corners of the board are nothing. */
export function targetAt(size: number, { column, row }: Spot): Target | null {
  const point = { x: column - 1, y: row - 1 };
  if (isInside(size, point)) return { kind: 'square', square: squareAt(size, point) };
  const isOnEdge = isInside(size, { x: point.x, y: 0 }) || isInside(size, { x: 0, y: point.y });
  return isOnEdge ? { kind: 'entrance', entrance: entranceAt(size, point) } : null;
}
