// See-through blocks. Each is drawn by the solid runs of its strip, so that no pixel is tested for a hole.
import { eye } from './eye.ts';
import { gapBottoms, gapTops } from './gaps.ts';
import { hitDepth, hitLook, layersEnd, layersStart } from './hits.ts';
import { lightStrip } from './light/surfaces.ts';
import { FRACTION_BITS, memory } from './memory.ts';
import { runRows, stretchRuns, strip } from './strip.ts';
import { greater, lesser } from './whole.ts';

/** The most columns that are drawn as one. */
const MOST_TWINS = 3;

/** What the next layers must lie behind. */
export const depthLimit = { depth: 0 };

/** In these columns, draws the layers that are beyond the depth limit and not yet drawn, from far to near. */
export function drawLayers(left: number, right: number): void {
  for (let column = left; column < right; column++) drawFarLayers(column);
  let column = left;
  while (column < right) column += drawNearestLayer(column, lesser(right - column, MOST_TWINS));
}

function drawFarLayers(column: number): void {
  const nearest = layersStart[column] ?? 0;
  let layer = (layersEnd[column] ?? 0) - 1;
  for (; layer > nearest && (hitDepth[layer] ?? 0) > depthLimit.depth; layer--) {
    drawLayer(layer, column, 1, gapTops[column] ?? 0, gapBottoms[column] ?? 0);
  }
  layersEnd[column] = layer + 1;
}

/** Draws it together with its twins, and returns how many columns that has dealt with. */
function drawNearestLayer(column: number, mostColumns: number): number {
  const layer = layersStart[column] ?? 0;
  if (layersEnd[column] === layer || (hitDepth[layer] ?? 0) <= depthLimit.depth) return 1;
  let columns = 1;
  while (columns < mostColumns && isWaitingTwin(column + columns, layer)) columns++;
  drawLayer(layer, column, columns, 0, eye.rows);
  for (let twin = column; twin < column + columns; twin++) layersEnd[twin] = layersStart[twin] ?? 0;
  return columns;
}

function isWaitingTwin(column: number, layer: number): boolean {
  const own = layersStart[column] ?? 0;
  return layersEnd[column] !== own && hitLook[own] === hitLook[layer] && hitDepth[own] === hitDepth[layer];
}

function drawLayer(layer: number, column: number, columns: number, top: number, bottom: number): void {
  const edges = stretchRuns(layer);
  if (eye.isLit && edges > 0) lightStrip(layer, column, layer - (layersStart[column] ?? 0));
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
