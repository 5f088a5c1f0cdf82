// See-through blocks. Each is drawn by the solid runs of its strip, so that no pixel is tested for a hole.
import { eye } from './eye.ts';
import { gapBottoms, gapTops } from './gaps.ts';
import { areTwins, hitDepth, layersEnd, layersStart, MOST_TWINS } from './hits.ts';
import { lightStrip } from './light/surfaces.ts';
import { FRACTION_BITS, memory } from './memory.ts';
import { runRows, stretchRuns, strip } from './strip.ts';
import { greater, lesser } from './whole.ts';

/** What the next layers must lie behind. */
export const depthLimit = { depth: 0 };

/**
 * In these columns, draws the layers that are beyond the depth limit and not yet drawn. Each pass takes the farthest
 * of every column, so that neighbours come to the same block together.
 */
export function drawLayers(left: number, right: number): void {
  let from = left;
  let to = right;
  while (from < to) {
    const end = to;
    let column = from;
    from = end;
    while (column < end) {
      if (!isWaiting(column)) {
        column++;
        continue;
      }
      from = lesser(from, column);
      column += drawFarthest(column, lesser(end - column, MOST_TWINS));
      to = column;
    }
  }
}

function isWaiting(column: number): boolean {
  const layer = (layersEnd[column] ?? 0) - 1;
  return layer >= (layersStart[column] ?? 0) && (hitDepth[layer] ?? 0) > depthLimit.depth;
}

/** Draws it together with its twins, and returns how many columns that has dealt with. */
function drawFarthest(column: number, mostColumns: number): number {
  const layer = (layersEnd[column] ?? 0) - 1;
  const isNearest = layer === layersStart[column];
  let top = isNearest ? 0 : (gapTops[column] ?? 0);
  let bottom = isNearest ? eye.rows : (gapBottoms[column] ?? 0);
  let columns = 1;
  layersEnd[column] = layer;
  for (; columns < mostColumns && isWaitingTwin(column + columns, layer, isNearest); columns++) {
    const twin = column + columns;
    top = lesser(top, gapTops[twin] ?? 0);
    bottom = greater(bottom, gapBottoms[twin] ?? 0);
    layersEnd[twin] = (layersEnd[twin] ?? 0) - 1;
  }
  drawLayer(layer, column, columns, top, bottom);
  return columns;
}

/** The nearest layers that are twins were given one depth when their gap was found. */
function isWaitingTwin(column: number, layer: number, isNearest: boolean): boolean {
  const own = (layersEnd[column] ?? 0) - 1;
  if (!isWaiting(column) || !areTwins(layer, own)) return false;
  return own === layersStart[column] ? isNearest && hitDepth[own] === hitDepth[layer] : !isNearest;
}

function drawLayer(layer: number, column: number, columns: number, top: number, bottom: number): void {
  const edges = stretchRuns(layer);
  if (eye.isLit && edges > 0) lightStrip(layer, column, 0);
  const rows = runRows;
  const { source, first, step } = strip;
  const stride = eye.columns;
  for (let edge = 0; edge < edges; edge += 2) {
    const from = greater(rows[edge] ?? 0, top);
    if (from >= bottom) return;
    const to = lesser(rows[edge + 1] ?? 0, bottom);
    const start = (Math.imul(from, stride) + column) | 0;
    const end = (Math.imul(to, stride) + column) | 0;
    const place = (strip.place + Math.imul(from - first, step)) | 0;
    if (columns === 1) drawRun(start, end, source, place);
    else drawWideRun(start, end, source, place, columns - 1);
  }
}

function drawRun(start: number, end: number, source: number, firstPlace: number): void {
  const { pixels, texels } = memory;
  const { step } = strip;
  const stride = eye.columns;
  let place = firstPlace;
  for (let pixel = start; pixel < end; pixel = (pixel + stride) | 0) {
    pixels[pixel] = texels[(source + (place >> FRACTION_BITS)) | 0] ?? 0;
    place = (place + step) | 0;
  }
}

/** For two columns or three: with two, the last write repeats the second. */
function drawWideRun(start: number, end: number, source: number, firstPlace: number, toLast: number): void {
  const { pixels, texels } = memory;
  const { step } = strip;
  const stride = eye.columns;
  let place = firstPlace;
  for (let pixel = start; pixel < end; pixel = (pixel + stride) | 0) {
    const colour = texels[(source + (place >> FRACTION_BITS)) | 0] ?? 0;
    pixels[pixel] = colour;
    pixels[(pixel + 1) | 0] = colour;
    pixels[(pixel + toLast) | 0] = colour;
    place = (place + step) | 0;
  }
}
