// A wall's texels run down the screen, but pixels lie in memory along rows. So walls are drawn in bands of a few
// rows, from left to right: a column's figures are read once for each band, and the writes stay in a few cache lines.
import { atlas } from './atlas.ts';
import { drawPairedRows, drawSingleRows, strips } from './bands.ts';
import { eye } from './eye.ts';
import { gapBottoms, gapTops } from './gaps.ts';
import { lightStrip } from './light/surfaces.ts';
import { BAND_ROWS, ONE_TEXEL } from './memory.ts';
import { MAX_SIDE } from './scene.ts';
import { drawBySpans } from './spans.ts';
import { stretchHit, strip } from './strip.ts';
import { greater, lesser } from './whole.ts';

/** Where a texel is at least this many rows high, one read serves two rows. Its edge moves by up to a pixel. */
const PAIRED_TEXEL_HEIGHT = 3;

/** For each column, the wall's first row and the row after its last. */
export const wallTops = new Int32Array(MAX_SIDE);
export const wallBottoms = new Int32Array(MAX_SIDE);

const firstBands = new Int32Array(MAX_SIDE);
const endBands = new Int32Array(MAX_SIDE);
const isPaired = new Uint8Array(MAX_SIDE);
/** For each column, the next one that differs from it in being paired. */
const changesAt = new Int32Array(MAX_SIDE);

/** Whole bands are drawn, with no test for where the wall ends: the floor and ceiling then cover the excess. */
export function drawWalls(): void {
  const { generation } = atlas;
  measureWalls();
  // The atlas filled up on the way, and the first columns' sheets went with it.
  if (atlas.generation !== generation) measureWalls();
  drawBySpans(firstBands, endBands, eye.columns, drawBand);
}

function measureWalls(): void {
  const longestPairedStep = eye.filters ? (ONE_TEXEL / PAIRED_TEXEL_HEIGHT) | 0 : 0;
  let change = eye.columns;
  for (let column = eye.columns - 1; column >= 0; column--) {
    stretchHit(column);
    if (eye.isLit) lightStrip(column, column, column);
    const gapBottom = gapBottoms[column] ?? 0;
    const top = lesser(greater(strip.first, gapTops[column] ?? 0), gapBottom);
    const bottom = greater(lesser(strip.end, gapBottom), top);
    wallTops[column] = top;
    wallBottoms[column] = bottom;
    firstBands[column] = (top / BAND_ROWS) | 0;
    endBands[column] = ((bottom + BAND_ROWS - 1) / BAND_ROWS) | 0;
    strips.sources[column] = strip.source;
    strips.placesAtRowZero[column] = strip.place - Math.imul(strip.first, strip.step);
    strips.steps[column] = strip.step;
    isPaired[column] = strip.step <= longestPairedStep ? 1 : 0;
    if (column + 1 < change && isPaired[column] !== isPaired[column + 1]) change = column + 1;
    changesAt[column] = change;
  }
}

function drawBand(band: number, left: number, right: number): void {
  let from = left;
  while (from < right) {
    const to = lesser(changesAt[from] ?? right, right);
    if (isPaired[from] === 1) drawPairedRows(band, from, to);
    else drawSingleRows(band, from, to);
    from = to;
  }
}
