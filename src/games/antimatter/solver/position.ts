import { type Square, squares } from '../rules/chamber.ts';
import { type Clue, cluesOf } from './clues.ts';
import { ATOM, type Cell, cellOf, EMPTY, OPEN, openGrid } from './grid.ts';
import type { Evidence } from './layouts.ts';

/** What is certain of some squares. */
export interface Facts {
  atoms: Square[];
  empty: Square[];
}

/** The rays, and all that has been worked out from them so far. */
export interface Position {
  size: number;
  cells: Uint8Array;
  clues: Clue[];
  atomsLeft: number;
}

export function positionOf({ size, atomCount, rays }: Evidence, known: Facts): Position {
  const position = { size, cells: openGrid(size).cells, clues: cluesOf(size, rays), atomsLeft: atomCount };
  learn(position, known);
  return position;
}

export function learn(position: Position, { atoms, empty }: Facts): void {
  const { size, cells } = position;
  for (const square of empty) cells[cellOf(size, square)] = EMPTY;
  for (const square of atoms) {
    const cell = cellOf(size, square);
    if (cells[cell] !== ATOM) position.atomsLeft--;
    cells[cell] = ATOM;
  }
}

export function squaresHolding({ size, cells }: Position, content: number): Square[] {
  return squares(size).filter((square) => cells[cellOf(size, square)] === content);
}

/** Asks a question as if an open cell held an atom. */
export function supposing<Answer>(position: Position, cell: Cell, ask: () => Answer): Answer {
  position.cells[cell] = ATOM;
  position.atomsLeft--;
  const answer = ask();
  position.cells[cell] = OPEN;
  position.atomsLeft++;
  return answer;
}
