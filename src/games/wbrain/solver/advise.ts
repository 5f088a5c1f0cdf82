import { at } from '../../../lib/numbers.ts';
import { emptyNeighboursOf, gridAfter, type Square } from '../rules/board.ts';
import type { Advice, Finding } from '../rules/hint.ts';
import { openNeighboursOf, type Position, type Tally, tallyOf } from '../rules/tally.ts';
import { deduce, reasonOut, type Technique } from '../rules/techniques.ts';
import { checkByClues, checkBySearch } from './faults.ts';

export interface HintRequest {
  position: Position;
  /** Orders that are known to win, the latest first. */
  orders: Square[][];
  techniques: readonly Technique[];
}

/** Points out what is wrong, or else the easiest step that has a reason, or else a move that a search has found. */
export function advise({ position, orders, techniques }: HintRequest): Advice {
  const { puzzle } = position;
  const byClues = puzzle.clues && reasonOut(puzzle, techniques);
  const checked = byClues ? checkByClues(position, byClues) : checkBySearch(position, orders);
  if (checked.finding) return { position, ...checked };

  const { order } = checked;
  const tally = tallyOf(position);
  if (tally.open.size === 0) return { position, order, finding: { kind: 'playOut' } };
  const deduction = deduce(tally, techniques);
  return {
    position,
    order,
    finding: deduction ? { kind: 'deduced', ...deduction } : plainestMove(position, tally, order),
  };
}

/**
 * Squares that are not neighbours can change places in an order, so any that waits for no neighbour may go next.
 * The one with the fewest neighbours to count is the easiest for the player to check.
 */
function plainestMove({ puzzle, moves }: Position, tally: Tally, order: Square[]): Finding {
  const grid = gridAfter(puzzle, moves);
  const isNext = (square: Square): boolean =>
    openNeighboursOf(tally, square).every((neighbour) => order.indexOf(neighbour) > order.indexOf(square));
  const choices = [...tally.open]
    .filter(isNext)
    .map((square) => ({ square, emptyNeighbours: emptyNeighboursOf(puzzle, grid, square).length }))
    .sort((one, other) => one.emptyNeighbours - other.emptyNeighbours);
  return { kind: 'searched', ...at(choices, 0) };
}
