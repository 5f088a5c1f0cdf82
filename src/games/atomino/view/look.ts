import type { Box, Grid } from '../../../engine/geometry.ts';
import type { ColourSet } from './palette.ts';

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
