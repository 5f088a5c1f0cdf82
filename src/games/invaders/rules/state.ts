import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { chanceSchema } from '../../../lib/chance.ts';
import { whole, within } from '../../../lib/schemas.ts';
import { WAVES_A_WEEK } from './calendar.ts';
import { BUNKER, FIELD, RACK } from './field.ts';
import { ATTACKS, BREED_NAMES, FORMATIONS, GIFTS, UPGRADES } from './names.ts';
import { emptyTally, tallySchema } from './tally.ts';

const coordinate = within(-FIELD.height, 2 * FIELD.height);
const speed = within(-10, 10);
const countdown = whole(0, 100_000);
const PHASES = ['arriving', 'fighting', 'hit', 'cleared', 'over'] as const;
export const MOST_BOMBS = 32;

const rackSchema = v.object({
  /** The middle of the top left place, whether or not an invader is still there. */
  x: coordinate,
  y: coordinate,
  direction: v.picklist([-1, 1]),
  /** Row by row, the hits that each invader can still take: 0 gone, 1 bare, 2 armoured. */
  strengths: v.pipe(v.array(whole(0, 2)), v.length(RACK.columns * RACK.rows)),
  steps: whole(),
  stepIn: countdown,
  bombIn: countdown,
});

const bombSchema = v.object({
  kind: v.picklist(['stray', 'aimed', 'smart', 'needle']),
  x: coordinate,
  y: coordinate,
  /** Units a tick. */
  speed: within(0.1, 10),
  /** Radians from straight down, positive to the right. */
  heading: within(-1.5, 1.5),
});

const mothershipSchema = v.object({
  x: coordinate,
  dx: speed,
  points: whole(),
  /** Where it will let a smart bomb go, if it has one. */
  releaseAt: v.nullable(coordinate),
});

const controlsSchema = v.object({
  /** From -1 to 1: a stick, a key or a button. */
  steer: within(-1, 1),
  /** A steer that began since the last tick, and counts once even if it has already ended. */
  nudge: within(-1, 1),
  /** Where a drag or the mouse wants the base. */
  target: v.nullable(coordinate),
  firing: v.boolean(),
  /** Ticks for which a press of fire is still owed a shot. */
  fireOwed: countdown,
});

/** What both modes have. */
const battle = {
  /** Only for a link to the same game. */
  seed: v.optional(v.string()),
  chance: chanceSchema,
  withBunkers: v.boolean(),
  phaseTicks: whole(),
  /** In the working week it counts waves, and goes on from one week to the next. */
  level: whole(1),
  /** Ticks of fighting in this level. */
  levelTicks: whole(),
  score: whole(),
  lives: whole(0, 9),
  /** Each is its rows from the top, and each row is one bit for each cell, the lowest on the left. */
  bunkers: v.pipe(
    v.array(v.pipe(v.array(whole(0, 2 ** BUNKER.columns - 1)), v.length(BUNKER.rows))),
    v.maxLength(BUNKER.count),
  ),
  base: v.object({ x: coordinate, dx: speed, reloadIn: countdown }),
  bombs: v.pipe(v.array(bombSchema), v.maxLength(MOST_BOMBS)),
  mothership: v.nullable(mothershipSchema),
  mothershipIn: countdown,
  controls: controlsSchema,
  tally: tallySchema,
};

const classicSchema = v.object({
  ...battle,
  mode: v.literal('classic'),
  phase: v.picklist(PHASES),
  rack: rackSchema,
  shot: v.nullable(v.object({ x: coordinate, y: coordinate })),
});

/** `dx` and `dy` are the move of the last tick. */
const moving = { x: coordinate, y: coordinate, dx: speed, dy: speed };
const seconds = within(0, 1e9);

/** An invader's place in its squad. */
const postSchema = v.object({
  formation: v.picklist(FORMATIONS),
  /** The middle of the squad's top row, or of its wheel. */
  x: coordinate,
  y: coordinate,
  /** Counted from the middle of a row of `columns`. */
  column: within(-20, 20),
  columns: whole(1, 40),
  row: whole(0, 9),
  /** The room that the squad has to either side. */
  sway: within(1, FIELD.width),
});

