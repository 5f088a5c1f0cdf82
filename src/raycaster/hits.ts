// What the rays have met. A hit is a number that indexes `hitDepth` and `hitLook`.
import { eye } from './eye.ts';
import { MAX_SIDE } from './scene.ts';

/** No ray crosses more cells than this in a grid of 128 x 128. */
export const MOST_LAYERS = 256;

/** Hit n is the wall that ends column n's ray. The see-through layers follow the walls. */
export const FIRST_LAYER = MAX_SIDE;
const MOST_HITS = FIRST_LAYER + MAX_SIDE * MOST_LAYERS;

/** The most columns that are drawn as one. */
export const MOST_TWINS = 3;

/** A see-through layer's twin columns are drawn as one, which may put a texel's edge this many pixels too high or low. */
const TWIN_SLACK = 1 / 3;

/** Distance along the line of sight, not along the ray: that is what keeps walls straight. */
export const hitDepth = new Float32Array(MOST_HITS);
/** Which texels a hit shows, packed into one number so that one comparison tells whether two hits show the same. */
export const hitLook = new Int32Array(MOST_HITS);

/** For each column, its layers that are still to be drawn, from near to far. */
export const layersStart = new Int32Array(MAX_SIDE);
export const layersEnd = new Int32Array(MAX_SIDE);

/** `line` is a column of the face's picture, once that has been halved in width `level` times. */
export function packLook(face: number, level: number, line: number, light: number): number {
  return (face << 20) | (level << 16) | (line << 8) | light;
}

/** Added to the look of a face that looks east or west. */
export const CROSSES_X = 1 << 19;

export const faceIn = (look: number): number => look >> 20;
export const levelIn = (look: number): number => (look >> 16) & 0x7;
export const lineIn = (look: number): number => (look >> 8) & 0xff;
export const lightIn = (look: number): number => look & 0xff;

/** A near texel is several columns wide. Those columns are twins if it is also all but the same height in each. */
export function areTwins(hit: number, other: number): boolean {
  if (hitLook[hit] !== hitLook[other]) return false;
  const depth = hitDepth[hit] ?? 0;
  return Math.abs((hitDepth[other] ?? 0) - depth) * eye.horizon <= TWIN_SLACK * depth;
}
