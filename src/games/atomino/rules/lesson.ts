import { COLUMNS, type Piece } from './board.ts';
import { choicesAt, type Move } from './move.ts';
import { currentPiece } from './pit.ts';
import type { Position } from './position.ts';

const ROW = 3 * COLUMNS;

export const LESSON_DEAL: Piece[] = [1, 1, 2, 2, 1, 2, 'joker'];

/** A pair; then a chain that takes a rotation, an exchange and a joker. The text has a sentence for each move. */
export const LESSON_MOVES: readonly Move[] = [
  { square: ROW + 3, turns: 0 },
  { square: ROW + 4, turns: 0 },
  { square: ROW + 2, turns: 0 },
  { square: ROW + 4, turns: 0 },
  { square: ROW + 3, turns: 1 },
  { square: ROW + 3, turns: 0 },
  { square: ROW + 1, turns: 0 },
  { square: ROW + 5, turns: 0 },
];

/** The lesson takes only the move that it asks for. Once it is through, it is plain Zen. */
export function straysFromLesson(position: Position, square: number): boolean {
  const move = LESSON_MOVES[position.moves];
  if (!move) return false;
  const choices = choicesAt(position.board, move.square, currentPiece(position)).length;
  return square !== move.square || position.turns % choices !== move.turns;
}
