import type { Game } from '../../engine/game.ts';
import { apply } from './rules/play.ts';
import { start } from './rules/start.ts';
import { stateSchema } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import type { AntiMatter } from './shapes.ts';
import { AntiMatterView } from './view/view.ts';

export const game: Game<AntiMatter> = {
  save: { version: 1, schema: stateSchema },
  start,
  apply,
  status: statusOf,
  createView: () => new AntiMatterView(),
};
