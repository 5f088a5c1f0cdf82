import { range } from '../lib/numbers.ts';
import { glowOf, isHole, opaque, withAlpha } from './colours.ts';
import { COARSEST, TO_BE_LIT } from './eye.ts';
import { PICTURE_SIZE, type Picture } from './scene.ts';

const LEVELS = COARSEST + 1;

/** A reduced texel is solid if this much of it was. Less than half, so that thin bars last into the distance. */
export const LEAST_COVER = 3 / 8;

/** A picture cut into the lines that it is drawn along: columns for a wall, rows for anything else. */
export interface Material {
  picture: Picture;
  inColumns: boolean;
  hasHoles: boolean;
  /** For each column of the picture, how many levels of detail show it without a hole, from the finest on. */
  solidLevels: Uint8Array;
  /** By detail, each made on first use. */
  reductions: (Reduction | undefined)[];
  /** By detail and light, where the atlas holds that sheet, or 0. */
  sheets: Int32Array;
  /** The atlas's edition that `sheets` refers to. */
  generation: number;
}

export interface Reduction {
  /** Line after line. A hole is 0. */
  texels: Int32Array;
  /** The solid runs of line n are pairs of start and end, from `runs[runs[n]]` up to `runs[runs[n + 1]]`. */
  runs: Uint16Array;
  /** Before the first of these texels, and from the second on, there are only holes. */
  firstSolid: number;
  endOfSolid: number;
}

/** A picture is halved along its lines and across them separately, so a wall seen at a slant keeps its height crisp. */
export function detailOf(levelAlong: number, levelAcross: number): number {
  return levelAlong * LEVELS + levelAcross;
}

const cutInColumns = new WeakMap<Picture, Material>();
const cutInRows = new WeakMap<Picture, Material>();

export function materialOf(picture: Picture, inColumns: boolean): Material {
  const known = inColumns ? cutInColumns : cutInRows;
  let material = known.get(picture);
  if (!material) {
    material = createMaterial(picture, inColumns);
    known.set(picture, material);
  }
  return material;
}

export function reductionOf(material: Material, detail: number): Reduction {
  return material.reductions[detail] ?? reduce(material, detail);
}

function createMaterial(picture: Picture, inColumns: boolean): Material {
  const isSolid = range(PICTURE_SIZE).map(() => true);
  for (let index = 0; index < picture.length; index++) {
    if (isHole(picture[index] ?? 0)) isSolid[index % PICTURE_SIZE] = false;
  }
  return {
    picture,
    inColumns,
    hasHoles: isSolid.includes(false),
    solidLevels: Uint8Array.from(isSolid, (_, column) => countSolidLevels(isSolid, column)),
    reductions: new Array(LEVELS * LEVELS).fill(undefined),
    sheets: new Int32Array(LEVELS * LEVELS * (TO_BE_LIT + 1)),
    generation: 0,
  };
}

function countSolidLevels(isSolid: boolean[], column: number): number {
  for (let level = 0; level < LEVELS; level++) {
    const first = (column >> level) << level;
    const merged = isSolid.slice(first, first + (1 << level));
    if (merged.filter(Boolean).length < merged.length * LEAST_COVER) return level;
  }
  return LEVELS;
}

function reduce(material: Material, detail: number): Reduction {
  const along = 1 << Math.floor(detail / LEVELS);
  const across = 1 << (detail % LEVELS);
  const length = PICTURE_SIZE / along;
  const lines = PICTURE_SIZE / across;
  const texels = new Int32Array(lines * length);
  for (let line = 0; line < lines; line++) {
    for (let place = 0; place < length; place++) {
      texels[line * length + place] = material.inColumns
        ? average(material.picture, line * across, place * along, across, along)
        : average(material.picture, place * along, line * across, along, across);
    }
  }
  const firstSolid = Math.max(texels.findIndex(Boolean), 0);
  const endOfSolid = texels.findLastIndex(Boolean) + 1;
  const reduction = { texels, runs: solidRuns(texels, lines, length), firstSolid, endOfSolid };
  material.reductions[detail] = reduction;
  return reduction;
}

function average(picture: Picture, left: number, top: number, width: number, height: number): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  let glow = 0;
  let solid = 0;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const texel = picture[y * PICTURE_SIZE + x] ?? 0;
      if (isHole(texel)) continue;
      red += texel & 0xff;
      green += (texel >> 8) & 0xff;
      blue += (texel >> 16) & 0xff;
      glow += glowOf(texel);
      solid++;
    }
  }
  if (solid < width * height * LEAST_COVER) return 0;
  const colour = opaque(Math.round(red / solid), Math.round(green / solid), Math.round(blue / solid));
  // Rounded up, so that a pair of eyes lasts into the distance.
  return withAlpha(colour, 0xff - Math.ceil(glow / solid));
}

function solidRuns(texels: Int32Array, lines: number, length: number): Uint16Array {
  const runs = new Array<number>(lines + 1).fill(0);
  for (let line = 0; line < lines; line++) {
    runs[line] = runs.length;
    let wasSolid = false;
    for (let place = 0; place <= length; place++) {
      const isSolid = place < length && texels[line * length + place] !== 0;
      if (isSolid !== wasSolid) runs.push(place);
      wasSolid = isSolid;
    }
  }
  runs[lines] = runs.length;
  return Uint16Array.from(runs);
}
