// A block as the plan shows it from above: its own picture, shaded so that walls stand out from floors.
import { PICTURE_SIZE, type Picture } from '../../art/catalogue.ts';
import { texture } from '../../art/pictures.ts';
import { isSecret } from '../../level/blocks.ts';
import type { Block } from '../../level/format.ts';

/** For a wall, the sides that face the open; for a floor, those with a wall. */
export const SIDES = { north: 1, east: 2, south: 4, west: 8 } as const;
/** In place of a wall's sides: nothing open touches it, even at a corner. */
export const BURIED = 16;

const OPAQUE = 0xff000000;
const ROCK = 0x221a15;
const GRID_ON_ROCK = 0x4a3c33;
const HOLE = 0xff33261c;
const DOOR_FRAME = 0xff4ac8ff;
const SECRET_FRAME = 0xffff8ad6;
const FRAME_WIDTH = 5;
const DASH_LENGTH = 13;
const OUTLINE_WIDTH = 3;
const RIM_WIDTH = 7;
const SHADOW_WIDTH = 18;
const TONES = { buried: 0.09, floor: 0.66, grid: 0.48, wall: 1.08, rim: 1.45, outline: 0.15 };

/** For each picture and kind of block: its tiles by their size, and then by their sides. */
const tiles = new Map<string, Picture[][]>();

/** Finds a block's tiles of one size, which is a power of two up to that of a picture. */
export function tilesOf(block: Block, size: number): (sides: number) => Picture {
  const name = `${block.kind}/${block.picture}`;
  const bySize = tiles.get(name) ?? [];
  tiles.set(name, bySize);
  bySize[size] ??= [];
  const bySides = bySize[size];
  return (sides) => {
    bySides[sides] ??= size === PICTURE_SIZE ? paintTile(block, sides) : halved(tilesOf(block, size * 2)(sides), size);
    return bySides[sides];
  };
}

function paintTile(block: Block, sides: number): Picture {
  const [picture] = texture(block.picture) as [Picture];
  const secret = isSecret(block);
  return picture.map((texel, index) => {
    const x = index % PICTURE_SIZE;
    const y = Math.floor(index / PICTURE_SIZE);
    const colour = texel >>> 24 === 0 ? HOLE : texel;
    if (block.kind === 'floor') return toned(colour, floorTone(x, y, sides));
    if (sides === BURIED) return buried(colour, x === 0 || y === 0);
    if (block.kind === 'wall') return toned(colour, wallTone(x, y, sides));
    if (depthFrom(x, y, BURIED - 1) >= FRAME_WIDTH) return colour;
    if (!secret) return DOOR_FRAME;
    return (Math.floor(x / DASH_LENGTH) + Math.floor(y / DASH_LENGTH)) % 2 === 0 ? SECRET_FRAME : HOLE;
  });
}

/** How far a texel is from the nearest of these sides. */
function depthFrom(x: number, y: number, sides: number): number {
  const last = PICTURE_SIZE - 1;
  return Math.min(
    sides & SIDES.north ? y : last,
    sides & SIDES.east ? last - x : last,
    sides & SIDES.south ? last - y : last,
    sides & SIDES.west ? x : last,
  );
}

function floorTone(x: number, y: number, sides: number): number {
  const shadow = Math.max(0, 1 - depthFrom(x, y, sides) / SHADOW_WIDTH);
  return (x === 0 || y === 0 ? TONES.grid : TONES.floor) * (1 - shadow / 2);
}

function wallTone(x: number, y: number, sides: number): number {
  const depth = depthFrom(x, y, sides);
  if (depth < OUTLINE_WIDTH) return TONES.outline;
  return depth < RIM_WIDTH ? TONES.rim : TONES.wall;
}

/** Nearly plain, with just enough of its picture to show what has been painted there. */
function buried(colour: number, isOnGrid: boolean): number {
  return toned(colour, TONES.buried) + (isOnGrid ? GRID_ON_ROCK : ROCK);
}

function toned(colour: number, tone: number): number {
  const channel = (shift: number): number => Math.min(255, ((colour >>> shift) & 255) * tone) << shift;
  return OPAQUE | channel(0) | channel(8) | channel(16);
}

function halved(large: Picture, size: number): Picture {
  // A quarter of each channel, so that four texels add up with no carry between channels.
  const quarter = (index: number): number => ((large[index] as number) >>> 2) & 0x3f3f3f;
  return new Uint32Array(size * size).map((_, index) => {
    const top = Math.floor(index / size) * size * 4 + (index % size) * 2;
    const bottom = top + size * 2;
    return OPAQUE | (quarter(top) + quarter(top + 1) + quarter(bottom) + quarter(bottom + 1));
  });
}
