import fc from 'fast-check';
import { game } from '../../../src/games/invaders/game.ts';
import type { Cue } from '../../../src/games/invaders/rules/cues.ts';
import { FIELD, RACK } from '../../../src/games/invaders/rules/field.ts';
import { type Input, setUpLevel } from '../../../src/games/invaders/rules/play.ts';
import { start } from '../../../src/games/invaders/rules/start.ts';
import type { ClassicState, State } from '../../../src/games/invaders/rules/state.ts';
import { setUpWave, startWeek, WEEK_TICKS } from '../../../src/games/invaders/rules/week.ts';

export const NEVER = 100_000;

/** A level in which nothing marches, bombs or flies over until a test says so. */
export function quiet({ withBunkers = false, level = 1, seed = 'test' } = {}) {
  const state = start({ seed, withBunkers });
  setUpLevel(state, level);
  state.rack.stepIn = NEVER;
  state.rack.bombIn = NEVER;
  state.mothershipIn = NEVER;
  return state;
}

/** A whole working week that has got to a wave, with its first act or its boss in place. */
export function weekAt(level: number, { withBunkers = false, seed = 'test', upgrades = [] } = {}) {
  const state = startWeek({ mode: 'week', seed, withBunkers, practice: null });
  state.upgrades = [...upgrades];
  state.isWrapped = false;
  setUpWave(state, level);
  run(state, WEEK_TICKS.arriving);
  return state;
}

export function keepOnly(state: ClassicState, ...places: [column: number, row: number][]) {
  const kept = places.map(([column, row]) => row * RACK.columns + column);
  state.rack.strengths = state.rack.strengths.map((strength, index) => (kept.includes(index) ? strength : 0));
}

export function run(state: State, ticks: number) {
  const cues: Cue[] = [];
  for (let done = 0; done < ticks; done++) game.clock.tick(state, (cue) => cues.push(cue));
  return cues;
}

/** Ticks until a cue of one kind comes, and returns every cue up to there. */
export function runUntil(state: State, kind: Cue['kind'], limit = 20_000) {
  const cues: Cue[] = [];
  for (let done = 0; done < limit; done++) {
    const latest = run(state, 1);
    cues.push(...latest);
    if (latest.some((cue) => cue.kind === kind)) return cues;
  }
  throw new Error(`No ${kind} within ${limit} ticks.`);
}

export const kindsOf = (cues: Cue[]) => cues.map((cue) => cue.kind);

export const anyInput: fc.Arbitrary<Input> = fc.oneof(
  fc.record({ kind: fc.constant('steer' as const), amount: fc.constantFrom(-1, -0.4, 0, 0.4, 1) }),
  fc.record({ kind: fc.constant('drag' as const), by: fc.integer({ min: -90, max: 90 }) }),
  fc.record({ kind: fc.constant('point' as const), x: fc.integer({ min: -20, max: FIELD.width + 20 }) }),
  fc.record({ kind: fc.constant('fire' as const), held: fc.constantFrom(true, true, false) }),
);

export const anySetup = fc.record({ seed: fc.string(), withBunkers: fc.boolean() });
