import type { Cue, Input } from './rules/play.ts';
import type { Setup, State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Look } from './view/view.ts';

export interface WBrain {
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}
