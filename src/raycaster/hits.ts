// What the rays have met. A hit is a number that indexes the arrays below.
import { type Material, materialOf } from './materials.ts';
import { type Block, MAX_SIDE, PICTURE_SIZE, type Scene } from './scene.ts';

const KINDS = 256;

/** No ray crosses more cells than this in a grid of 128 x 128. */
export const MOST_LAYERS = 256;

/** Hit n is the wall that ends column n's ray. The see-through layers follow the walls. */
export const FIRST_LAYER = MAX_SIDE;
const MOST_HITS = FIRST_LAYER + MAX_SIDE * MOST_LAYERS;

/** Distance along the line of sight, not along the ray: that is what keeps walls straight. */
export const hitDepth = new Float32Array(MOST_HITS);
/** An index into `faces`. */
export const hitFace = new Uint16Array(MOST_HITS);
/** The column of the picture at full size, and how often to halve its width. */
export const hitColumn = new Uint8Array(MOST_HITS);
export const hitLevel = new Uint8Array(MOST_HITS);
export const hitLight = new Uint8Array(MOST_HITS);

/** For each column, its layers that are still to be drawn, from near to far. */
export const layersStart = new Int32Array(MAX_SIDE);
export const layersEnd = new Int32Array(MAX_SIDE);

/** The face of the grid's edge, which is drawn with no light and so as haze. */
export const EDGE = 0;
export const blank = materialOf(new Uint32Array(PICTURE_SIZE * PICTURE_SIZE).fill(0xff000000), true);

/** What each kind of block shows in this frame, then what each kind's jamb shows. */
export const faces: Material[] = new Array(2 * KINDS).fill(blank);
export const JAMB = KINDS;

/** For each kind of block, the sum of its traits: a ray learns them from one read. */
export const traits = new Uint8Array(KINDS);
export const IS_PANE = 1;
export const HAS_HOLES = 2;
export const HAS_JAMB = 4;

export function faceOf(hit: number): Material {
  return faces[hitFace[hit] ?? EDGE] ?? blank;
}

export function chooseFaces(scene: Scene): void {
  for (let kind = 1; kind < KINDS; kind++) {
    const block = kind <= scene.blocks.length ? scene.blocks[kind - 1] : undefined;
    if (block) chooseFace(kind, block, scene.beat);
    else forgetFace(kind);
  }
}

function chooseFace(kind: number, { frames, shape, jamb }: Block, beat: number): void {
  const picture = frames[beat % frames.length];
  const face = picture ? materialOf(picture, true) : blank;
  faces[kind] = face;
  faces[JAMB + kind] = jamb ? materialOf(jamb, true) : blank;
  traits[kind] = (shape === 'pane' ? IS_PANE : 0) | (face.hasHoles ? HAS_HOLES : 0) | (jamb ? HAS_JAMB : 0);
}

function forgetFace(kind: number): void {
  faces[kind] = blank;
  traits[kind] = 0;
}
