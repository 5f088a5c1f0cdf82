// Finds the first move or mark that is wrong.
import { at } from '../../../lib/numbers.ts';
import { neighboursOf, type Puzzle, type Square } from '../rules/board.ts';
import { withoutClues } from '../rules/clues.ts';
import type { Advice, WrongMove } from '../rules/hint.ts';
import type { Position } from '../rules/tally.ts';
import { finish, withShare } from './finish.ts';
import type { Budget } from './patches.ts';
import { proofOfLoss } from './proof.ts';

const HINT_STEPS = 2_000_000;
/** The player's own position matters most. Each earlier one that is tried gets a share of what is then left. */
const OWN_POSITION_SHARE = 0.8;
const EARLIER_POSITION_SHARE = 0.5;
/** A game that is proved lost is worth more steps, to name the move that lost it. */
const NAMING_STEPS = 700_000;

/** With no finding, the order keeps every move and mark. */
type Checked = Omit<Advice, 'position'> | { order: Square[]; finding: null };

/** For a goal without clues, where only a search can tell. */
export function checkBySearch(position: Position, known: Square[][]): Checked {
  const { puzzle, moves, aside } = position;
  const budget = { steps: HINT_STEPS };
  const own = withShare(budget, OWN_POSITION_SHARE, (share) => finish(position, known, share));
  if (typeof own !== 'string') return { order: own, finding: null };

  if (own === 'impossible') budget.steps += NAMING_STEPS;
  const { order, kept, isProved } = furthestSound(position, known, budget, own === 'impossible');
  if (!order) return { order, finding: { kind: 'noOrder', isProved } };
  if (kept >= moves.length) {
    return { order, finding: { kind: 'wrongMark', square: at(aside, kept - moves.length), isProved } };
  }
  if (isProved) return { order, finding: lostBy(puzzle, moves, kept) };
  const isHopeless = own === 'impossible' && aside.length === 0;
  return {
    order,
    finding: { kind: 'wrongMove', move: kept, verdict: isHopeless ? 'hopeless' : 'doubtful', proof: [] },
  };
}

/** Clues leave no choice of which of two neighbours goes first, so one order that keeps to them tells all. */
export function checkByClues({ puzzle, moves, aside }: Position, order: Square[]): Checked {
  const move = firstOutOfTurn(puzzle, moves, order);
  if (move >= 0) return { order, finding: offClues(puzzle, moves, move, order) };
  const square = aside[firstOutOfTurn(puzzle, aside, [...order].reverse())];
  return square === undefined
    ? { order, finding: null }
    : { order, finding: { kind: 'wrongMark', square, isProved: true } };
}

/** The place of the first square that is taken ahead of a neighbour which comes earlier in `order`, or -1. */
function firstOutOfTurn(puzzle: Puzzle, taken: Square[], order: Square[]): number {
  return taken.findIndex((square, place) => {
    const earlier = neighboursOf(puzzle, square).filter((other) => order.indexOf(other) < order.indexOf(square));
    return earlier.some((other) => !taken.slice(0, place).includes(other));
  });
}

/** Any order that gives the goal wins, so a move against the clues need not be the one that loses. */
function offClues(puzzle: Puzzle, moves: Square[], move: number, order: Square[]): WrongMove {
  if (puzzle.clues?.every((clue) => clue === null)) return lostBy(puzzle, moves, move);
  const { finding } = checkBySearch({ puzzle, moves, aside: [] }, [order]);
  const loss = finding?.kind === 'wrongMove' && finding.verdict === 'lost' ? finding : undefined;
  if (loss?.move === move) return loss;
  const proof = proofOfLoss(puzzle, moves.slice(0, move + 1));
  return { kind: 'wrongMove', move, verdict: 'offClues', proof, lostBy: loss?.move };
}

function lostBy(puzzle: Puzzle, moves: Square[], move: number): WrongMove {
  const proof = proofOfLoss(withoutClues(puzzle), moves.slice(0, move + 1));
  return { kind: 'wrongMove', move, verdict: 'lost', proof };
}

/**
 * How many of the moves, and then of the marks, can be kept, and whether it is proved that one more cannot.
 * If a position can be finished, so can each one before it: this halves the range between the two kinds.
 */
function furthestSound(
  { puzzle, moves, aside }: Position,
  known: Square[][],
  budget: Budget,
  isWholeProved: boolean,
): { order: Square[] | null; kept: number; isProved: boolean } {
  let order: Square[] | null = null;
  let kept = -1;
  let lost = moves.length + aside.length;
  let isProved = isWholeProved;
  while (lost - kept > 1) {
    const middle = Math.floor((kept + lost) / 2);
    const earlier = {
      puzzle,
      moves: moves.slice(0, middle),
      aside: aside.slice(0, Math.max(0, middle - moves.length)),
    };
    // With nothing to spend, a search still recalls the known orders, so the empty grid of a dealt goal never fails.
    const orders: Square[][] = order ? [order, ...known] : known;
    const found = withShare(budget, EARLIER_POSITION_SHARE, (share) => finish(earlier, orders, share));
    if (typeof found === 'string') {
      lost = middle;
      isProved = found === 'impossible';
    } else {
      order = found;
      kept = middle;
    }
  }
  return { order, kept, isProved };
}
