// What the lift offers. It follows from the seed and the state alone, so a reload offers the same.
import { shuffled } from '../../../lib/chance.ts';
import { chanceFor, type Order, ordersAt } from '../generator/orders.ts';
import type { State } from '../rules/state.ts';
import { canTake, PERKS, type Perk } from './perks.ts';
import { depthOf } from './state.ts';

const PERKS_OFFERED = 3;

export interface Offers {
  perks: Perk[];
  /** The safer, and then the riskier. */
  floors: [Order, Order];
}

/** Null unless the player is in a lift that goes further. */
export function offersOf({ run, phase, world }: State): Offers | null {
  const depth = run && depthOf(run, run.floor + 1);
  if (!run || !depth || phase !== 'finished') return null;
  return {
    perks: shuffled(chanceFor(run.seed, 'perks', depth), PERKS)
      .filter((perk) => canTake(run.perks, perk))
      .slice(0, PERKS_OFFERED),
    floors: ordersAt(run.seed, depth, world.player.weapons),
  };
}
