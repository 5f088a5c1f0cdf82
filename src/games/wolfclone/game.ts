import type { Game } from '../../contract/game.ts';
import { descend, startRun } from './overtime/run.ts';
import { inRun } from './overtime/status.ts';
import { apply, release, runs, tick } from './rules/play.ts';
import { start } from './rules/start.ts';
import { save } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import { TICKS_PER_SECOND } from './rules/tuning.ts';
import type { WolfClone } from './types.ts';
import { WolfCloneView } from './view/view.ts';

export const game: Game<WolfClone> = {
  save,
  start: (setup) => ('seed' in setup ? startRun(setup) : start(setup)),
  apply: (state, input, emit) => (input.kind === 'descend' ? descend(state, input) : apply(state, input, emit)),
  clock: { ticksPerSecond: TICKS_PER_SECOND, runs, tick, release },
  status: (state) => (state.run ? inRun(statusOf(state), state, state.run) : statusOf(state)),
  createView: (redraw) => new WolfCloneView(redraw),
};
