import type { Game } from '../../contract/game.ts';
import { apply, runs, tick } from './rules/play.ts';
import { start } from './rules/start.ts';
import { save } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import type { WBrain } from './types.ts';
import { WBrainView } from './view/view.ts';

export const game: Game<WBrain> = {
  save,
  start,
  apply,
  clock: { ticksPerSecond: 1, runs, tick },
  status: statusOf,
  createView: () => new WBrainView(),
};
