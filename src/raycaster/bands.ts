// The inner loops of walls. The BAND_ROWS rows are written out, as a loop over them takes twice as long,
// and each `| 0` spares an overflow check.
import { eye } from './eye.ts';
import { BAND_ROWS, FRACTION_BITS, memory } from './memory.ts';
import { MAX_SIDE } from './scene.ts';

/** For each column: where its line starts in `texels`, the place along that at row 0, and what each row adds. */
export const strips = {
  sources: new Int32Array(MAX_SIDE),
  placesAtRowZero: new Int32Array(MAX_SIDE),
  steps: new Int32Array(MAX_SIDE),
} as const;

export function drawSingleRows(band: number, left: number, right: number): void {
  const { pixels, texels } = memory;
  const { sources, placesAtRowZero, steps } = strips;
  const stride = eye.columns | 0;
  const row = (band * BAND_ROWS) | 0;
  const origin = Math.imul(row, stride);
  for (let column = left | 0; column < (right | 0); column = (column + 1) | 0) {
    const source = sources[column] as number;
    const step = steps[column] as number;
    let place = ((placesAtRowZero[column] as number) + Math.imul(row, step)) | 0;
    let pixel = (origin + column) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
  }
}

/** For a wall so near that one read can serve two rows. */
export function drawPairedRows(band: number, left: number, right: number): void {
  const { pixels, texels } = memory;
  const { sources, placesAtRowZero, steps } = strips;
  const stride = eye.columns | 0;
  const row = (band * BAND_ROWS) | 0;
  const origin = Math.imul(row, stride);
  for (let column = left | 0; column < (right | 0); column = (column + 1) | 0) {
    const source = sources[column] as number;
    const step = (steps[column] as number) << 1;
    let place = ((placesAtRowZero[column] as number) + Math.imul(row >> 1, step)) | 0;
    let pixel = (origin + column) | 0;
    let colour = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    colour = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    colour = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    colour = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    colour = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    colour = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    colour = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    place = (place + step) | 0;
    colour = texels[(source + (place >> FRACTION_BITS)) | 0] as number;
    pixels[pixel] = colour;
    pixel = (pixel + stride) | 0;
    pixels[pixel] = colour;
  }
}
