// The inner loop of floors and ceilings. Both coordinates of a place on a tile are packed into one number,
// so that one addition moves it. For a sheet 2^b texels wide, from the top bit down:
//
//   | ignored | y: b bits | y's fraction: 11 bits | x: b bits | x's fraction: 9 bits |
//
// A mask keeps x and y. One multiplication adds a copy of x right below y, and a shift leaves the texel's index.

import { COARSEST } from './eye.ts';
import { memory } from './memory.ts';
import { greater, lesser } from './whole.ts';

const X_FRACTION_BITS = 9;
const Y_FRACTION_BITS = 11;
const INDEX_SHIFT = X_FRACTION_BITS + Y_FRACTION_BITS;
const GATHER = 1 + (1 << Y_FRACTION_BITS);

/** Added before `| 0` to round a step of either sign to the nearest. Its whole part falls off the top. */
const ROUNDING = 2 ** 32 + 0.5;

/** So few bits drift, by up to an eighth of a texel in this many steps. The place is then worked out afresh. */
const MOST_STEPS = 256;

/** The row being drawn: where it starts in `pixels`, where its column 0 is on the grid, and what each column adds. */
export const line = { origin: 0, x: 0, y: 0, stepX: 0, stepY: 0, level: 0, light: 0, isPaired: false };

/** The packed figures of the run being drawn. They need all 32 bits, which an argument would put on the heap. */
const packed = new Int32Array(3);
const PLACE = 0;
const STEP = 1;
const MASK = 2;

export function drawAcross(sheet: number, left: number, right: number): void {
  const { origin, isPaired } = line;
  const bits = COARSEST - line.level;
  if (bits === 0) {
    memory.pixels.fill(memory.texels[sheet] ?? 0, origin + left, origin + right);
    return;
  }
  const pixelsPerStep = isPaired ? 2 : 1;
  const tileX = 1 << (X_FRACTION_BITS + bits);
  const tileY = 1 << (Y_FRACTION_BITS + bits);
  const stepX = (line.stepX * pixelsPerStep * tileX + ROUNDING) | 0;
  const stepY = (line.stepY * pixelsPerStep * tileY + ROUNDING) | 0;
  const step = (Math.imul(stepY, tileX) + stepX) | 0;
  packed[STEP] = step;
  packed[MASK] = (((1 << bits) - 1) << X_FRACTION_BITS) | (((1 << bits) - 1) << (INDEX_SHIFT + bits));

  // Pairs start on even columns wherever the span does, so that they stay put as the camera moves.
  const start = isPaired ? left & ~1 : left;
  for (let from = start; from < right; from += MOST_STEPS * pixelsPerStep) {
    const to = lesser(from + MOST_STEPS * pixelsPerStep, right);
    // The place is exact in the middle of the run, and stepped back from there, which halves the drift.
    const stepsBack = (to - from) >> pixelsPerStep;
    const middle = from + stepsBack * pixelsPerStep;
    const x = ((line.x + line.stepX * middle) * tileX) & (tileX - 1);
    const y = Math.imul((line.y + line.stepY * middle) * tileY, tileX);
    packed[PLACE] = (y | x) - Math.imul(step, stepsBack);
    const end = origin + to;
    if (isPaired) drawPairs(sheet, origin + greater(from, left), end, from < left);
    else drawSingles(sheet, origin + from, end);
  }
}

function drawSingles(sheet: number, start: number, end: number): void {
  const { pixels, texels } = memory;
  const step = packed[STEP] ?? 0;
  const mask = packed[MASK] ?? 0;
  let place = packed[PLACE] ?? 0;
  for (let pixel = start; pixel < end; pixel = (pixel + 1) | 0) {
    pixels[pixel] = texels[(sheet + indexOf(place & mask)) | 0] ?? 0;
    place = (place + step) | 0;
  }
}

function drawPairs(sheet: number, start: number, end: number, startsInPair: boolean): void {
  const { pixels, texels } = memory;
  const step = packed[STEP] ?? 0;
  const mask = packed[MASK] ?? 0;
  let place = packed[PLACE] ?? 0;
  let pixel = start;
  if (startsInPair) {
    pixels[pixel++] = texels[sheet + indexOf(place & mask)] ?? 0;
    place = (place + step) | 0;
  }
  const last = (end - 1) | 0;
  for (; pixel < last; pixel = (pixel + 2) | 0) {
    const colour = texels[(sheet + indexOf(place & mask)) | 0] ?? 0;
    pixels[pixel] = colour;
    pixels[(pixel + 1) | 0] = colour;
    place = (place + step) | 0;
  }
  if (pixel < end) pixels[pixel] = texels[sheet + indexOf(place & mask)] ?? 0;
}

function indexOf(maskedPlace: number): number {
  return Math.imul(maskedPlace, GATHER) >>> INDEX_SHIFT;
}
