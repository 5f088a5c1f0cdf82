import type { Point } from '../../../lib/geometry.ts';
import { at, range } from '../../../lib/numbers.ts';

export const SIZES = { least: 6, most: 14, usual: 8 };
export const ATOM_COUNTS = { least: 3, most: 8, usual: 4 };

/** Squares are numbered row by row, from 0 at the top left. */
export type Square = number;

/** Entrances are numbered side by side in the order of `SIDES`, each side from its left or top end. */
export type Entrance = number;

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
type Side = (typeof SIDES)[number];

export interface Layout {
  size: number;
  atoms: Square[];
}

const INWARDS: Record<Side, Point> = {
  top: { x: 0, y: 1 },
  right: { x: -1, y: 0 },
  bottom: { x: 0, y: -1 },
  left: { x: 1, y: 0 },
};

export function squares(size: number): Square[] {
  return range(size * size);
}

export function entrances(size: number): Entrance[] {
  return range(SIDES.length * size);
}

export function squareAt(size: number, { x, y }: Point): Square {
  return y * size + x;
}

export function pointOfSquare(size: number, square: Square): Point {
  return { x: square % size, y: Math.floor(square / size) };
}

export function isInside(size: number, { x, y }: Point): boolean {
  return x >= 0 && x < size && y >= 0 && y < size;
}

export function sideOf(size: number, entrance: Entrance): Side {
  return at(SIDES, Math.floor(entrance / size));
}

export function entranceOn(size: number, side: Side, offset: number): Entrance {
  return SIDES.indexOf(side) * size + offset;
}

export function inwards(size: number, entrance: Entrance): Point {
  return INWARDS[sideOf(size, entrance)];
}

/** Points are in squares from the top left one, so entrances lie at -1 and at the chamber's size. */
export function pointOfEntrance(size: number, entrance: Entrance): Point {
  const offset = entrance % size;
  switch (sideOf(size, entrance)) {
    case 'top':
      return { x: offset, y: -1 };
    case 'right':
      return { x: size, y: offset };
    case 'bottom':
      return { x: offset, y: size };
    case 'left':
      return { x: -1, y: offset };
  }
}

/** The entrance at a point just outside the chamber. */
export function entranceAt(size: number, { x, y }: Point): Entrance {
  if (y < 0) return entranceOn(size, 'top', x);
  if (y >= size) return entranceOn(size, 'bottom', x);
  return entranceOn(size, x < 0 ? 'left' : 'right', y);
}

export function inOrder(list: readonly Square[]): Square[] {
  return [...list].sort((a, b) => a - b);
}
