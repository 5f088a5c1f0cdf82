import type { Point } from '../../../lib/geometry.ts';
import { pointOfSquare, type Square, squareAt, squares } from '../rules/chamber.ts';

export const OPEN = 0;
export const EMPTY = 1;
export const ATOM = 2;
export const WALL = 3;

/** A place in the grid, which has a ring of wall round the chamber so that a ray needs no bounds checks. */
export type Cell = number;

/** A partly decided layout. */
export interface Grid {
  size: number;
  cells: Uint8Array;
  /** The cells decided to be empty, in order, so that the search can take them back. */
  emptied: Cell[];
}

export function cellOf(size: number, square: Square): Cell {
  return cellAt(size, pointOfSquare(size, square));
}

export function squareOf(size: number, cell: Cell): Square {
  const { x, y } = pointOfSquare(size + 2, cell);
  return squareAt(size, { x: x - 1, y: y - 1 });
}

export function cellAt(size: number, { x, y }: Point): Cell {
  return squareAt(size + 2, { x: x + 1, y: y + 1 });
}

export function openGrid(size: number): Grid {
  const cells = new Uint8Array((size + 2) ** 2).fill(WALL);
  for (const square of squares(size)) cells[cellOf(size, square)] = OPEN;
  return { size, cells, emptied: [] };
}

export function markEmpty(grid: Grid, cell: Cell): void {
  grid.cells[cell] = EMPTY;
  grid.emptied.push(cell);
}

/** Opens again every cell that has been emptied since `emptied` had this length. */
export function reopen(grid: Grid, length: number): void {
  while (grid.emptied.length > length) grid.cells[grid.emptied.pop() as Cell] = OPEN;
}
