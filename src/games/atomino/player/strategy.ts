import {
  type Board,
  distanceFromCentre,
  freeHands,
  isAtom,
  linksFrom,
  openSides,
  type Piece,
  SQUARES,
} from '../rules/board.ts';
import { type Move, movesAt, type Outcome, outcomeOf } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import type { Position } from '../rules/position.ts';
import { GREAT_SIZE } from '../rules/tuning.ts';
import { worthOfBoard, worthOfMolecules } from './appraisal.ts';

/** An exchange takes time and leaves the pit as full as it was, so it costs this for each atom in the pit. */
const COST_OF_EXCHANGE = 1;
const EXCHANGES_THOUGHT_THROUGH = 4;
const PARKING_PLACES_TRIED = 2;
/** With more in the pit, it stops playing for an Extra Round. */
const RELAXED_PIT = 2;

const SQUARES_FROM_CENTRE = [...SQUARES].sort((a, b) => distanceFromCentre(a) - distanceFromCentre(b));

interface Option {
  move: Move;
  outcome: Outcome;
  worth: number;
}

function goalOf({ mode, stage, pit, extraSize }: Position): number {
  if (mode === 'zen') return GREAT_SIZE;
  if (!stage) return pit.length <= RELAXED_PIT ? extraSize : 0;
  return stage.task.kind === 'molecules' && stage.left > 0 ? stage.task.size : 0;
}

function bestFirst(options: Option[]): Option[] {
  return options.sort((a, b) => b.worth - a.worth);
}

function optionsOn(squares: number[], board: Board, piece: Piece, goal: number): Option[] {
  const moves = squares.flatMap((square) => movesAt(board, square, piece));
  const options = moves.map((move) => {
    const outcome = outcomeOf(board, piece, move);
    return { move, outcome, worth: worthOfMolecules(outcome, goal) + worthOfBoard(outcome, goal) };
  });
  return bestFirst(options);
}

function isInReach(board: Board, square: number): boolean {
  return linksFrom(square).some((link) => freeHands(board[link.to]) > 0);
}

/** The empty squares where an atom would bond, and the most central ones where it would not. */
function placings(board: Board, piece: Piece, goal: number): Option[] {
  const empty = SQUARES_FROM_CENTRE.filter((square) => board[square] === 'empty');
  const bonding = empty.filter((square) => isInReach(board, square));
  const parking = empty.filter((square) => !bonding.includes(square)).slice(0, PARKING_PLACES_TRIED);
  return optionsOn([...bonding, ...parking], board, piece, goal);
}

/** An exchange is only as good as the place that the lifted atom can then be given. */
function worthWithNextMove({ outcome, worth }: Option, goal: number): number {
  const gain = worthOfMolecules(outcome, goal);
  if (!outcome.lifted || (gain > 0 && outcome.groups.length === 0)) return worth;
  const [next] = placings(outcome.board, outcome.lifted, goal);
  return next ? gain + next.worth : worth;
}

function exchanges(position: Position, goal: number): Option[] {
  const atoms = SQUARES.filter((square) => isAtom(position.board[square]));
  const cost = COST_OF_EXCHANGE * position.pit.length;
  return optionsOn(atoms, position.board, currentPiece(position), goal)
    .slice(0, EXCHANGES_THOUGHT_THROUGH)
    .map((option) => ({ ...option, worth: worthWithNextMove(option, goal) - cost }));
}

function patternMove(position: Position): Move | undefined {
  const { board } = position;
  const square = SQUARES.find((one) => board[one] === 'empty' && openSides(board, one) === currentPiece(position));
  return square === undefined ? undefined : { square, turns: 0 };
}

/** Goes by what the screen shows, as a person does, and never by what chance holds in store. */
export function chooseMove(position: Position): Move | undefined {
  if (position.stage?.task.kind === 'pattern') return patternMove(position);
  const goal = goalOf(position);
  const [best] = bestFirst([...placings(position.board, currentPiece(position), goal), ...exchanges(position, goal)]);
  return best?.move;
}
