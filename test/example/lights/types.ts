import type { BaseStatus } from '../../contract/game.ts';
import type { Grid } from '../../lib/geometry.ts';
import type { State } from './rules/play.ts';

export interface Lights {
  mode: 'main';
  setup: { seed: string };
  state: State;
  input: { square: number };
  cue: never;
  status: BaseStatus & Pick<State, 'lit' | 'presses'>;
  look: Grid;
}
