import { eye } from './eye.ts';
import { faceOf, hitDepth, layersEnd, layersStart } from './hits.ts';
import { reductionOf } from './materials.ts';
import { drawSolidRuns, stretchHit, strip } from './strip.ts';

/** What the next layers must lie behind. */
export const curtain = { depth: 0 };

/** In these columns, draws the see-through layers that are behind the curtain and not yet drawn, from far to near. */
export function drawLayers(left: number, right: number): void {
  for (let column = left; column < right; column++) {
    const start = layersStart[column] ?? 0;
    let end = layersEnd[column] ?? 0;
    while (end > start && (hitDepth[end - 1] ?? 0) > curtain.depth) {
      end--;
      stretchHit(end);
      drawSolidRuns(reductionOf(faceOf(end), strip.detail).runs, column, eye.columns);
    }
    layersEnd[column] = end;
  }
}
