// A strip is one column of a block's picture, stretched over one column of pixels.
import { sheetOf } from './atlas.ts';
import { detailLevel, eye, firstPixel } from './eye.ts';
import { materialOfFace } from './faces.ts';
import { faceIn, hitDepth, hitLook, levelIn, lightIn, lineIn } from './hits.ts';
import { detailOf, reductionOf } from './materials.ts';
import { ONE_TEXEL } from './memory.ts';
import { PICTURE_SIZE } from './scene.ts';

/** The strip about to be drawn. */
export const strip = {
  detail: 0,
  /** Which line of the sheet it shows, and where that starts in `texels`. */
  line: 0,
  source: 0,
  length: 0,
  /** The strip's first row, and the one after its last. */
  first: 0,
  end: 0,
  /** The place along the line at the first row, and what each row adds. Both round down, to stay on the line. */
  place: 0,
  step: 0,
};

/** Makes the strip the upright slice of a block that a ray has met. */
export function stretchHit(hit: number): void {
  const look = hitLook[hit] ?? 0;
  const blocksPerPixel = (hitDepth[hit] ?? 0) * eye.spread;
  const height = 1 / blocksPerPixel;
  const top = eye.horizon - (1 - eye.aboveFloor) * height;
  const levelAlong = detailLevel(PICTURE_SIZE * blocksPerPixel);
  const length = PICTURE_SIZE >> levelAlong;
  const step = (length * ONE_TEXEL - 1) * Math.min(blocksPerPixel, 1);
  strip.detail = detailOf(levelAlong, levelIn(look));
  strip.line = lineIn(look);
  strip.source = sheetOf(materialOfFace(faceIn(look)), strip.detail, lightIn(look)) + strip.line * length;
  strip.length = length;
  strip.first = firstPixel(top, eye.rows);
  strip.end = firstPixel(top + height, eye.rows);
  strip.place = ((strip.first + 0.5 - top) * step) | 0;
  strip.step = Math.max(step | 0, 1);
}

/** The rows where the strip's solid runs start and end, in pairs. */
export const runRows = new Int32Array(PICTURE_SIZE);

/**
 * Stretches a see-through hit, fills `runRows` and returns how many it holds. Done before any run is drawn, the
 * arithmetic overlaps; done between runs, each would wait for the mispredicted end of the one before.
 */
export function stretchRuns(hit: number): number {
  stretchHit(hit);
  const rows = runRows;
  const { line, first, end } = strip;
  const { runs } = reductionOf(materialOfFace(faceIn(hitLook[hit] ?? 0)), strip.detail);
  const start = runs[line] ?? 0;
  const count = (runs[line + 1] ?? 0) - start;
  const rowsPerTexel = ONE_TEXEL / strip.step;
  // Half a unit short, so that no tie rounds a row into a hole. The 1 turns rounding down into rounding up.
  const rowOfTexelZero = 1 - ((strip.place + 0.5) / ONE_TEXEL) * rowsPerTexel;
  for (let edge = 0; edge < count; edge++) {
    const row = (rowOfTexelZero + (runs[start + edge] ?? 0) * rowsPerTexel) | 0;
    rows[edge] = Math.min(first + Math.max(row, 0), end);
  }
  return count;
}
