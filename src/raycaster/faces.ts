// What each kind of block looks like in this frame.
import { type Material, materialOf } from './materials.ts';
import { type Block, PICTURE_SIZE, type Scene } from './scene.ts';

const KINDS = 256;

/** A face is a kind of block, or JAMB plus a kind, or EDGE: the grid's edge, drawn with no light and so as haze. */
export const EDGE = 0;
export const JAMB = KINDS;

export const IS_PANE = 1;
export const HAS_HOLES = 2;
export const HAS_JAMB = 4;

const blank = materialOf(new Uint32Array(PICTURE_SIZE * PICTURE_SIZE).fill(0xff000000), true);
const faces: Material[] = new Array(2 * KINDS).fill(blank);
/** For each kind, the sum of its traits: a ray learns them without following a pointer. */
const traits = new Uint8Array(KINDS);
let kindsChosen = 0;

export function chooseFaces(scene: Scene): void {
  const kinds = Math.min(scene.blocks.length + 1, KINDS);
  for (let kind = 1; kind < kinds; kind++) {
    const block = scene.blocks[kind - 1];
    if (block) chooseFace(kind, block, scene.beat);
  }
  // A kind that the scene does not define shows blank, and not as it did in an earlier scene.
  for (let kind = kinds; kind < kindsChosen; kind++) {
    faces[kind] = blank;
    traits[kind] = 0;
  }
  kindsChosen = kinds;
}

export function materialOfFace(face: number): Material {
  return faces[face] ?? blank;
}

export function has(kind: number, trait: number): boolean {
  return ((traits[kind] ?? 0) & trait) !== 0;
}

function chooseFace(kind: number, { frames, shape, jamb }: Block, beat: number): void {
  const picture = frames[beat % frames.length];
  const face = picture ? materialOf(picture, true) : blank;
  faces[kind] = face;
  faces[JAMB + kind] = jamb ? materialOf(jamb, true) : blank;
  traits[kind] = (shape === 'pane' ? IS_PANE : 0) | (face.hasHoles ? HAS_HOLES : 0) | (jamb ? HAS_JAMB : 0);
}
