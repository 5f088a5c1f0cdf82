import fc from 'fast-check';
import { EMPTY, finalValue, gridAfter, squaresOf } from '../../../src/games/wbrain/rules/board.ts';
import { apply } from '../../../src/games/wbrain/rules/play.ts';
import { start } from '../../../src/games/wbrain/rules/start.ts';
import { pick, seededChance } from '../../../src/lib/chance.ts';

export const digits = (text) => [...text].map(Number);

export const SMALL = { rows: 2, cols: 4, level: 0, goal: digits('31331421') };
export const SMALL_ORDER = [0, 5, 4, 3, 2, 6, 1, 7];

export const boards = fc
  .record({
    rows: fc.integer({ min: 2, max: 10 }),
    cols: fc.integer({ min: 2, max: 10 }),
    level: fc.integer({ min: 0, max: 3 }),
  })
  .filter(({ rows, cols }) => rows * cols >= 8);

export const smallGame = () => start({ kind: 'given', puzzle: SMALL, order: SMALL_ORDER });

/** Applies inputs, where a number plays that square, and returns the kinds of the cues. */
export function send(state, ...inputs) {
  const cues = [];
  for (const input of inputs) {
    apply(state, typeof input === 'number' ? { kind: 'play', square: input } : input, (cue) => cues.push(cue.kind));
  }
  return cues;
}

/** Up to `count` random moves that Warn me would let pass as played. */
export function plausibleMoves(puzzle, count, seed) {
  const chance = seededChance(seed);
  const moves = [];
  while (moves.length < count) {
    const grid = gridAfter(puzzle, moves);
    const fitting = squaresOf(puzzle).filter(
      (square) => grid[square] === EMPTY && finalValue(puzzle, grid, square) === puzzle.goal[square],
    );
    if (fitting.length === 0) break;
    moves.push(pick(chance, fitting));
  }
  return moves;
}
