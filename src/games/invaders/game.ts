import type { Emit, Game } from '../../contract/game.ts';
import type { Cue } from './rules/cues.ts';
import { TICKS_PER_SECOND } from './rules/field.ts';
import * as classic from './rules/play.ts';
import { start as startClassic } from './rules/start.ts';
import { type State, save } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import { answer, startWeek, tickWeek } from './rules/week.ts';
import type { Invaders } from './types.ts';
import { InvadersView } from './view/view.ts';

function start(setup: Invaders['setup']): State {
  return 'mode' in setup ? startWeek(setup) : startClassic(setup);
}

function apply(state: State, input: Invaders['input'], emit: Emit<Cue>): void {
  if (input.kind !== 'choose' && input.kind !== 'carry-on' && input.kind !== 'clock-off') classic.apply(state, input);
  else if (state.mode === 'week') answer(state, input, emit);
}

function tick(state: State, emit: Emit<Cue>): void {
  if (state.mode === 'week') tickWeek(state, emit);
  else classic.tick(state, emit);
}

export const game: Game<Invaders> = {
  save,
  start,
  apply,
  clock: { ticksPerSecond: TICKS_PER_SECOND, runs: classic.runs, tick, release: classic.release },
  status: statusOf,
  createView: () => new InvadersView(),
};
