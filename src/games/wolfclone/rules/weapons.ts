// The weapons share one store of ammunition, so that the choice is only ever which suits the fight.
import { at } from '../../../lib/numbers.ts';
import { type WEAPON_PICKUPS, WEAPONS, type Weapon } from '../level/format.ts';
import type { Player } from './state.ts';
import { GUN, perSecond, seconds } from './tuning.ts';

interface WeaponEntry {
  /** Rounds for each shot, and ticks until the next. */
  cost: number;
  interval: number;
  /** Of each pellet, each jump, or the heart of the burst. */
  damage: number;
  range: number;
  /** Auto-fire pulls the trigger only between these distances. */
  autoFire: readonly [nearest: number, furthest: number];
}

export const ARSENAL: Record<Weapon, WeaponEntry> = {
  gun: { cost: 1, interval: 8, damage: 10, range: 24, autoFire: [0, 10] },
  scatter: { cost: 3, interval: seconds(0.7), damage: 12, range: 8, autoFire: [0, 5] },
  arc: { cost: 3, interval: seconds(0.55), damage: 24, range: 6.5, autoFire: [0, 6.5] },
  charge: { cost: 6, interval: seconds(1.2), damage: 130, range: 24, autoFire: [3, 10] },
};

/** Where each pellet goes, to the right of the aim. */
export const PELLETS = [0, -0.06, 0.06, -0.13, 0.13, -0.2, 0.2];
export const ARC = { jumps: 2, jumpRange: 3.2, spread: 0.16 } as const;
export const CHARGE = { speed: perSecond(8), playerDamage: 25 } as const;

export const WEAPON_IN: Record<(typeof WEAPON_PICKUPS)[number], Weapon> = {
  'weapon-scatter': 'scatter',
  'weapon-arc': 'arc',
  'weapon-charge': 'charge',
};
const AMMO_IN_WEAPON = 20;

export type WeaponChoice = Weapon | 'next' | 'previous';

/** A new weapon goes straight into the hand. */
export function takeWeapon(player: Player, found: Weapon): void {
  player.ammo = Math.min(GUN.capacity, player.ammo + AMMO_IN_WEAPON);
  if (player.weapons.includes(found)) return;
  player.weapons = WEAPONS.filter((weapon) => weapon === found || player.weapons.includes(weapon));
  player.weapon = found;
}

/** Returns whether another weapon is now in hand. */
export function changeWeapon(player: Player, choice: WeaponChoice): boolean {
  const { weapons, weapon: before } = player;
  if (choice === 'next' || choice === 'previous') {
    const step = choice === 'next' ? 1 : weapons.length - 1;
    player.weapon = at(weapons, (weapons.indexOf(before) + step) % weapons.length);
  } else if (weapons.includes(choice)) {
    player.weapon = choice;
  }
  return player.weapon !== before;
}
