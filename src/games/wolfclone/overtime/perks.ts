// What the player can take in the lift, and what the depth takes back. A perk taken twice counts twice.
import type { State } from '../rules/state.ts';
import { COMEBACK, PLAYER } from '../rules/tuning.ts';

export const PERKS = [
  'plating',
  'punch',
  'trigger',
  'salvage',
  'pockets',
  'medic',
  'boots',
  'blastSuit',
  'fuse',
  'teaBreak',
  'plan',
  'bonus',
] as const;
export type Perk = (typeof PERKS)[number];

/** A number of the rules that a perk can multiply. */
type Trait =
  'harm' | 'blastHarm' | 'floorHarm' | 'damage' | 'reload' | 'speed' | 'ammoFound' | 'healthFound' | 'points';

const FACTORS: Partial<Record<Perk, Partial<Record<Trait, number>>>> = {
  plating: { harm: 0.85 },
  punch: { damage: 1.25 },
  trigger: { reload: 0.75 },
  pockets: { ammoFound: 1.5 },
  medic: { healthFound: 1.5 },
  boots: { speed: 1.15, floorHarm: 0 },
  blastSuit: { blastHarm: 0 },
  bonus: { points: 1.25 },
};

/** The health that these give: for each machine, in place of a fall, and in each lift. */
const PERK_HEALTH = { salvage: 1, fuse: 50, teaBreak: 30 } as const;

/** Perks multiply, so without a limit a long run would grow easier. One has none, so that there is always an offer. */
const MOST_HELD: Partial<Record<Perk, number>> = { boots: 1, blastSuit: 1, plan: 1, fuse: 1, bonus: Infinity };
const USUAL_MOST_HELD = 2;

/** Rooms can hold only so many machines. Below this floor, each floor adds this share to what hurts. */
export const PRESSURE = { below: 10, perFloor: 0.15 } as const;

export function countOf(held: readonly Perk[], perk: Perk): number {
  return held.filter((each) => each === perk).length;
}

export function canTake(held: readonly Perk[], perk: Perk): boolean {
  return countOf(held, perk) < (MOST_HELD[perk] ?? USUAL_MOST_HELD);
}

/** 1 outside a run. */
export function factorOf({ run }: State, trait: Trait): number {
  if (!run) return 1;
  let factor = trait === 'harm' ? 1 + Math.max(0, run.floor - PRESSURE.below) * PRESSURE.perFloor : 1;
  for (const perk of run.perks) factor *= FACTORS[perk]?.[trait] ?? 1;
  return factor;
}

export function healthFrom({ run }: State, perk: keyof typeof PERK_HEALTH): number {
  return PERK_HEALTH[perk] * countOf(run?.perks ?? [], perk);
}

/** A machine has fallen. A blast that also felled the player does not raise them again. */
export function salvage(state: State): void {
  const { player } = state.world;
  if (player.health > 0) player.health = Math.min(PLAYER.health, player.health + healthFrom(state, 'salvage'));
}

/** Spends the spare fuse, if the player has one, to get them up again. */
export function blowFuse({ run, world }: State): boolean {
  if (!run?.perks.includes('fuse')) return false;
  run.perks = run.perks.filter((perk) => perk !== 'fuse');
  world.player.health = PERK_HEALTH.fuse;
  world.player.grace = COMEBACK.grace;
  return true;
}
