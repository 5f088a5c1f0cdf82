import type { Box, Grid } from '../../lib/geometry.ts';
import type { Cue } from './rules/cues.ts';
import type { Stroke } from './rules/marks.ts';
import type { Input } from './rules/play.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Grade } from './rules/techniques.ts';
import type { Sketch } from './view/sketch.ts';
import type { Target } from './view/spots.ts';

export interface AntiMatter {
  /** `main` is free play, and each grade of Deduce is a mode. */
  mode: 'main' | Grade | 'journey' | 'setting';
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
  /** What a hint or a guide points at. */
  pointed: Target[];
  sketch?: Sketch;
  /** Of the journey, from 0. */
  chapter?: number;
  /** The notes that a finger is still painting. */
  stroke: Stroke;
}
