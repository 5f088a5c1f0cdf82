import type { Game } from '../../engine/game.ts';
import { apply } from './rules/moves.ts';
import { start, stateSchema } from './rules/state.ts';
import { status } from './rules/status.ts';
import type { AntiMatter } from './shapes.ts';
import { ChamberView } from './view/view.ts';

export const game: Game<AntiMatter> = {
  save: { version: 1, schema: stateSchema },
  start,
  apply,
  status,
  createView: () => new ChamberView(),
};
