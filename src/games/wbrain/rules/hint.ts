import { emptyNeighboursOf, gridAfter, type Puzzle, type Square } from './board.ts';

/** What a search has found out about the position after `moves`. */
export interface Advice {
  puzzle: Puzzle;
  moves: Square[];
  /** A complete winning order that starts with as many of the moves as could be kept. */
  order: Square[] | null;
  /** It is proved that the position cannot be finished. */
  hopeless: boolean;
}

export type Hint =
  | { kind: 'play'; square: Square; emptyNeighbours: number }
  | { kind: 'back'; count: number; hopeless: boolean }
  | { kind: 'none'; hopeless: boolean };

export function hintFrom({ puzzle, moves, order, hopeless }: Advice): Hint {
  if (!order) return { kind: 'none', hopeless };
  const kept = moves.findIndex((square, index) => square !== order[index]);
  if (kept >= 0) return { kind: 'back', count: moves.length - kept, hopeless };
  return plainestMove(puzzle, moves, order.slice(moves.length));
}

/**
 * Squares that are not neighbours can change places in an order, so any that waits for no neighbour may go next.
 * The one with the fewest neighbours to count is the easiest for the player to check.
 */
function plainestMove(puzzle: Puzzle, moves: Square[], rest: Square[]): Hint {
  const grid = gridAfter(puzzle, moves);
  let hint: Hint = { kind: 'none', hopeless: false };
  let fewest = Infinity;
  for (const [place, square] of rest.entries()) {
    const empty = emptyNeighboursOf(puzzle, grid, square);
    if (empty.length >= fewest || empty.some((neighbour) => rest.indexOf(neighbour) < place)) continue;
    fewest = empty.length;
    hint = { kind: 'play', square, emptyNeighbours: fewest };
  }
  return hint;
}
