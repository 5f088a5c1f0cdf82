// Puts the map's light on what is drawn. Walls, layers and sprites are lit as texels, which are fewer than their
// pixels, and then drawn as ever from the lit copy. Floor and ceiling are lit as they are drawn.
import { clearShares, hazes } from '../atlas.ts';
import { eye } from '../eye.ts';
import { has, IS_PANE, JAMB } from '../faces.ts';
import { CROSSES_X, faceIn, hitDepth, hitLook, levelIn, lightIn, MOST_TWINS } from '../hits.ts';
import {
  COPY_PITCH,
  memory,
  SAMPLE_BYTES,
  SAMPLES_PER_BLOCK,
  SHARE_BITS,
  TEXEL_MARGIN,
  TEXELS_ADDRESS,
  WHOLE_SHARE,
  WORD,
} from '../memory.ts';
import type { ImageSettings, Lighting } from '../scene.ts';
import { ARGUMENT, ONE_IN_FACTOR, ONE_IN_MAP } from '../simd/arguments.ts';
import { kernels } from '../simd/kernels.ts';
import { strip } from '../strip.ts';
import type { Line } from '../tile-row.ts';
import { greater, lesser } from '../whole.ts';

/** A sprite has the light of this share of the way from ceiling to floor. */
export const SPRITE_SHARE = 0.75;
/** A pane is lit as at the middle of the samples on its near side. */
export const BEFORE_PANE = 0.5 / SAMPLES_PER_BLOCK;

const PLACES_PER_BLOCK = SAMPLES_PER_BLOCK * WHOLE_SHARE;
/** The map has a margin of one sample, and a sample's light is that of its middle. */
const PLACE_OF_ZERO = 0.5 * WHOLE_SHARE;
/** Along a row the map is read at least once to a sample, within these powers of two of pixels. */
const STRETCH_BITS = { least: 2, most: 7 } as const;

/** The line that was lit last: its source and look, the column that last showed it, and its lit copy. */
const last = { source: 0, look: 0, column: 0, copy: 0 };

/** Where the next sheet stands, and the least light that it has. */
export const standing = { x: 0, y: 0, least: 0 };

export function startLighting({ ambient }: Lighting, { brightness }: ImageSettings): void {
  last.source = 0;
  for (let channel = 0; channel < 3; channel++) {
    // The brightness lifts the shadows, as it does a picture's dark tones.
    const light = (((ambient >> (16 - 8 * channel)) & 0xff) / 0xff) ** (1 / brightness) * ONE_IN_MAP;
    memory.ambient[channel] = light;
    memory.ambient[channel + 4] = light;
  }
}

/**
 * Points the strip at a lit copy of its line, which lasts until the `slot` is used again. Neighbouring columns that
 * show one line of one block share a copy.
 */
export function lightStrip(hit: number, column: number, slot: number): void {
  const look = hitLook[hit] ?? 0;
  const isBeside = Math.abs(column - last.column) <= MOST_TWINS && levelIn(look) === 0;
  if (look !== last.look || strip.source !== last.source || !isBeside) {
    last.look = look;
    last.source = strip.source;
    last.copy = TEXEL_MARGIN + slot * COPY_PITCH;
    lightLine(hit, column, last.copy);
  }
  last.column = column;
  strip.source = last.copy;
}

function lightLine(hit: number, column: number, copy: number): void {
  const { texels, args } = memory;
  const look = hitLook[hit] ?? 0;
  const right = (column + 0.5 - eye.columns * 0.5) * eye.spread;
  const depth = hitDepth[hit] ?? 0;
  let east = (eye.forwardX - eye.forwardY * right) * depth;
  let south = (eye.forwardY + eye.forwardX * right) * depth;
  if (faceIn(look) < JAMB && has(faceIn(look), IS_PANE)) {
    if (look & CROSSES_X) east -= east > 0 ? BEFORE_PANE : -BEFORE_PANE;
    else south -= south > 0 ? BEFORE_PANE : -BEFORE_PANE;
  }
  const shareStep = (WHOLE_SHARE - 1) >> (31 - Math.clz32(strip.length));
  args[ARGUMENT.x] = (eye.x + east) * PLACES_PER_BLOCK + PLACE_OF_ZERO;
  args[ARGUMENT.y] = (eye.y + south) * PLACES_PER_BLOCK + PLACE_OF_ZERO;
  args[ARGUMENT.share] = shareStep >> 1;
  args[ARGUMENT.shareStep] = shareStep;
  args[ARGUMENT.least] = 0;
  copyLit(strip.source, copy, strip.length, lightIn(look));
  // A pair of rows that straddles the top of a wall reads the texel before the first.
  texels[copy - 1] = texels[copy] ?? 0;
}

/** Returns where a copy of the sheet starts, with the texels from `first` up to `end` lit. It is good until the next. */
export function lightSheet(sheet: number, first: number, end: number, light: number): number {
  const { args } = memory;
  // What gives its own light takes no more: it reads the map's corner, which no lamp reaches.
  const takesLight = standing.least < 1;
  args[ARGUMENT.x] = takesLight ? standing.x * PLACES_PER_BLOCK + PLACE_OF_ZERO : 0;
  args[ARGUMENT.y] = takesLight ? standing.y * PLACES_PER_BLOCK + PLACE_OF_ZERO : 0;
  args[ARGUMENT.share] = SPRITE_SHARE * WHOLE_SHARE;
  args[ARGUMENT.shareStep] = 0;
  args[ARGUMENT.least] = standing.least * ONE_IN_FACTOR;
  copyLit(sheet + first, TEXEL_MARGIN + first, end - first, light);
  last.source = 0;
  return TEXEL_MARGIN;
}

/** Tells the kernels where a row of floor or ceiling crosses the map, from this column on. */
export function aimAlongRow(line: Line, column: number): void {
  const { args } = memory;
  const stepX = line.stepX * PLACES_PER_BLOCK;
  const stepY = line.stepY * PLACES_PER_BLOCK;
  const stepBits = 32 - Math.clz32(Math.abs(stepX) | Math.abs(stepY));
  const bits = lesser(greater(SHARE_BITS - stepBits, STRETCH_BITS.least), STRETCH_BITS.most);
  args[ARGUMENT.x] = line.x * PLACES_PER_BLOCK + stepX * column + PLACE_OF_ZERO;
  args[ARGUMENT.y] = line.y * PLACES_PER_BLOCK + stepY * column + PLACE_OF_ZERO;
  args[ARGUMENT.stretchBits] = bits;
  args[ARGUMENT.stretchX] = stepX * (1 << bits);
  args[ARGUMENT.stretchY] = stepY * (1 << bits);
  args[ARGUMENT.plane] = line.isCeiling ? SAMPLE_BYTES / 2 : 0;
  setHaze(line.light);
}

function copyLit(source: number, copy: number, count: number, light: number): void {
  const { args } = memory;
  args[ARGUMENT.source] = TEXELS_ADDRESS + source * WORD;
  args[ARGUMENT.to] = TEXELS_ADDRESS + copy * WORD;
  args[ARGUMENT.end] = TEXELS_ADDRESS + (copy + count) * WORD;
  setHaze(light);
  kernels.lightTexels();
}

function setHaze(light: number): void {
  memory.args[ARGUMENT.clear] = clearShares[light] ?? 0;
  memory.args[ARGUMENT.haze] = hazes[light] ?? 0;
}
