import type { Box } from '../../../engine/geometry.ts';
import type { Palette } from './palette.ts';

export interface Look {
  field: Box;
  palette: Palette;
}
