// The state is the save, so its schema is also its type.

import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { chanceSchema } from '../../../lib/chance.ts';
import type { Point } from '../../../lib/geometry.ts';
import { whole, within } from '../../../lib/schemas.ts';
import {
  DIFFICULTIES,
  ENEMY_KINDS,
  KEYS,
  type Level,
  LIMITS,
  PICKUP_KINDS,
  type Place,
  placeSchema,
  targetSchema,
  WEAPON_PICKUPS,
  WEAPONS,
  widthOf,
  wordsSchema,
} from '../level/format.ts';
import { levelSchema } from '../level/read.ts';
import { runSchema } from '../overtime/state.ts';
import { BREEDS, FOREMAN_PHASES } from './breeds.ts';
import { migrateSave } from './migration.ts';
import { DOOR, GUN, PLAYER } from './tuning.ts';

const NOTICES = [
  'needs-key-circle',
  'needs-key-triangle',
  'needs-key-square',
  'needs-switch',
  'key-circle',
  'key-triangle',
  'key-square',
  'treasure',
  'secret',
  'checkpoint',
  'guarded',
  'second-chance',
  ...WEAPON_PICKUPS,
] as const;

export const CELLS_PER_WORD = 32;

const angle = within(-2 * Math.PI, 2 * Math.PI);
const share = within(-1, 1);
const point = { x: within(0, LIMITS.side), y: within(0, LIMITS.side) };
/** The step is how far it moved in the last tick, which lets the view draw it between ticks. */
const body = { ...point, stepX: share, stepY: share };

const playerSchema = v.object({
  ...body,
  /** 0 looks east, and a quarter turn more looks south. */
  angle,
  /** How far a held control turned it in the last tick. */
  spin: share,
  health: whole(0, PLAYER.health),
  ammo: whole(0, GUN.capacity),
  keys: v.array(v.picklist(KEYS)),
  weapons: v.pipe(v.array(v.picklist(WEAPONS)), v.minLength(1)),
  /** The one in hand. */
  weapon: v.picklist(WEAPONS),
  /** Ticks until it can fire again. */
  reload: whole(),
  /** Ticks for which nothing hurts. */
  grace: whole(),
  /** Ticks spent on a floor that hurts. */
  wading: whole(),
});

const enemySchema = v.pipe(
  v.object({
    ...body,
    kind: v.picklist(ENEMY_KINDS),
    health: whole(),
    /** A row of its breed's table, and the ticks spent in it. */
    state: v.string(),
    age: whole(),
    /** What it last made out: the player in view, and nothing in the way of a shot. */
    sees: v.boolean(),
    hasShot: v.boolean(),
    ambush: v.boolean(),
    route: v.array(placeSchema),
    waypoint: whole(),
    /** The way that its shield points. */
    facing: angle,
    /** It dropped in when a wire called it. */
    called: v.boolean(),
    /** A blast has left nothing to repair. */
    scrapped: v.boolean(),
    /** The index of the fallen machine that it means to repair. */
    patient: v.nullable(whole()),
    /** Counted from 0. Only the Foreman has more than one. */
    phase: whole(0, FOREMAN_PHASES.length - 1),
  }),
  v.check(({ kind, state }) => Object.hasOwn(BREEDS[kind].states, state)),
);

const boltSchema = v.object({
  ...body,
  /** A charge is the player's. */
  kind: v.picklist(['bolt', 'orb', 'charge']),
  damage: whole(),
  ticksLeft: whole(),
  /** The index of the machine that fired it, which it does not hit. */
  owner: v.nullable(whole()),
});
/** The fireball of a keg or a charge. */
const blastSchema = v.object({ ...point, age: whole() });
/** A wiring that waits for its turn. With `orCleared` it goes as soon as no called machine stands. */
const countdownSchema = v.object({ wiring: whole(), ticksLeft: whole(), orCleared: v.boolean() });
const barrelSchema = v.object({ ...point, state: v.picklist(['whole', 'lit', 'blown']), age: whole() });
const pickupSchema = v.object({ ...point, kind: v.picklist(PICKUP_KINDS), amount: whole() });
const beaconSchema = v.object({ ...point, lit: v.boolean() });
/** Only a door that is not shut is listed. It opens while `hold` lasts, or for good once latched. */
const doorSchema = v.object({ ...point, stage: whole(0, DOOR.stages), hold: whole(), latched: v.boolean() });

