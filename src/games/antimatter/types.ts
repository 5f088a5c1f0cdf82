import type { Box, Grid } from '../../lib/geometry.ts';
import type { Cue } from './rules/cues.ts';
import type { Stroke } from './rules/marks.ts';
import type { Input } from './rules/play.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Target } from './view/spots.ts';

export interface AntiMatter {
  mode: 'main' | 'lesson' | 'setting';
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}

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
