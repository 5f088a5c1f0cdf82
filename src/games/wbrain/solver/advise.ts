import type { Puzzle, Square } from '../rules/board.ts';
import type { Advice } from '../rules/hint.ts';
import { finish, withShare } from './finish.ts';

const HINT_STEPS = 2_000_000;
/** The player's own position matters most. Each earlier one that is tried gets a share of what is then left. */
const OWN_POSITION_SHARE = 0.8;
const EARLIER_POSITION_SHARE = 0.3;

export interface Position {
  puzzle: Puzzle;
  moves: Square[];
  /** Orders that are known to win, the latest first. */
  orders: Square[][];
}

/** Finds a winning order that keeps as many of the player's moves as it can. */
export function advise({ puzzle, moves, orders }: Position): Advice {
  const budget = { steps: HINT_STEPS };
  const own = withShare(budget, OWN_POSITION_SHARE, (share) => finish(puzzle, moves, orders, share));
  if (typeof own !== 'string') return { puzzle, moves, order: own, hopeless: false };

  // If a position can be finished, so can each one before it: halve the range between the two kinds.
  // With nothing to spend, a search still recalls the known orders, so the empty grid of a dealt goal never fails.
  let order: Square[] | null = null;
  let kept = -1;
  let lost = moves.length;
  while (lost - kept > 1) {
    const middle = Math.floor((kept + lost) / 2);
    const known: Square[][] = order ? [order, ...orders] : orders;
    const found = withShare(budget, EARLIER_POSITION_SHARE, (share) =>
      finish(puzzle, moves.slice(0, middle), known, share),
    );
    if (typeof found === 'string') {
      lost = middle;
    } else {
      order = found;
      kept = middle;
    }
  }
  return { puzzle, moves, order, hopeless: own === 'impossible' };
}
