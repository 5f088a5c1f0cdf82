// A quick search that proves nothing. It builds the order from both ends at once and takes the squares at the rim
// first, so that what is left stays compact and has many ways to finish. Wide neighbourhoods yield to it in a few tries.
import { type Chance, fraction } from '../../../lib/chance.ts';
import { type Square, TOP_VALUE } from '../rules/board.ts';
import type { Budget, Patch } from './patches.ts';

/** How much chance may add to a square's cost, so that tries differ. */
const NOISE = 2.5;
/** The cost of taking away a neighbour's turn, divided by how many neighbours that one has left. */
const SPOILT_TURN = 12;

type End = 'first' | 'last';
const ENDS: End[] = ['first', 'last'];

/** A gap that has no place in the order yet. Both counts are of neighbours that have none either. */
interface Loose {
  square: Square;
  raises: number;
  company: number;
  neighbours: Loose[];
  placed: boolean;
}

export function peel(patch: Patch, chance: Chance, budget: Budget): Square[] | null {
  const loose = loosen(patch);
  const ends: Record<End, Square[]> = { first: [], last: [] };
  for (let left = loose.length; left > 0; left--) {
    budget.steps -= loose.length;
    const choice = cheapest(loose, chance);
    if (!choice) return null;
    place(choice.gap, choice.end);
    ends[choice.end].push(choice.gap.square);
  }
  return [...ends.first, ...ends.last.reverse()];
}

function loosen(patch: Patch): Loose[] {
  const copies = new Map<Square, Loose>();
  for (const { square, raises, neighbours } of patch) {
    const copy: Loose = { square, raises, company: neighbours.length, neighbours: [], placed: false };
    for (const neighbour of neighbours) {
      const other = copies.get(neighbour.square);
      if (!other) continue;
      other.neighbours.push(copy);
      copy.neighbours.push(other);
    }
    copies.set(square, copy);
  }
  return [...copies.values()];
}

function fits(gap: Loose, end: End): boolean {
  return !gap.placed && gap.raises === (end === 'first' ? gap.company % TOP_VALUE : 0);
}

function cheapest(loose: Loose[], chance: Chance): { gap: Loose; end: End } | null {
  let choice = null;
  let lowest = Infinity;
  for (const end of ENDS) {
    for (const gap of loose) {
      if (gap.company >= lowest || !fits(gap, end)) continue;
      const cost = gap.company + NOISE * fraction(chance) + harm(gap, end);
      if (cost >= lowest) continue;
      choice = { gap, end };
      lowest = cost;
    }
  }
  return choice;
}

/** A neighbour that fits the same end must then wait for three more of its own to go, if it has so many. */
function harm(gap: Loose, end: End): number {
  let cost = 0;
  for (const neighbour of gap.neighbours) {
    if (!fits(neighbour, end)) continue;
    if (neighbour.company < TOP_VALUE) return Infinity;
    cost += SPOILT_TURN / neighbour.company;
  }
  return cost;
}

function place(gap: Loose, end: End): void {
  gap.placed = true;
  for (const neighbour of gap.neighbours) {
    neighbour.company--;
    if (end === 'last') neighbour.raises = (neighbour.raises + TOP_VALUE - 1) % TOP_VALUE;
  }
}
