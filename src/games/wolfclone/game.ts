import type { Game } from '../../contract/game.ts';
import { apply, release, runs, tick } from './rules/play.ts';
import { start } from './rules/start.ts';
import { save } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import { TICKS_PER_SECOND } from './rules/tuning.ts';
import type { WolfClone } from './types.ts';
import { WolfCloneView } from './view/view.ts';

export const game: Game<WolfClone> = {
  save,
  start,
  apply,
  clock: { ticksPerSecond: TICKS_PER_SECOND, runs, tick, release },
  status: statusOf,
  createView: (redraw) => new WolfCloneView(redraw),
};
