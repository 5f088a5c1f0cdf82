import type { Game } from '../../engine/game.ts';
import { apply, type Cue, type Input } from './rules/moves.ts';
import { type Setup, type State, start, stateSchema } from './rules/state.ts';
import { type Status, status } from './rules/status.ts';
import type { Look } from './view/scene.ts';
import { ChamberView } from './view/view.ts';

export interface AntiMatter {
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}

export const game: Game<AntiMatter> = {
  save: { version: 1, schema: stateSchema },
  start,
  apply,
  status,
  createView: () => new ChamberView(),
};
