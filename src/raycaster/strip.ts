// A strip is one column of a block's picture, stretched over one column of pixels.
import { sheetOf } from './atlas.ts';
import { detailLevel, eye, firstPixel } from './eye.ts';
import { materialOfFace } from './faces.ts';
import { faceIn, hitDepth, hitLook, levelIn, lightIn, lineIn } from './hits.ts';
import { detailOf, reductionOf } from './materials.ts';
import { FRACTION_BITS, ONE_TEXEL } from './memory.ts';
import { PICTURE_SIZE } from './scene.ts';

/** The strip about to be drawn. */
export const strip = {
  detail: 0,
  /** Which line of the sheet it shows, and where that starts in `texels`. */
  line: 0,
  source: 0,
  /** The strip's first row, and the one after its last. */
  first: 0,
  end: 0,
  /** The place along the line at the first row, and what each row adds. Both round down, to stay on the line. */
  place: 0,
  step: 0,
  rowsPerPlace: 0,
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
  strip.first = firstPixel(top, eye.rows);
  strip.end = firstPixel(top + height, eye.rows);
  strip.place = ((strip.first + 0.5 - top) * step) | 0;
  strip.step = Math.max(step | 0, 1);
  strip.rowsPerPlace = 1 / strip.step;
}

/** The solid runs of the sheet that a hit has just been stretched from. */
export function runsOf(hit: number): Uint16Array {
  return reductionOf(materialOfFace(faceIn(hitLook[hit] ?? 0)), strip.detail).runs;
}

/** The strip's first row that shows this texel or a later one. Half a unit short, so that no tie rounds into a hole. */
export function rowOf(texel: number): number {
  const rows = (((texel << FRACTION_BITS) - strip.place - 0.5) * strip.rowsPerPlace + 1) | 0;
  return Math.min(strip.first + Math.max(rows, 0), strip.end);
}
