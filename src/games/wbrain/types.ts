import type { Box, Grid } from '../../lib/geometry.ts';
import type { Square } from './rules/board.ts';
import type { Cue } from './rules/cues.ts';
import type { Input } from './rules/play.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import type { Decision } from './rules/tally.ts';

export interface WBrain {
  mode: 'main' | 'journey';
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}

export interface Look {
  play: Grid;
  /** A play grid that is zoomed in is cut off here. */
  clip: Box;
  /** There is no card in the combined view. */
  goal: Grid | null;
  aim: Square | null;
  /** What a tap on a square does. */
  tool: Decision['action'];
}
