import type { Game } from '../../contract/game.ts';
import { apply } from './rules/play.ts';
import { start } from './rules/start.ts';
import { save } from './rules/state.ts';
import { statusOf } from './rules/status.ts';
import type { AntiMatter } from './types.ts';
import { AntiMatterView } from './view/view.ts';

export const game: Game<AntiMatter> = {
  save,
  start,
  apply,
  status: statusOf,
  createView: () => new AntiMatterView(),
};
