import type { Game } from '../../engine/game.ts';
import type { Cue } from './rules/cues.ts';
import { apply, type Input, release, tick } from './rules/play.ts';
import { type State, stateSchema } from './rules/state.ts';
import { type Status, statusOf } from './rules/status.ts';
import { TICKS_PER_SECOND } from './rules/tuning.ts';
import { type Setup, start } from './setup.ts';
import type { Look } from './view/look.ts';
import { FirstPersonView } from './view/view.ts';

export interface WolfClone {
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}

export const game: Game<WolfClone> = {
  save: { version: 1, schema: stateSchema },
  start,
  apply,
  clock: { ticksPerSecond: TICKS_PER_SECOND, runs: ({ phase }) => phase === 'playing', tick, release },
  status: statusOf,
  createView: () => new FirstPersonView(),
};
