import type { Cue } from './rules/play.ts';
import type { Input, Setup, State } from './state.ts';
import type { Status } from './status.ts';
import type { Look } from './view/look.ts';

export interface Atomino {
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}
