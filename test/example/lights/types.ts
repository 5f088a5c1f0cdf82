import type { Grid } from '../../lib/geometry.ts';
import type { Input, Setup, State, Status } from './rules/play.ts';

export interface Lights {
  mode: 'main';
  setup: Setup;
  state: State;
  input: Input;
  cue: never;
  status: Status;
  look: Grid;
}
