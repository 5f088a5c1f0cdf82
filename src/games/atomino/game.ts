import type { Game } from '../../engine/game.ts';
import { TICKS_PER_SECOND } from './rules/tuning.ts';
import type { Atomino } from './shapes.ts';
import { apply, runs, start, stateSchema, step } from './state.ts';
import { statusOf } from './status.ts';
import { AtominoView } from './view/view.ts';

export const game: Game<Atomino> = {
  save: { version: 1, schema: stateSchema },
  start,
  apply,
  clock: { ticksPerSecond: TICKS_PER_SECOND, runs, tick: step },
  status: statusOf,
  createView: () => new AtominoView(),
};
