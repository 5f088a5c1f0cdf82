import { happens } from '../../../lib/chance.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, range } from '../../../lib/numbers.ts';
import { BUNKER, FIELD } from './field.ts';
import type { State } from './state.ts';
import { type Body, bodyOf, meeting } from './sweep.ts';

const SHAPE = [
  '..########..',
  '.##########.',
  '############',
  '############',
  '############',
  '############',
  '####....####',
  '###......###',
  '###......###',
];
const CELL = { width: BUNKER.cell, height: BUNKER.cell };
export const BUNKER_SIZE = { width: BUNKER.columns * BUNKER.cell, height: BUNKER.rows * BUNKER.cell };
/** A hit surely clears the cells within the first distance, and by chance those within the second. It digs deeper than wide. */
const CRATER = { sure: 2.1, ragged: 4.1, odds: 0.5, depth: 2 };

export function wholeBunkers(): number[][] {
  const rows = SHAPE.map((row) => [...row].reduce((bits, cell, column) => bits | (Number(cell === '#') << column), 0));
  return range(BUNKER.count).map(() => [...rows]);
}

export function bunkerMiddle(bunker: number): Point {
  return { x: (FIELD.width * (bunker + 0.5)) / BUNKER.count, y: BUNKER.top + BUNKER_SIZE.height / 2 };
}

export function isSolid(rows: readonly number[], column: number, row: number): boolean {
  return column >= 0 && (((rows[row] ?? 0) >> column) & 1) === 1;
}

interface Cell extends Point {
  bunker: number;
  column: number;
  row: number;
}

export function cellsOf(state: Pick<State, 'bunkers'>, bunker: number): Cell[] {
  const rows = at(state.bunkers, bunker);
  const left = bunkerMiddle(bunker).x - BUNKER_SIZE.width / 2;
  const cells: Cell[] = [];
  for (let row = 0; row < BUNKER.rows; row++) {
    for (let column = 0; column < BUNKER.columns; column++) {
      if (!isSolid(rows, column, row)) continue;
      cells.push({
        bunker,
        column,
        row,
        x: left + (column + 0.5) * BUNKER.cell,
        y: BUNKER.top + (row + 0.5) * BUNKER.cell,
      });
    }
  }
  return cells;
}

/** The cells that a body touches in this tick, the first one first. */
export function cellsMet(state: State, body: Body): { cell: Cell; time: number }[] {
  return range(state.bunkers.length)
    .filter((bunker) => meeting(body, bodyOf(bunkerMiddle(bunker), BUNKER_SIZE)) < Infinity)
    .flatMap((bunker) => cellsOf(state, bunker))
    .map((cell) => ({ cell, time: meeting(body, bodyOf(cell, CELL)) }))
    .filter(({ time }) => time < Infinity)
    .sort((a, b) => a.time - b.time);
}

export function clear(state: State, { bunker, column, row }: Cell): void {
  const rows = at(state.bunkers, bunker);
  rows[row] = at(rows, row) & ~(1 << column);
}

export function erode(state: State, hit: Cell): void {
  for (const cell of cellsOf(state, hit.bunker)) {
    const distance = Math.hypot(cell.x - hit.x, (cell.y - hit.y) / CRATER.depth);
    if (distance <= CRATER.sure || (distance <= CRATER.ragged && happens(state.chance, CRATER.odds))) {
      clear(state, cell);
    }
  }
}

export function wipeOut(state: State, bunker: number): void {
  at(state.bunkers, bunker).fill(0);
}
