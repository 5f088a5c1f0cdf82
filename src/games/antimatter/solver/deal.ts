import { seededChance, shuffled } from '../../../lib/chance.ts';
import { inOrder, type Layout, squares } from '../rules/chamber.ts';
import { allRays } from '../rules/rays.ts';
import { solverFor } from './layouts.ts';

/** Far more than a proof takes, so that tuning the solver does not change the board of a seed. */
const PROOF_NODES = 20_000;

export interface DealRequest {
  size: number;
  atomCount: number;
  seed: string;
  fair: boolean;
}

/** Whether the layout is proved to be the only one of that many atoms that gives its rays. */
export function isFair(layout: Layout, nodes = PROOF_NODES): boolean {
  const solve = solverFor({ size: layout.size, atomCount: layout.atoms.length, rays: allRays(layout) });
  return solve({ wanted: 2, nodes }).complete;
}

/** A seed stands for an endless row of layouts. Its board is the first, or the first that is fair. */
export function deal({ size, atomCount, seed, fair }: DealRequest): Layout {
  const chance = seededChance(seed);
  for (;;) {
    const layout = { size, atoms: inOrder(shuffled(chance, squares(size)).slice(0, atomCount)) };
    if (!fair || isFair(layout)) return layout;
  }
}
