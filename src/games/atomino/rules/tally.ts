// What a level's play is judged by: for its stars if it is cleared, and for the coach if it is lost.
import * as v from 'valibot';
import { whole } from '../../../lib/schemas.ts';
import { type Board, freeHands, handsWithoutRoom, isScrewed, openSides, SQUARES, valenceAt } from './board.ts';
import { sparePairAt } from './bonds.ts';
import { movesAt, type Outcome, outcomeOf } from './move.ts';
import { currentPiece } from './pit.ts';
import type { Position, Stage } from './position.ts';

export const SLIPS = ['cramped', 'misfit', 'unrotated', 'unpaired', 'unexchanged', 'small'] as const;
export type Slip = (typeof SLIPS)[number];

export const tallySchema = v.object({
  points: whole(),
  /** What the screwed atoms have earned, by going in one molecule. */
  bonus: whole(),
  moves: whole(),
  exchanges: whole(),
  ticks: whole(),
  fullestPit: whole(),
  /** How often each was made. `small` counts atoms, not molecules. */
  slips: v.record(v.picklist(SLIPS), whole()),
});

export type Tally = v.InferOutput<typeof tallySchema>;

/** With this many free hands on the board, one more is a burden and no longer room to grow. */
const MANY_HANDS = 5;

interface Played {
  square: number;
  outcome: Outcome;
  points: number;
  bonus: number;
}

export function emptyTally(): Tally {
  return { points: 0, bonus: 0, moves: 0, exchanges: 0, ticks: 0, fullestPit: 1, slips: {} };
}

function freeHandsOn(board: Board): number {
  return board.reduce((sum, content) => sum + freeHands(content), 0);
}

/** The piece could have gone somewhere better than a square where it only adds free hands. */
function missedExchange(board: Board, valence: number): Slip | undefined {
  const loose = SQUARES.filter((square) => !isScrewed(board[square]));
  const closable = (square: number): boolean => {
    const spare = valenceAt(board, square) - valence;
    return spare > 0 && spare <= freeHands(board[square]);
  };
  const pairable = (square: number): boolean =>
    valenceAt(board, square) === valence - 1 && sparePairAt(board, square).length > 0;
  if (valence > 2 && loose.some(pairable)) return 'unpaired';
  return loose.some(closable) ? 'unexchanged' : undefined;
}

function slipOf(position: Position, stage: Stage, { square, outcome }: Played): Slip | undefined {
  const { board } = position;
  const piece = currentPiece(position);
  if (piece === 'joker') return undefined;
  if (stage.task.kind === 'pattern') return piece === openSides(board, square) ? undefined : 'misfit';
  if (handsWithoutRoom(board, square, piece) > 0) return 'cramped';
  if (outcome.molecules.length > 0) return undefined;

  const rotations = movesAt(board, square, piece).map((move) => outcomeOf(board, piece, move));
  const joinsMore = ({ groups, molecules }: Outcome): boolean =>
    molecules.length === 0 && groups.length < outcome.groups.length;
  if (rotations.some(joinsMore)) return 'unrotated';

  const hands = freeHandsOn(board);
  const addsBurden = !outcome.lifted && hands >= MANY_HANDS && freeHandsOn(outcome.board) >= hands;
  return addsBurden ? missedExchange(board, piece) : undefined;
}

function atomsWasted({ task, left }: Stage, { molecules }: Outcome): number {
  if (task.kind !== 'molecules' || left === 0) return 0;
  return molecules.filter((molecule) => molecule.length < task.size).flat().length;
}

/** Takes the position as it stood before the move. An Extra Round counts only for its points. */
export function tallyMove(position: Position, played: Played): void {
  const { stage } = position;
  const tally = stage?.tally;
  if (!stage || !tally) return;
  tally.points += played.points + played.bonus;
  tally.bonus += played.bonus;
  if (position.phase === 'extra') return;

  tally.moves++;
  if (played.outcome.lifted) tally.exchanges++;
  const { slips } = tally;
  const slip = slipOf(position, stage, played);
  if (slip) slips[slip] = (slips[slip] ?? 0) + 1;
  const wasted = atomsWasted(stage, played.outcome);
  if (wasted > 0) slips.small = (slips.small ?? 0) + wasted;
}
