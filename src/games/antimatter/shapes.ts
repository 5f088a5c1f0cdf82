import type { Box, Grid } from '../../engine/geometry.ts';
import type { Stroke } from './rules/marks.ts';
import type { Cue, Input } from './rules/moves.ts';
import type { Setup, State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Target } from './spots.ts';

export interface Look {
  grid: Grid;
  clip: Box;
  /** What lies under the finger, pointer or keyboard focus. */
  aim: Target | null;
  /** What a hint or a lesson points at. */
  pointed: Target[];
  /** The notes that a finger is still painting. */
  stroke: Stroke;
}

export interface AntiMatter {
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}
