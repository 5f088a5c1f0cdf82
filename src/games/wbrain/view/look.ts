import type { Box, Grid } from '../../../engine/geometry.ts';
import type { Square } from '../rules/board.ts';

export interface Look {
  play: Grid;
  /** A play grid that is zoomed in is cut off here. */
  clip: Box;
  /** There is no card in the combined view. */
  goal: Grid | null;
  aim: Square | null;
}
