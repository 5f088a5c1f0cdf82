// Each enemy is a table of states. A new one needs a table here, its name in the level format, and its pictures.

import { at } from '../../../lib/numbers.ts';
import type { EnemyKind, Level } from '../level/format.ts';
import { perSecond, seconds } from './tuning.ts';

export type Pose = 'walk' | 'windup' | 'attack' | 'hurt' | 'defeat' | 'remains';
export type Attack = 'strike' | 'bolt' | 'orb' | 'fan' | 'ring' | 'mend' | 'burst';

export interface Behaviour {
  pose: Pose;
  /** After this long it goes on to `next`; while hunting, not before it can attack. */
  ticks: number;
  next: string;
  /**
   * Done in every tick. `watch` stands or walks its route until it notices the player. `rush` goes straight at where
   * the player was.
   */
  think?: 'watch' | 'hunt' | 'rush' | 'flee';
  /** Done `times` times (once if left out), evenly spread from the first tick. */
  attack?: Attack;
  times?: number;
  /** It no longer turns after the player, who therefore has time to step aside. */
  holdsAim?: boolean;
  /** Where a rush leads that runs into a wall, and one that reaches the player. */
  endsIn?: { wall: string; player: string };
}

interface Breed {
  health: number;
  radius: number;
  speed: number;
  sight: number;
  /** It attacks from no further than this. */
  range: number;
  /** It comes no closer than this while it has a clear shot. */
  keepsOff: number;
  /** It can attack through bars. */
  shoots: boolean;
  damage: number;
  /** The odds that a hit breaks off what it was doing. */
  flinch: number;
  dropsAmmo: boolean;
  guardsExit: boolean;
  /** A shield stops what comes from ahead. A shell turns most of a shot, but not in lamplight or while it attacks. */
  armour?: 'shield' | 'shell';
  /** How fast it turns to face the player. At once if left out. */
  turnSpeed?: number;
  /** It repairs the fallen, through its state `water`. */
  mends?: boolean;
  /** Once fallen, it stays so. */
  beyondRepair?: boolean;
  /** The rules enter the common states, and `chase`, by name. */
  states: Record<string, Behaviour>;
}

const COMMON_STATES = {
  watch: { pose: 'walk', ticks: 0, think: 'watch', next: 'watch' },
  hurt: { pose: 'hurt', ticks: seconds(0.2), next: 'chase' },
  stunned: { pose: 'hurt', ticks: seconds(1.5), next: 'chase' },
  drop: { pose: 'walk', ticks: seconds(0.9), next: 'chase' },
  rise: { pose: 'hurt', ticks: seconds(0.5), next: 'chase' },
  defeat: { pose: 'defeat', ticks: seconds(0.5), next: 'remains' },
  remains: { pose: 'remains', ticks: 0, next: 'remains' },
} as const satisfies Record<string, Behaviour>;

