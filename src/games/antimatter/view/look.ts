import type { Box, Grid } from '../../../engine/geometry.ts';
import type { Stroke } from '../rules/marks.ts';
import type { Target } from '../spots.ts';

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
