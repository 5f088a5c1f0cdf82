// A wall's texels run down the screen, but pixels lie in memory along rows. So walls are drawn in bands of a few
// rows, from left to right: a column's figures are read once for each band, and the writes stay in a few cache lines.
import { atlas } from './atlas.ts';
import { drawBand, GROUP_COLUMNS } from './bands.ts';
import { eye } from './eye.ts';
import { gapBottoms, gapTops } from './gaps.ts';
import { lightStrip } from './light/surfaces.ts';
import { BAND_ROWS, memory, ONE_TEXEL } from './memory.ts';
import { MAX_SIDE } from './scene.ts';
import { drawBySpans } from './spans.ts';
import { stretchHit, strip } from './strip.ts';
import { greater, lesser } from './whole.ts';

/** Where a texel is at least this many rows high, one read serves two rows. Its edge moves by up to a pixel. */
const PAIRED_TEXEL_HEIGHT = 3;

/** For each column, the wall's first row and the row after its last. */
export const wallTops = new Int32Array(MAX_SIDE);
export const wallBottoms = new Int32Array(MAX_SIDE);

/** For each group of columns: the bands that any of its walls reach into, and whether all of them may be paired. */
const MOST_GROUPS = MAX_SIDE / GROUP_COLUMNS;
const firstBands = new Int32Array(MOST_GROUPS);
const endBands = new Int32Array(MOST_GROUPS);
const isPaired = new Uint8Array(MOST_GROUPS);

/** Whole bands are drawn, with no test for where the wall ends: the floor and ceiling then cover the excess. */
export function drawWalls(): void {
  const { generation } = atlas;
  measureWalls();
  // The atlas filled up on the way, and the first columns' sheets went with it.
  if (atlas.generation !== generation) measureWalls();
  drawBySpans(firstBands, endBands, groupWalls(), drawGroups);
}

function measureWalls(): void {
  const { sources, placesAtRowZero, steps } = memory;
  for (let column = 0; column < eye.columns; column++) {
    stretchHit(column);
    if (eye.isLit) lightStrip(column, column, column);
    const gapBottom = gapBottoms[column] ?? 0;
    const top = lesser(greater(strip.first, gapTops[column] ?? 0), gapBottom);
    wallTops[column] = top;
    wallBottoms[column] = greater(lesser(strip.end, gapBottom), top);
    sources[column] = strip.source;
    placesAtRowZero[column] = strip.place - Math.imul(strip.first, strip.step);
    steps[column] = strip.step;
  }
}

/** Returns how many groups there are. */
function groupWalls(): number {
  const longestPairedStep = eye.filters ? (ONE_TEXEL / PAIRED_TEXEL_HEIGHT) | 0 : 0;
  let group = 0;
  for (let first = 0; first < eye.columns; first += GROUP_COLUMNS, group++) {
    let top = eye.rows;
    let bottom = 0;
    let longestStep = 0;
    for (let column = first; column < lesser(first + GROUP_COLUMNS, eye.columns); column++) {
      top = lesser(top, wallTops[column] ?? 0);
      bottom = greater(bottom, wallBottoms[column] ?? 0);
      longestStep = greater(longestStep, memory.steps[column] ?? 0);
    }
    firstBands[group] = top / BAND_ROWS;
    endBands[group] = (bottom + BAND_ROWS - 1) / BAND_ROWS;
    isPaired[group] = longestStep <= longestPairedStep ? 1 : 0;
  }
  return group;
}

function drawGroups(band: number, firstGroup: number, endGroup: number): void {
  let from = firstGroup;
  while (from < endGroup) {
    let to = from + 1;
    while (to < endGroup && isPaired[to] === isPaired[from]) to++;
    drawBand(band, from * GROUP_COLUMNS, to * GROUP_COLUMNS, isPaired[from] === 1);
    from = to;
  }
}
