import type { Box, Grid } from '../../lib/geometry.ts';
import type { Cue } from './rules/cues.ts';
import type { Input } from './rules/play.ts';
import type { Mode } from './rules/position.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { ColourSet } from './view/palette.ts';

export interface Atomino {
  mode: Mode | 'demo';
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}

export interface Look {
  colours: ColourSet;
  /** Where the title's molecule goes, while the title shows. */
  logo: Box | null;
  grid: Grid | null;
  /** The pit stands in a tall box, and lies in a wide one. */
  pit: Box | null;
  cursor: number | null;
  /** A finger is on the cursor, and hides it. */
  touching: boolean;
  /** A pause must not be time to think. */
  hidden: boolean;
}
