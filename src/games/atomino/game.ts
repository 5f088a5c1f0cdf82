import type { Game } from '../../contract/game.ts';
import { applyCoached, withGuide } from './coach/hints.ts';
import { tickDemo, withDemoPlayer } from './player/player.ts';
import { isAgainstClock, passTick } from './rules/actions.ts';
import { start } from './rules/start.ts';
import { save } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import { TICKS_PER_SECOND } from './rules/tuning.ts';
import type { Atomino } from './types.ts';
import { AtominoView } from './view/view.ts';

export const game: Game<Atomino> = {
  save,
  start: (setup) => (setup.role === 'demo' ? withDemoPlayer(start(setup)) : withGuide(start(setup))),
  apply(state, input, emit): void {
    if (state.role === 'game') applyCoached(state, input, emit);
  },
  clock: {
    ticksPerSecond: TICKS_PER_SECOND,
    runs: ({ role, history, demo }) => (role === 'demo' ? demo !== null : isAgainstClock(history.present)),
    tick: (state, emit) => (state.demo ? tickDemo(state, emit) : passTick(state.history.present, emit)),
  },
  status: statusOf,
  createView: () => new AtominoView(),
};
