import type { Game } from '../../contract/game.ts';
import { TICKS_PER_SECOND } from './rules/field.ts';
import { apply, release, runs, tick } from './rules/play.ts';
import { start } from './rules/start.ts';
import { save } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import type { Invaders } from './types.ts';
import { InvadersView } from './view/view.ts';

export const game: Game<Invaders> = {
  save,
  start,
  apply,
  clock: { ticksPerSecond: TICKS_PER_SECOND, runs, tick, release },
  status: statusOf,
  createView: () => new InvadersView(),
};
