import type { Game } from '../../contract/game.ts';
import { apply, save, start, status } from './rules/play.ts';
import type { Lights } from './types.ts';
import { view } from './view/view.ts';

export const game: Game<Lights> = { save, start, apply, status, createView: () => view };
