import { at } from '../../../lib/numbers.ts';
import { type Board, gridAfter, type Puzzle, type Square } from './board.ts';

interface Stage extends Board {
  /** A winning order, which also makes the goal. */
  order: Square[];
  /** So many of its first moves are pointed out, and no others are taken in their place. */
  guided: number;
}

/** The rule, going round from 4 to 1, and then each wider neighbourhood. */
export const STAGES: Stage[] = [
  { rows: 2, cols: 4, level: 0, order: [0, 5, 4, 3, 2, 6, 1, 7], guided: 4 },
  { rows: 3, cols: 3, level: 0, order: [4, 1, 0, 5, 2, 6, 3, 7, 8], guided: 1 },
  { rows: 2, cols: 4, level: 1, order: [1, 3, 0, 6, 2, 4, 7, 5], guided: 1 },
  { rows: 2, cols: 4, level: 2, order: [0, 6, 3, 5, 1, 4, 2, 7], guided: 1 },
  { rows: 2, cols: 4, level: 3, order: [1, 4, 7, 2, 0, 3, 5, 6], guided: 1 },
];

export function stagePuzzle(stage: number): { puzzle: Puzzle; order: Square[] } {
  const { rows, cols, level, order } = at(STAGES, stage);
  const board = { rows, cols, level };
  return { puzzle: { ...board, goal: gridAfter(board, order) }, order };
}

export function guidedMove(stage: number | null, movesMade: number): Square | null {
  if (stage === null) return null;
  const { order, guided } = at(STAGES, stage);
  return movesMade < guided ? at(order, movesMade) : null;
}
