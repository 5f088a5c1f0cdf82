import { at } from '../../../lib/numbers.ts';
import type { Board, Piece } from '../rules/board.ts';
import { fingerprint } from '../rules/extra-solver.ts';
import { type Move, type Outcome, outcomeOf, pitAfter } from '../rules/move.ts';

/** All that decides how a puzzle can go on. */
export interface Table {
  board: Board;
  pit: Piece[];
}

/** One move of a line of play, with the table that it is made on. */
export interface Step extends Table, Move {
  piece: Piece;
  outcome: Outcome;
}

export function stepOf({ board, pit }: Table, move: Move): Step {
  const piece = at(pit, 0);
  return { board, pit, ...move, piece, outcome: outcomeOf(board, piece, move) };
}

export function tableAfter({ pit, outcome }: Step): Table {
  return { board: outcome.board, pit: pitAfter(pit, outcome) };
}

/** It stops where the atoms run out. */
export function playLine(from: Table, [move, ...rest]: readonly Move[]): Step[] {
  if (!move || from.pit.length === 0) return [];
  const step = stepOf(from, move);
  return [step, ...playLine(tableAfter(step), rest)];
}

/** The same for two tables of one puzzle only if they are alike. */
export function keyOf({ board, pit }: Table): string {
  return fingerprint(board) + pit.join('');
}
