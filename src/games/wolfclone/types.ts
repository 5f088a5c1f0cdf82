import type { Descent, RunSetup } from './overtime/run.ts';
import type { Cue } from './rules/cues.ts';
import type { Input } from './rules/play.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Look } from './view/look.ts';

export interface WolfClone {
  mode: 'overtime' | 'campaign';
  setup: Setup | RunSetup;
  state: State;
  input: Input | Descent;
  cue: Cue;
  status: Status;
  look: Look;
}
