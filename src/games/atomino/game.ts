import type { Game } from '../../contract/game.ts';
import { apply, runs, tick } from './rules/play.ts';
import { start } from './rules/start.ts';
import { save } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import { TICKS_PER_SECOND } from './rules/tuning.ts';
import type { Atomino } from './types.ts';
import { AtominoView } from './view/view.ts';

export const game: Game<Atomino> = {
  save,
  start,
  apply,
  clock: { ticksPerSecond: TICKS_PER_SECOND, runs, tick },
  status: statusOf,
  createView: () => new AtominoView(),
};
