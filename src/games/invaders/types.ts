import type { Box } from '../../lib/geometry.ts';
import type { Cue } from './rules/cues.ts';
import type { Input } from './rules/play.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Answer, WeekSetup } from './rules/week.ts';
import type { Palette } from './view/palette.ts';

export interface Invaders {
  /** `main` is Classic, and `day` is one day of the working week, for practice. */
  mode: 'week' | 'main' | 'day';
  setup: Setup | WeekSetup;
  state: State;
  input: Input | Answer;
  cue: Cue;
  status: Status;
  look: Look;
}

export interface Look {
  field: Box;
  palette: Palette;
}
