import { at } from '../../../lib/numbers.ts';
import { type Square, squaresOf, TOP_VALUE } from '../rules/board.ts';
import { withoutClues } from '../rules/clues.ts';
import { needOf, openNeighboursOf, type Position, tallyOf } from '../rules/tally.ts';

/** An open square, as a search sees it. */
export interface Gap {
  square: Square;
  /** This many of its neighbours must be played after it, or 4, 8, 12... more. */
  raises: number;
  neighbours: Gap[];
}

/** Gaps that hang together. Play in one patch changes nothing for another, so each is solved alone. */
export type Patch = Gap[];

/** Searches count steps, not time, so that the same question gets the same answer on every phone. */
export interface Budget {
  steps: number;
}

/** Smallest first, since a small patch is the quickest to prove hopeless. Searches know no clues. */
export function patchesOf(position: Position): Patch[] {
  const puzzle = withoutClues(position.puzzle);
  const tally = tallyOf({ ...position, puzzle });
  const gaps = squaresOf(puzzle).map((square): Gap => ({ square, raises: needOf(tally, square), neighbours: [] }));
  const unplaced = new Set(gaps.filter((gap) => tally.open.has(gap.square)));
  const patches: Patch[] = [];
  for (const start of unplaced) {
    const patch = new Set([start]);
    for (const gap of patch) {
      unplaced.delete(gap);
      gap.neighbours = openNeighboursOf(tally, gap.square).map((square) => at(gaps, square));
      for (const neighbour of gap.neighbours) patch.add(neighbour);
    }
    patches.push([...patch]);
  }
  return patches.sort((one, other) => one.length - other.length);
}

/** Each pair of neighbours makes exactly one raise, whichever is played first. */
export function addsUp(patch: Patch): boolean {
  const pairs = patch.reduce((sum, gap) => sum + gap.neighbours.length, 0) / 2;
  const raises = patch.reduce((sum, gap) => sum + gap.raises, 0);
  return raises <= pairs && (pairs - raises) % TOP_VALUE === 0;
}

/** `order` holds the patch's squares, and may hold others. */
export function isSolvedBy(patch: Patch, order: readonly Square[]): boolean {
  return patch.every((gap) => {
    const later = new Set(order.slice(order.indexOf(gap.square)));
    return gap.neighbours.filter(({ square }) => later.has(square)).length % TOP_VALUE === gap.raises;
  });
}
