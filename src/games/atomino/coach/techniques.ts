// Names what a move is for. Each technique knows itself in a line of play, and gives the squares that show it.
import { at } from '../../../lib/numbers.ts';
import {
  type Board,
  deadHands,
  freeHands,
  handsWithoutRoom,
  isBonded,
  linksFrom,
  openSides,
  SQUARES,
  valenceAt,
} from '../rules/board.ts';
import { groupsOf, isFull, sparePairAt } from '../rules/bonds.ts';
import { TECHNIQUES, type Technique } from '../rules/hint.ts';
import { movesAt, type Outcome, outcomeOf } from '../rules/move.ts';
import type { Step } from './line.ts';

/** The evidence, or undefined where the technique does not apply. `later` is how the line goes on. */
type Recogniser = (step: Step, later: readonly Step[]) => number[] | undefined;

const ALL_SIDES = 4;

function ifAny(squares: number[]): number[] | undefined {
  return squares.length > 0 ? squares : undefined;
}

function bondedTo(board: Board, square: number): number[] {
  const bonds = linksFrom(square).filter((link) => isBonded(board, link));
  return bonds.map((link) => link.to);
}

function partnersOf({ outcome, square }: Step): number[] {
  return bondedTo(outcome.bonded, square);
}

/** The neighbours whose free hand the move takes, beyond those that held a lifted atom. */
function newPartnersOf(step: Step): number[] {
  const before = bondedTo(step.board, step.square);
  return partnersOf(step).filter((partner) => !before.includes(partner));
}

function isSizeUp({ piece, outcome }: Step): boolean {
  return outcome.lifted !== null && piece === outcome.lifted + 1;
}

function isInMiddle(board: Board, square: number): boolean {
  return openSides(board, square) === ALL_SIDES;
}

/** The one atom that has a free hand fewer after a move, if all others keep theirs. */
function handClosedBy(board: Board, { bonded }: Outcome): number | undefined {
  const [square, ...others] = SQUARES.filter((one) => freeHands(bonded[one]) !== freeHands(board[one]));
  if (square === undefined || others.length > 0) return undefined;
  return freeHands(bonded[square]) === freeHands(board[square]) - 1 ? square : undefined;
}

const rescue: Recogniser = ({ board, square, piece }) =>
  deadHands(board, square) > 0 && handsWithoutRoom(board, square, piece) === 0 ? [square] : undefined;

const park: Recogniser = ({ board, square, piece }, later) =>
  handsWithoutRoom(board, square, piece) > 0 && later.some((step) => step.square === square) ? [square] : undefined;

const room: Recogniser = ({ board, square, piece, outcome }) => {
  if (piece === 'joker' || piece < 3 || outcome.lifted || handsWithoutRoom(board, square, piece) > 0) return undefined;
  const isInReach = (one: number): boolean => linksFrom(one).some((link) => freeHands(board[link.to]) > 0);
  const tempting = SQUARES.filter((one) => board[one] === 'empty' && isInReach(one));
  return ifAny(tempting.filter((one) => handsWithoutRoom(board, one, piece) > 0));
};

const rotate: Recogniser = (step) => (step.turns > 0 ? partnersOf(step) : undefined);

const pair: Recogniser = (step, later) => {
  if (!isSizeUp(step)) return undefined;
  const spare = sparePairAt(step.board, step.square);
  const second = later.find(
    (other) => spare.includes(other.square) && isSizeUp(other) && newPartnersOf(other).includes(step.square),
  );
  return second && [step.square, second.square];
};

const chain: Recogniser = (step, later) => {
  const line = [step, ...later];
  const end = line.findIndex((one) => !isSizeUp(one));
  const links = end < 0 ? line : line.slice(0, end);
  return links.length > 1 ? links.map((link) => link.square) : undefined;
};

const hold: Recogniser = ({ board, square, piece, outcome }, later) => {
  const hand = handClosedBy(board, outcome);
  if (!outcome.lifted || hand === undefined || later.length === 0) return undefined;
  const around = [hand, ...linksFrom(hand).map((link) => link.to)];
  const rival = around
    .filter((one) => ![0, outcome.lifted].includes(valenceAt(board, one)))
    .flatMap((one) => movesAt(board, one, piece))
    .find((move) => handClosedBy(board, outcomeOf(board, piece, move)) === hand);
  return rival && [square, rival.square];
};

const inward: Recogniser = ({ board, square, piece, outcome }) =>
  piece === 4 && outcome.lifted && outcome.lifted < piece && isInMiddle(board, square) ? [square] : undefined;

const outward: Recogniser = ({ board, square, piece, outcome }) =>
  piece === 1 && outcome.lifted && outcome.lifted > piece && !isInMiddle(board, square) ? [square] : undefined;

const join: Recogniser = (step) => {
  const { groups, molecules } = step.outcome;
  const before = groupsOf(step.board).filter(({ squares }) => squares.some((square) => square !== step.square));
  return groups.length + molecules.length < before.length ? partnersOf(step) : undefined;
};

const close: Recogniser = ({ outcome }) => ifAny(outcome.molecules.flat());

const sizeUp: Recogniser = (step) =>
  isSizeUp(step) && isFull(step.board, step.square) ? ifAny(newPartnersOf(step)) : undefined;

const sizeDown: Recogniser = ({ board, square, piece, outcome }) => {
  const isSmaller = piece !== 'joker' && piece < valenceAt(board, square);
  return isSmaller && freeHands(outcome.bonded[square]) < freeHands(board[square]) ? [square] : undefined;
};

const fetch: Recogniser = ({ square, outcome }) => (outcome.lifted ? [square] : undefined);

const grow: Recogniser = (step) => ifAny(partnersOf(step));

const ahead: Recogniser = ({ square }) => [square];

const RECOGNISERS: Record<Technique, Recogniser> = {
  rotate,
  close,
  park,
  rescue,
  pair,
  hold,
  chain,
  room,
  join,
  sizeUp,
  sizeDown,
  inward,
  outward,
  fetch,
  grow,
  ahead,
};

export interface Reason {
  technique: Technique;
  evidence: number[];
}

/** All that can be said for a line's first move. Techniques that are being taught come first. */
export function reasonsFor(line: readonly Step[], taught: readonly Technique[] = []): Reason[] {
  const techniques = new Set([...taught, ...TECHNIQUES]);
  return [...techniques].flatMap((technique) => {
    const evidence = RECOGNISERS[technique](at(line, 0), line.slice(1));
    return evidence ? [{ technique, evidence }] : [];
  });
}
