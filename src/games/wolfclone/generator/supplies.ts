// What there is to pick up on a floor.
import { type Chance, happens } from '../../../lib/chance.ts';
import type { PickupKind, Thing } from '../level/format.ts';
import type { Fabric } from './fabric.ts';
import type { Order, Reward } from './orders.ts';
import type { Spots } from './spots.ts';

const REWARDS: Record<Reward, PickupKind[]> = {
  health: ['health-large', 'health-large'],
  ammo: ['ammo', 'ammo', 'ammo', 'ammo'],
  disks: ['treasure', 'treasure', 'treasure'],
  scatter: ['weapon-scatter'],
  arc: ['weapon-arc'],
  charge: ['weapon-charge'],
};

/** The strength of machines for which a room gets one tin of ammunition. */
const STRENGTH_PER_TIN = 24;
const FIRST_AID_ODDS = 0.5;
/** The share of its supplies that a floor keeps when they are scarce. */
const SCARCE = 0.4;

export function leave(fabric: Fabric, spots: Spots, kind: PickupKind, more?: Partial<Thing>): void {
  const spot = spots.forSupplies();
  if (spot) fabric.add(kind, spot, more);
}

/** For a fight of this strength. */
export function supplyFight(fabric: Fabric, chance: Chance, spots: Spots, { risk }: Order, strength: number): void {
  const share = risk === 'scarce' ? SCARCE : 1;
  for (let tins = (share * strength) / STRENGTH_PER_TIN; happens(chance, tins); tins--) leave(fabric, spots, 'ammo');
  const isForAll = happens(chance, share * FIRST_AID_ODDS);
  leave(fabric, spots, 'health-small', isForAll ? {} : { only: ['easy'] });
}

export function supplyBreather(fabric: Fabric, spots: Spots, { risk, reward }: Order): void {
  const [first, ...others] = spots.room.stop.holds === 'reward' ? REWARDS[reward] : [];
  if (first) fabric.add(first, spots.heart);
  for (const kind of others) fabric.add(kind, spots.nearHeart() ?? spots.heart);
  leave(fabric, spots, risk === 'scarce' ? 'health-small' : 'health-large');
  leave(fabric, spots, 'ammo');
}

export function supplyHideaway(fabric: Fabric, spots: Spots): void {
  fabric.add('treasure', spots.heart);
  leave(fabric, spots, 'health-large');
  leave(fabric, spots, 'ammo');
}