export const BREEDS: Record<EnemyKind, Breed> = {
  chaser: {
    health: 30,
    radius: 0.3,
    speed: perSecond(2.3),
    sight: 10,
    range: 1.05,
    keepsOff: 0.9,
    shoots: false,
    damage: 12,
    flinch: 0.6,
    dropsAmmo: false,
    guardsExit: false,
    states: {
      ...COMMON_STATES,
      chase: { pose: 'walk', ticks: seconds(0.3), think: 'hunt', next: 'windup' },
      windup: { pose: 'windup', ticks: seconds(0.45), next: 'strike' },
      strike: { pose: 'attack', ticks: seconds(0.35), attack: 'strike', next: 'chase' },
    },
  },
  turret: {
    health: 60,
    radius: 0.34,
    speed: 0,
    sight: 10,
    range: 11,
    keepsOff: 0,
    shoots: true,
    damage: 7,
    flinch: 0.1,
    dropsAmmo: true,
    guardsExit: false,
    states: {
      ...COMMON_STATES,
      chase: { pose: 'walk', ticks: seconds(0.4), think: 'hunt', next: 'windup' },
      windup: { pose: 'windup', ticks: seconds(0.7), next: 'burst' },
      burst: { pose: 'attack', ticks: seconds(0.6), attack: 'bolt', times: 3, next: 'cool' },
      cool: { pose: 'walk', ticks: seconds(0.9), next: 'chase' },
    },
  },
  patroller: {
    health: 50,
    radius: 0.3,
    speed: perSecond(1.5),
    sight: 11,
    range: 8,
    keepsOff: 3,
    shoots: true,
    damage: 11,
    flinch: 0.3,
    dropsAmmo: true,
    guardsExit: false,
    states: {
      ...COMMON_STATES,
      hurt: { pose: 'hurt', ticks: seconds(0.2), next: 'retort' },
      chase: { pose: 'walk', ticks: seconds(0.8), think: 'hunt', next: 'windup' },
      retort: { pose: 'walk', ticks: seconds(0.1), think: 'hunt', next: 'windup' },
      windup: { pose: 'windup', ticks: seconds(0.5), next: 'shoot' },
      shoot: { pose: 'attack', ticks: seconds(0.3), attack: 'bolt', next: 'chase' },
    },
  },
  warden: {
    health: 70,
    radius: 0.36,
    speed: perSecond(1.3),
    sight: 11,
    range: 7,
    keepsOff: 1.8,
    shoots: true,
    damage: 9,
    flinch: 0,
    dropsAmmo: true,
    guardsExit: false,
    armour: 'shield',
    turnSpeed: perSecond(0.8),
    states: {
      ...COMMON_STATES,
      chase: { pose: 'walk', ticks: seconds(1.1), think: 'hunt', next: 'windup' },
      windup: { pose: 'windup', ticks: seconds(0.5), next: 'shoot' },
      shoot: { pose: 'attack', ticks: seconds(0.4), attack: 'bolt', times: 2, next: 'chase' },
    },
  },
  gardener: {
    health: 100,
    radius: 0.32,
    speed: perSecond(1.7),
    sight: 11,
    range: 9,
    keepsOff: 6,
    shoots: true,
    damage: 7,
    flinch: 0.1,
    dropsAmmo: true,
    guardsExit: false,
    mends: true,
    beyondRepair: true,
    states: {
      ...COMMON_STATES,
      water: { pose: 'windup', ticks: seconds(1.3), next: 'mend' },
      mend: { pose: 'attack', ticks: seconds(0.5), attack: 'mend', next: 'chase' },
      chase: { pose: 'walk', ticks: seconds(1.2), think: 'hunt', next: 'windup' },
      windup: { pose: 'windup', ticks: seconds(0.6), next: 'shoot' },
      shoot: { pose: 'attack', ticks: seconds(0.3), attack: 'bolt', next: 'chase' },
    },
  },
  keg: {
    health: 30,
    radius: 0.3,
    speed: perSecond(1.9),
    sight: 10,
    range: 1.3,
    keepsOff: 1,
    shoots: false,
    damage: 35,
    flinch: 0,
    dropsAmmo: false,
    guardsExit: false,
    beyondRepair: true,
    states: {
      ...COMMON_STATES,
      chase: { pose: 'walk', ticks: seconds(0.2), think: 'hunt', next: 'windup' },
      windup: { pose: 'windup', ticks: seconds(0.8), next: 'swell' },
      swell: { pose: 'attack', ticks: seconds(0.2), next: 'defeat' },
      defeat: { pose: 'defeat', ticks: seconds(0.5), attack: 'burst', next: 'remains' },
    },
  },
  lurker: {
    health: 60,
    radius: 0.3,
    speed: perSecond(3.6),
    sight: 5,
    range: 2,
    keepsOff: 1.1,
    shoots: false,
    damage: 14,
    flinch: 0,
    dropsAmmo: false,
    guardsExit: false,
    armour: 'shell',
    states: {
      ...COMMON_STATES,
      chase: { pose: 'walk', ticks: seconds(0.4), think: 'hunt', next: 'windup' },
      windup: { pose: 'windup', ticks: seconds(0.55), next: 'leap' },
      leap: { pose: 'attack', ticks: seconds(0.15), think: 'rush', next: 'strike' },
      strike: { pose: 'attack', ticks: seconds(0.15), attack: 'strike', next: 'flee' },
      flee: { pose: 'walk', ticks: seconds(1), think: 'flee', next: 'chase' },
    },
  },
  boss: {
    health: 1200,
    radius: 0.42,
    speed: perSecond(1.2),
    sight: 14,
    range: 12,
    keepsOff: 3.5,
    shoots: true,
    damage: 9,
    flinch: 0.03,
    dropsAmmo: false,
    guardsExit: true,
    beyondRepair: true,
    states: {
      ...COMMON_STATES,
      chase: { pose: 'walk', ticks: seconds(1.2), think: 'hunt', next: 'windup' },
      windup: { pose: 'windup', ticks: seconds(0.8), next: 'fan' },
      fan: { pose: 'attack', ticks: seconds(0.5), attack: 'fan', next: 'stalk' },
      stalk: { pose: 'walk', ticks: seconds(1.2), think: 'hunt', next: 'charge' },
      charge: { pose: 'windup', ticks: seconds(1), next: 'stream' },
      stream: { pose: 'attack', ticks: seconds(1.4), attack: 'orb', times: 4, next: 'chase' },
      /** Between two phases. */
      reel: { pose: 'hurt', ticks: seconds(3), next: 'chase' },
      brood: { pose: 'walk', ticks: seconds(2), think: 'hunt', next: 'gather' },
      gather: { pose: 'windup', ticks: seconds(1.1), next: 'ring' },
      ring: { pose: 'attack', ticks: seconds(1.6), attack: 'ring', times: 2, next: 'chase' },
      rage: { pose: 'walk', ticks: seconds(1), think: 'hunt', next: 'rev' },
      rev: { pose: 'windup', ticks: seconds(0.6), next: 'brace' },
      brace: { pose: 'attack', ticks: seconds(0.35), holdsAim: true, next: 'ram' },
      ram: {
        pose: 'attack',
        ticks: seconds(1.5),
        think: 'rush',
        next: 'recover',
        endsIn: { wall: 'dazed', player: 'butt' },
      },
      butt: { pose: 'attack', ticks: seconds(0.3), attack: 'strike', times: 2, next: 'recover' },
      dazed: { pose: 'hurt', ticks: seconds(2.2), next: 'recover' },
      recover: { pose: 'walk', ticks: seconds(1.6), think: 'flee', next: 'glare' },
      glare: { pose: 'walk', ticks: 0, think: 'hunt', next: 'fume' },
      fume: { pose: 'windup', ticks: seconds(0.7), next: 'fans' },
      fans: { pose: 'attack', ticks: seconds(1.4), attack: 'fan', times: 2, next: 'chase' },
      defeat: { pose: 'defeat', ticks: seconds(1.4), next: 'remains' },
    },
  },
};

/** Each has its own health, and its own state in place of `chase`. A shield holds while machines that were called stand. */
export const FOREMAN_PHASES = [
  { health: 2000, chase: 'chase', isShielded: false },
  { health: 1600, chase: 'brood', isShielded: true },
  { health: 2600, chase: 'rage', isShielded: false },
] as const;

export function hasPhases(level: Level, kind: EnemyKind): boolean {
  return kind === 'boss' && level.version > 1;
}

export function fullHealthOf(level: Level, kind: EnemyKind, phase: number): number {
  return hasPhases(level, kind) ? at(FOREMAN_PHASES, phase).health : BREEDS[kind].health;
}

export function behaviourOf(enemy: { kind: EnemyKind; state: string }): Behaviour {
  const behaviour = BREEDS[enemy.kind].states[enemy.state];
  if (!behaviour) throw new RangeError(`A ${enemy.kind} has no state named ${enemy.state}.`);
  return behaviour;
}