/** An attack that has been signalled, and comes when its ticks have run out. */
const warningSchema = v.object({ attack: v.picklist(ATTACKS), aim: coordinate, ticks: countdown });
const recruit = { breed: v.picklist(BREED_NAMES), post: postSchema };

const invaderSchema = v.object({
  ...moving,
  ...recruit,
  health: whole(1, 9),
  warning: v.nullable(warningSchema),
  /** It has left its post, and flies straight on. */
  isLoose: v.boolean(),
  /** Rebuilt, or made by a boss. It is worth no points, so that waiting earns nothing. */
  isCopy: v.boolean(),
});

const bossSchema = v.object({
  ...moving,
  /** Of each part, in the order of its table. */
  healths: v.array(whole(0, 10_000)),
  attacks: whole(),
  warning: v.nullable(v.object({ ...warningSchema.entries, part: whole(0, 9) })),
});

const shotSchema = v.object({
  ...moving,
  isCharged: v.boolean(),
  /** It may still go through one invader. */
  pierces: v.boolean(),
  /** It counts as neither hit nor miss: it is the intern's, or has been counted. */
  isFree: v.boolean(),
});

/** It begins at a wave of the first week, and may end with that day. */
const practiceSchema = v.object({ wave: whole(1, WAVES_A_WEEK), isOneDay: v.boolean() });
const upgradesSchema = v.array(v.picklist(UPGRADES));

const weekSchema = v.object({
  ...battle,
  mode: v.literal('week'),
  /** `choosing` an upgrade and the `weekend` wait for an answer. `won` is an end. */
  phase: v.picklist([...PHASES, 'choosing', 'weekend', 'won']),
  practice: v.nullable(practiceSchema),
  /** How many of the wave's acts have come on. */
  acts: whole(0, 9),
  /** How far the formations have got, in seconds at their usual pace, and how far they have sunk. */
  clock: seconds,
  sunk: within(0, FIELD.height),
  invaders: v.pipe(v.array(invaderSchema), v.maxLength(200)),
  /** Those that a mender could bring back. */
  fallen: v.array(v.object(recruit)),
  boss: v.nullable(bossSchema),
  bombIn: countdown,
  attackIn: countdown,
  shots: v.array(shotSchema),
  gifts: v.array(v.object({ kind: v.picklist(GIFTS), x: coordinate, y: coordinate })),
  upgrades: upgradesSchema,
  offer: upgradesSchema,
  /** Ticks since the last shot, of coffee left, and for which nothing can harm the base. */
  restTicks: whole(),
  coffeeTicks: countdown,
  safeTicks: countdown,
  isWrapped: v.boolean(),
  /** What the day's stars go by. */
  today: v.object({ livesLost: whole(), bestChain: whole() }),
});

const stateSchema = v.variant('mode', [classicSchema, weekSchema]);

export type State = v.InferOutput<typeof stateSchema>;
export type ClassicState = v.InferOutput<typeof classicSchema>;
export type WeekState = v.InferOutput<typeof weekSchema>;
export type Rack = ClassicState['rack'];
export type Bomb = State['bombs'][number];
export type Phase = State['phase'];
export type Practice = v.InferOutput<typeof practiceSchema>;
export type Post = v.InferOutput<typeof postSchema>;
export type Warning = v.InferOutput<typeof warningSchema>;
export type Invader = v.InferOutput<typeof invaderSchema>;
export type Boss = v.InferOutput<typeof bossSchema>;
export type Shot = v.InferOutput<typeof shotSchema>;

export function enter(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** Version 1 knew only Classic, and kept no tally. */
function migrate(state: unknown): unknown {
  return { mode: 'classic', tally: emptyTally(), ...(state as object) };
}

export const save: SaveFormat<State> = { version: 2, schema: stateSchema, migrate };
