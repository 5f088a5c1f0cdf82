import * as v from 'valibot';
import type { SaveFormat } from '../../../contract/game.ts';
import { chanceSchema } from '../../../lib/chance.ts';
import { whole, within } from '../../../lib/schemas.ts';
import { BUNKER, FIELD, RACK } from './field.ts';

const coordinate = within(-FIELD.height, 2 * FIELD.height);
const speed = within(-10, 10);
const countdown = whole(0, 100_000);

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
  kind: v.picklist(['stray', 'aimed', 'smart']),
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

export const stateSchema = v.object({
  /** Only for a link to the same game. */
  seed: v.optional(v.string()),
  chance: chanceSchema,
  withBunkers: v.boolean(),
  phase: v.picklist(['arriving', 'fighting', 'hit', 'cleared', 'over']),
  phaseTicks: whole(),
  level: whole(1),
  /** Ticks of fighting in this level. */
  levelTicks: whole(),
  score: whole(),
  lives: whole(0, 9),
  rack: rackSchema,
  /** Each is its rows from the top, and each row is one bit for each cell, the lowest on the left. */
  bunkers: v.pipe(
    v.array(v.pipe(v.array(whole(0, 2 ** BUNKER.columns - 1)), v.length(BUNKER.rows))),
    v.maxLength(BUNKER.count),
  ),
  base: v.object({ x: coordinate, dx: speed, reloadIn: countdown }),
  shot: v.nullable(v.object({ x: coordinate, y: coordinate })),
  bombs: v.pipe(v.array(bombSchema), v.maxLength(32)),
  mothership: v.nullable(mothershipSchema),
  mothershipIn: countdown,
  controls: controlsSchema,
});

export type State = v.InferOutput<typeof stateSchema>;
export type Rack = State['rack'];
export type Bomb = State['bombs'][number];
export type Phase = State['phase'];

export function enter(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

export const save: SaveFormat<State> = { version: 1, schema: stateSchema };
