import type { Box } from '../../lib/geometry.ts';
import type { Cue } from './rules/cues.ts';
import type { Input } from './rules/play.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Palette } from './view/palette.ts';

export interface Invaders {
  mode: 'main';
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}

export interface Look {
  field: Box;
  palette: Palette;
}
