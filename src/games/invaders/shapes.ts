import type { Standing } from '../../engine/game.ts';
import type { Box } from '../../engine/geometry.ts';
import type { Cue, Input, Phase, Setup, State } from './rules/state.ts';
import type { Palette } from './view/palettes.ts';

export interface Look {
  field: Box;
  palette: Palette;
}

export interface Status extends Standing {
  phase: Phase;
  score: number;
  level: number;
  lives: number;
  secondsLeft: number;
  seed: string | undefined;
  withBunkers: boolean;
}

export interface Invaders {
  setup: Setup;
  state: State;
  input: Input;
  cue: Cue;
  status: Status;
  look: Look;
}
