// Lengths are in blocks, times in ticks, speeds in blocks a tick and angles in radians.
import { type Difficulty, LIMITS, type PickupKind } from '../level/format.ts';

export const TICKS_PER_SECOND = 60;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

export function perSecond(amount: number): number {
  return amount / TICKS_PER_SECOND;
}

export const PLAYER = {
  radius: 0.27,
  walkSpeed: perSecond(2.9),
  runSpeed: perSecond(4.6),
  turnSpeed: perSecond(2.4),
  runningTurnSpeed: perSecond(3.4),
  /** The share of the gap to the wanted speed that is closed in a tick. */
  grip: 0.3,
  health: 100,
  /** How far away a door, a switch or the exit can be worked. */
  reach: 1.5,
  /** How far ahead a door opens for a player who walks at it. */
  doorReach: 1.1,
  pickupReach: 0.7,
  checkpointReach: 1.5,
} as const;

/** What all weapons share. weapons.ts has each one's own numbers. */
export const GUN = {
  startingAmmo: 50,
  capacity: LIMITS.ammo,
  /** It slowly refills itself up to here, so that no level is lost for want of ammunition. */
  reserve: 6,
  refillInterval: seconds(1),
  /** How many steps away a shot is heard. */
  earshot: 9,
  /** With aim assist, a shot finds an enemy this much wider of the mark for each block of distance. */
  assistSpread: 0.11,
} as const;

export const DOOR = {
  /** A door slides one stage a tick, and lets bodies pass only at the last. */
  stages: 32,
  /** From here on, shots and looks pass. */
  ajar: 16,
  staysOpen: seconds(4),
} as const;

export const BARREL = {
  radius: 0.32,
  /** From being caught in a blast to going off. */
  fuse: 9,
  burns: 40,
  blastRadius: 2.2,
  /** At the heart of the blast. It falls to a third at the rim. */
  enemyDamage: 130,
  playerDamage: 45,
} as const;

export const LURKER = {
  /** The share of a shot that gets through its shell. */
  shell: 0.15,
  /** Its share of its speed in lamplight. */
  dazzled: 0.45,
} as const;

/** A shield covers this far round to either side. */
export const SHIELD_ARC = 0.9;

export const PROP_RADIUS = 0.32;

export const HURTING_FLOOR = { damage: 5, interval: seconds(0.5) } as const;

/** What a player has at least on coming back to a checkpoint, and how long nothing can hurt them. */
export const COMEBACK = { health: 70, ammo: 40, grace: seconds(3) } as const;

export const SUPPLIES: Partial<Record<PickupKind, number>> = { 'health-small': 15, 'health-large': 40, ammo: 25 };
export const DROPPED_AMMO = 8;
/** The Foreman drops a tin each time that it loses this much, and health for a player who is low, so the fight feeds itself. */
export const FOREMAN_SHEDS = { every: 400, ammo: 20, healthBelow: 60 } as const;

interface DifficultyFactors {
  /** Multiplies whatever hurts the player. */
  damage: number;
  /** Multiplies the time for which an enemy signals its attack. */
  warning: number;
  /** Multiplies the speed of enemies and their bolts. */
  speed: number;
}

export const DIFFICULTY_FACTORS: Record<Difficulty, DifficultyFactors> = {
  easy: { damage: 0.5, warning: 1.5, speed: 0.8 },
  normal: { damage: 1, warning: 1, speed: 1 },
  hard: { damage: 1.4, warning: 0.75, speed: 1.2 },
};
