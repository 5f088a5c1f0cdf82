// The nearest see-through layer of a column often starts and ends solid, as a window has a lintel and a sill.
// Knowing the gap between the two saves drawing what they will cover.
import { eye } from './eye.ts';
import { areTwins, hitDepth, layersEnd, layersStart } from './hits.ts';
import { MAX_SIDE } from './scene.ts';
import { runRows, stretchRuns, strip } from './strip.ts';
import { greater } from './whole.ts';

/** For each column, the rows that its nearest layer spans. Above and below are only ceiling and floor. */
export const layerTops = new Int32Array(MAX_SIDE);
export const layerBottoms = new Int32Array(MAX_SIDE);

/** For each column, the rows from that layer's first hole to its last. Whatever is behind it shows only there. */
export const gapTops = new Int32Array(MAX_SIDE);
export const gapBottoms = new Int32Array(MAX_SIDE);

export function findGaps(hasLayers: boolean): void {
  gapTops.fill(0, 0, eye.columns);
  gapBottoms.fill(eye.rows, 0, eye.columns);
  if (!hasLayers) return;
  layerTops.fill(0, 0, eye.columns);
  layerBottoms.fill(eye.rows, 0, eye.columns);
  let column = 0;
  while (column < eye.columns) {
    column = isLayered(column) ? findGapOfTwins(column) : column + 1;
  }
}

function isLayered(column: number): boolean {
  return (layersStart[column] ?? 0) < (layersEnd[column] ?? 0);
}

/** Returns the first column that is not a twin. Twins take the first one's depth, so that they are drawn as one. */
function findGapOfTwins(firstColumn: number): number {
  const layer = layersStart[firstColumn] ?? 0;
  const edges = stretchRuns(layer);
  const { first, end } = strip;
  const top = edges > 0 && runRows[0] === first ? (runRows[1] ?? 0) : first;
  const bottom = edges > 0 && runRows[edges - 1] === end ? (runRows[edges - 2] ?? 0) : end;
  let column = firstColumn;
  do {
    hitDepth[layersStart[column] ?? 0] = hitDepth[layer] ?? 0;
    layerTops[column] = first;
    layerBottoms[column] = end;
    gapTops[column] = top;
    gapBottoms[column] = greater(bottom, top);
    column++;
  } while (column < eye.columns && isLayered(column) && areTwins(layer, layersStart[column] ?? 0));
  return column;
}
