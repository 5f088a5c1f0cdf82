import type { Game } from '../../engine/game.ts';
import type { Cue } from './rules/play.ts';
import { TICKS_PER_SECOND } from './rules/tuning.ts';
import { apply, type Input, runs, type Setup, type State, start, stateSchema, step } from './state.ts';
import { type Status, statusOf } from './status.ts';
import type { Look } from './view/look.ts';
import { AtominoView } from './view/view.ts';

export interface Atomino {
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}

export const game: Game<Atomino> = {
  save: { version: 1, schema: stateSchema },
  start,
  apply,
  clock: { ticksPerSecond: TICKS_PER_SECOND, runs, tick: step },
  status: statusOf,
  createView: () => new AtominoView(),
};
