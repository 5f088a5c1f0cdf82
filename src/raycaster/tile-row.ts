// The inner loop of floors and ceilings. Both coordinates of a place on a tile are packed into one number,
// so that one addition moves it. For a sheet 2^b texels wide, from the top bit down:
//
//   | ignored | y: b bits | y's fraction: 11 bits | x: b bits | x's fraction: 9 bits |
//
// A mask keeps x and y. One multiplication adds a copy of x right below y, and a shift leaves the texel's index.

import { COARSEST, eye } from './eye.ts';
import { aimAlongRow } from './light/surfaces.ts';
import { memory, TEXELS_ADDRESS, WORD } from './memory.ts';
import { ARGUMENT, GATHER, INDEX_SHIFT, X_FRACTION_BITS, Y_FRACTION_BITS } from './simd/arguments.ts';
import { kernels } from './simd/kernels.ts';
import { lesser } from './whole.ts';

/** Added before `| 0` to round a step of either sign to the nearest. Its whole part falls off the top. */
const ROUNDING = 2 ** 32 + 0.5;

/** So few bits drift, by up to an eighth of a texel in this many steps. The place is then worked out afresh. */
const MOST_STEPS = 256;

/** The row being drawn: where it starts in `pixels`, where its column 0 is on the grid, and what each column adds. */
export const line = {
  origin: 0,
  x: 0,
  y: 0,
  stepX: 0,
  stepY: 0,
  level: 0,
  light: 0,
  isPaired: false,
  isCeiling: false,
};

export type Line = typeof line;

export function drawAcross(sheet: number, left: number, right: number): void {
  const { pixels, args } = memory;
  const { origin, isPaired } = line;
  const bits = COARSEST - line.level;
  if (bits === 0 && !eye.isLit) {
    pixels.fill(memory.texels[sheet] ?? 0, origin + left, origin + right);
    return;
  }
  const pixelsPerStep = isPaired ? 2 : 1;
  const tileX = 1 << (X_FRACTION_BITS + bits);
  const tileY = 1 << (Y_FRACTION_BITS + bits);
  const stepX = (line.stepX * pixelsPerStep * tileX + ROUNDING) | 0;
  const stepY = (line.stepY * pixelsPerStep * tileY + ROUNDING) | 0;
  const step = (Math.imul(stepY, tileX) + stepX) | 0;
  args[ARGUMENT.source] = TEXELS_ADDRESS + sheet * WORD;
  args[ARGUMENT.step] = step;
  args[ARGUMENT.mask] = (((1 << bits) - 1) << X_FRACTION_BITS) | (((1 << bits) - 1) << (INDEX_SHIFT + bits));

  // Pairs start on even columns wherever the span does, so that they stay put as the camera moves.
  const start = isPaired ? left & ~1 : left;
  const pixelBefore = pixels[origin + start] ?? 0;
  for (let from = start; from < right; from += MOST_STEPS * pixelsPerStep) {
    const to = lesser(from + MOST_STEPS * pixelsPerStep, right);
    // The place is exact in the middle of the run, and stepped back from there, which halves the drift.
    const stepsBack = (to - from) >> pixelsPerStep;
    const middle = from + stepsBack * pixelsPerStep;
    const x = ((line.x + line.stepX * middle) * tileX) & (tileX - 1);
    const y = Math.imul((line.y + line.stepY * middle) * tileY, tileX);
    args[ARGUMENT.place] = (y | x) - Math.imul(step, stepsBack);
    args[ARGUMENT.to] = (origin + from) * WORD;
    args[ARGUMENT.end] = (origin + to) * WORD;
    if (eye.isLit) drawLit(from);
    else if (isPaired) kernels.drawPairs();
    else drawSingles(sheet, origin + from, origin + to);
  }
  if (start < left) pixels[origin + start] = pixelBefore;
}

function drawLit(firstColumn: number): void {
  aimAlongRow(line, firstColumn);
  if (line.isPaired) kernels.drawLitPairs();
  else kernels.drawLitSingles();
}

/** This needs no kernel, so it draws every row where there are none. */
function drawSingles(sheet: number, start: number, end: number): void {
  const { pixels, texels, args } = memory;
  const step = args[ARGUMENT.step] ?? 0;
  const mask = args[ARGUMENT.mask] ?? 0;
  let place = args[ARGUMENT.place] ?? 0;
  for (let pixel = start; pixel < end; pixel = (pixel + 1) | 0) {
    pixels[pixel] = texels[(sheet + (Math.imul(place & mask, GATHER) >>> INDEX_SHIFT)) | 0] ?? 0;
    place = (place + step) | 0;
  }
}
