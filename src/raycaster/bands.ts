// Draws one band of the walls, between two columns.
import { eye } from './eye.ts';
import { BAND_ROWS, FRACTION_BITS, memory, WORD } from './memory.ts';
import { ARGUMENT } from './simd/arguments.ts';
import { kernels, simd } from './simd/kernels.ts';
import { lesser } from './whole.ts';

/** The kernels draw this many columns at a time. */
export const GROUP_COLUMNS = 4;

/** The columns are those of whole groups, which may hang over the image's edge. If paired, one read serves two rows. */
export function drawBand(band: number, left: number, right: number, isPaired: boolean): void {
  const { args } = memory;
  const row = band * BAND_ROWS;
  const endOfGroups = simd.isUsable ? lesser(right, eye.columns & -GROUP_COLUMNS) : left;
  if (left < endOfGroups) {
    args[ARGUMENT.to] = (row * eye.columns + left) * WORD;
    args[ARGUMENT.end] = (row * eye.columns + endOfGroups) * WORD;
    args[ARGUMENT.source] = left * WORD;
    args[ARGUMENT.row] = row;
    args[ARGUMENT.stride] = eye.columns * WORD;
    if (isPaired) kernels.drawPairedBand();
    else kernels.drawBand();
  }
  for (let column = endOfGroups; column < right && column < eye.columns; column++) drawColumn(column, row);
}

/** This needs no kernel, so it draws every column where there are none. */
function drawColumn(column: number, firstRow: number): void {
  const { pixels, texels, sources, placesAtRowZero, steps } = memory;
  const { columns } = eye;
  const source = sources[column] ?? 0;
  const step = steps[column] ?? 0;
  let place = ((placesAtRowZero[column] ?? 0) + Math.imul(firstRow, step)) | 0;
  let pixel = firstRow * columns + column;
  for (let row = 0; row < BAND_ROWS; row++) {
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] ?? 0;
    place = (place + step) | 0;
    pixel = (pixel + columns) | 0;
  }
}
