import { at } from '../../../lib/numbers.ts';
import { colOf, type Puzzle, rowOf, type Square } from './board.ts';

/** A square as the player is told of it, counting from 1. */
export interface Place {
  row: number;
  column: number;
  goal: number;
}

export function placeOf(puzzle: Puzzle, square: Square): Place {
  return { row: rowOf(puzzle, square) + 1, column: colOf(puzzle, square) + 1, goal: at(puzzle.goal, square) };
}
