// A strip is one line of a picture, stretched over one line of pixels.
import { sheetOf } from './atlas.ts';
import { detailLevel, eye, firstPixel } from './eye.ts';
import { faceOf, hitColumn, hitDepth, hitLevel, hitLight } from './hits.ts';
import { detailOf } from './materials.ts';
import { FRACTION_BITS, pixels, texels } from './memory.ts';
import { PICTURE_SIZE } from './scene.ts';

export const ONE_TEXEL = 2 ** FRACTION_BITS;

/** The strip about to be drawn. */
export const strip = {
  detail: 0,
  /** Which line of the sheet it shows, and where that starts in `texels`. */
  line: 0,
  source: 0,
  /** The first pixel along the strip, and the one after its last. */
  first: 0,
  end: 0,
  /** The place along the line at the first pixel, and what each pixel adds. Both round down, to stay on the line. */
  place: 0,
  step: 0,
};

/** Makes the strip the upright slice of a block that a ray has met. */
export function stretchHit(hit: number): void {
  const blocksPerPixel = (hitDepth[hit] ?? 0) / eye.focal;
  const height = 1 / blocksPerPixel;
  const top = eye.rows / 2 - (1 - eye.aboveFloor) * height;
  const levelAlong = detailLevel(PICTURE_SIZE * blocksPerPixel);
  const levelAcross = hitLevel[hit] ?? 0;
  const length = PICTURE_SIZE >> levelAlong;
  const step = (length * ONE_TEXEL - 1) * Math.min(blocksPerPixel, 1);
  strip.detail = detailOf(levelAlong, levelAcross);
  strip.line = (hitColumn[hit] ?? 0) >> levelAcross;
  strip.source = sheetOf(faceOf(hit), strip.detail, hitLight[hit] ?? 0) + strip.line * length;
  strip.first = firstPixel(top, eye.rows);
  strip.end = firstPixel(top + height, eye.rows);
  strip.place = ((strip.first + 0.5 - top) * step) | 0;
  strip.step = Math.max(step | 0, 1);
}

/**
 * Draws the strip's solid runs, so that no pixel is tested for a hole.
 * `origin` is where pixel 0 along the strip would be in `pixels`, and `stride` the distance to the next.
 */
export function drawSolidRuns(runs: Uint16Array, origin: number, stride: number): void {
  const { line, source, first, place, step } = strip;
  const count = strip.end - first;
  const pixelsPerPlace = 1 / step;
  const lastRun = runs[line + 1] ?? 0;
  for (let run = runs[line] ?? 0; run < lastRun; run += 2) {
    // Half a unit short, so that rounding never carries a pixel across the run's edge into a hole.
    const from = Math.max(Math.ceil((((runs[run] ?? 0) << FRACTION_BITS) - place - 0.5) * pixelsPerPlace) | 0, 0);
    const to = Math.min(Math.ceil((((runs[run + 1] ?? 0) << FRACTION_BITS) - place - 0.5) * pixelsPerPlace) | 0, count);
    let at = (place + Math.imul(from, step)) | 0;
    let pixel = origin + (first + from) * stride;
    for (let left = to - from; left > 0; left--) {
      pixels[pixel] = texels[(source + (at >> FRACTION_BITS)) | 0] ?? 0;
      pixel = (pixel + stride) | 0;
      at = (at + step) | 0;
    }
  }
}
