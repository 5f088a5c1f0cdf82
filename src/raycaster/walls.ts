// A wall's texels run down the screen, but pixels lie in memory along rows. So walls are drawn in bands of a few
// rows, from left to right: a column's figures are read once for each band, and the writes stay in a few cache lines.
import { atlas } from './atlas.ts';
import { eye } from './eye.ts';
import { gapBottoms, gapTops } from './gaps.ts';
import { BAND_ROWS, FRACTION_BITS, memory } from './memory.ts';
import { MAX_SIDE } from './scene.ts';
import { drawBySpans } from './spans.ts';
import { stretchHit, strip } from './strip.ts';

/** For each column, the wall's first row and the row after its last. */
export const wallTops = new Int32Array(MAX_SIDE);
export const wallBottoms = new Int32Array(MAX_SIDE);

const firstBands = new Int32Array(MAX_SIDE);
const endBands = new Int32Array(MAX_SIDE);
const sources = new Int32Array(MAX_SIDE);
const placesAtRowZero = new Int32Array(MAX_SIDE);
const steps = new Int32Array(MAX_SIDE);

/** Whole bands are drawn, with no test for where the wall ends: the floor and ceiling then cover the excess. */
export function drawWalls(): void {
  const { edition } = atlas;
  measureWalls();
  // The atlas filled up on the way, and the first columns' sheets went with it.
  if (atlas.edition !== edition) measureWalls();
  drawBySpans(firstBands, endBands, eye.columns, drawBand);
}

function measureWalls(): void {
  for (let column = 0; column < eye.columns; column++) {
    stretchHit(column);
    const gapBottom = gapBottoms[column] ?? 0;
    const top = Math.min(Math.max(strip.first, gapTops[column] ?? 0), gapBottom);
    const bottom = Math.max(Math.min(strip.end, gapBottom), top);
    wallTops[column] = top;
    wallBottoms[column] = bottom;
    firstBands[column] = (top / BAND_ROWS) | 0;
    endBands[column] = ((bottom + BAND_ROWS - 1) / BAND_ROWS) | 0;
    sources[column] = strip.source;
    placesAtRowZero[column] = strip.place - Math.imul(strip.first, strip.step);
    steps[column] = strip.step;
  }
}

/** The BAND_ROWS rows are written out, as a loop over them takes twice as long. Each `| 0` spares an overflow check. */
function drawBand(band: number, left: number, right: number): void {
  const { pixels, texels } = memory;
  const stride = eye.columns;
  const row = band * BAND_ROWS;
  const origin = row * stride;
  for (let column = left; column < right; column++) {
    const source = sources[column] ?? 0;
    const step = steps[column] ?? 0;
    let place = ((placesAtRowZero[column] ?? 0) + Math.imul(row, step)) | 0;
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