/** All that a checkpoint brings back. */
const worldSchema = v.object({
  ticks: whole(),
  chance: chanceSchema,
  player: playerSchema,
  enemies: v.pipe(v.array(enemySchema), v.maxLength(LIMITS.things)),
  bolts: v.array(boltSchema),
  blasts: v.array(blastSchema),
  barrels: v.array(barrelSchema),
  pickups: v.array(pickupSchema),
  beacons: v.array(beaconSchema),
  doors: v.array(doorSchema),
  thrownSwitches: v.array(placeSchema),
  /** Indexes into the level's switches, of the triggers that have gone off. */
  triggered: v.array(whole()),
  countdowns: v.array(countdownSchema),
  /** Indexes into the level's things, of the machines that have been called. */
  arrivals: v.array(whole()),
  lightsOn: v.boolean(),
  /** The tick until which a fight counts as going on. */
  fightUntil: whole(),
  /** Blocks that switches have swapped, in order, and those that wait for somebody to step out of the way. */
  swaps: v.array(targetSchema),
  waitingSwaps: v.array(targetSchema),
  /** Indexes into the level's messages. */
  messagesRead: v.array(whole()),
  secrets: whole(),
  treasures: whole(),
  notice: v.nullable(v.object({ name: v.picklist(NOTICES), until: whole() })),
  message: v.nullable(v.object({ text: wordsSchema, until: whole() })),
});

const controlsSchema = v.object({
  forward: share,
  /** To the right, as is `turn`. */
  sideways: share,
  turn: share,
  run: v.boolean(),
  firing: v.boolean(),
  /** Kept until the next tick, so that a press and release between two ticks counts. */
  firePressed: v.boolean(),
  usePressed: v.boolean(),
});

const aidsSchema = v.object({ aimAssist: v.boolean(), autoFire: v.boolean() });

/** Where the player starts, in place of the level's own start. */
const startSchema = v.object({ x: whole(0, LIMITS.side - 1), y: whole(0, LIMITS.side - 1), angle });

/** What the player brings along from an earlier level. */
const carriedSchema = v.pick(playerSchema, ['health', 'ammo', 'weapons', 'weapon']);

const stateShape = v.object({
  level: levelSchema,
  /** The level's number in the campaign, from 1. Null for any other level. */
  chapter: v.nullable(whole(1)),
  difficulty: v.picklist(DIFFICULTIES),
  start: v.nullable(startSchema),
  carried: v.nullable(carriedSchema),
  /** Only in Overtime, where the level is the floor that the run has reached. */
  run: v.optional(runSchema),
  phase: v.picklist(['briefing', 'playing', 'down', 'finished']),
  /** The clock of the tally, which a return to a checkpoint does not turn back. */
  ticks: whole(),
  comebacks: whole(),
  controls: controlsSchema,
  aids: aidsSchema,
  world: worldSchema,
  checkpoint: v.nullable(worldSchema),
  /** One bit for each block that the player has seen. */
  seen: v.array(v.pipe(v.number(), v.integer())),
});

export const stateSchema: v.GenericSchema<unknown, State> = v.pipe(
  stateShape,
  v.check(({ level, world, checkpoint }) => fitsLevel(world, level) && (!checkpoint || fitsLevel(checkpoint, level))),
  v.check(({ level, seen }) => seen.length === Math.ceil((widthOf(level) * level.rows.length) / CELLS_PER_WORD)),
);

export type State = v.InferOutput<typeof stateShape>;
export type World = v.InferOutput<typeof worldSchema>;
export type Player = v.InferOutput<typeof playerSchema>;
export type Enemy = v.InferOutput<typeof enemySchema>;
export type Bolt = v.InferOutput<typeof boltSchema>;
export type Blast = v.InferOutput<typeof blastSchema>;
export type Carried = v.InferOutput<typeof carriedSchema>;
export type Barrel = v.InferOutput<typeof barrelSchema>;
export type Pickup = v.InferOutput<typeof pickupSchema>;
export type Beacon = v.InferOutput<typeof beaconSchema>;
export type Door = v.InferOutput<typeof doorSchema>;
export type HeldInputs = v.InferOutput<typeof controlsSchema>;
export type Aids = v.InferOutput<typeof aidsSchema>;
export type Start = v.InferOutput<typeof startSchema>;
export type Notice = (typeof NOTICES)[number];

export interface Body extends Point {
  stepX: number;
  stepY: number;
}

function fitsLevel(world: World, level: Level): boolean {
  const swaps = [...world.swaps, ...world.waitingSwaps];
  const places: Place[] = [world.player, ...world.enemies, ...world.barrels, ...world.doors, ...swaps];
  return (
    places.every(({ x, y }) => x < widthOf(level) && y < level.rows.length) &&
    world.countdowns.every(({ wiring }) => wiring < level.switches.length) &&
    swaps.every(({ becomes }) => becomes !== undefined && level.legend[becomes] !== undefined)
  );
}

export const save: SaveFormat<State> = { version: 2, schema: stateSchema, migrate: migrateSave };
