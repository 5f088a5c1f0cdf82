// Puts the map's light on what is drawn. Walls, layers and sprites are lit as texels, which are fewer than their
// pixels, and then drawn as ever from the lit copy. Floor and ceiling are lit as pixels, once drawn.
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
  WHOLE_SHARE,
} from '../memory.ts';
import type { ImageSettings, Lighting } from '../scene.ts';
import { strip } from '../strip.ts';
import { line } from '../tile-row.ts';
import { greater, lesser } from '../whole.ts';
import { type Kernels, kernels, ONE_IN_FACTOR, ONE_IN_MAP } from './kernels.ts';

export const CAN_LIGHT = kernels !== undefined;
const { lightTexels, lightPixels, lightPairs } = kernels ?? ({} as Kernels);

/** A sprite has the light of this share of the way from ceiling to floor. */
export const SPRITE_SHARE = 0.75;
/** A pane is lit as at the middle of the samples on its near side. */
export const BEFORE_PANE = 0.5 / SAMPLES_PER_BLOCK;

const WORD = Int32Array.BYTES_PER_ELEMENT;
const TEXELS = memory.texels.byteOffset;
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
  const look = hitLook[hit] ?? 0;
  const { source, length } = strip;
  const right = (column + 0.5 - eye.columns * 0.5) * eye.spread;
  const depth = hitDepth[hit] ?? 0;
  let east = (eye.forwardX - eye.forwardY * right) * depth;
  let south = (eye.forwardY + eye.forwardX * right) * depth;
  if (faceIn(look) < JAMB && has(faceIn(look), IS_PANE)) {
    if (look & CROSSES_X) east -= east > 0 ? BEFORE_PANE : -BEFORE_PANE;
    else south -= south > 0 ? BEFORE_PANE : -BEFORE_PANE;
  }
  const x = ((eye.x + east) * PLACES_PER_BLOCK + PLACE_OF_ZERO) | 0;
  const y = ((eye.y + south) * PLACES_PER_BLOCK + PLACE_OF_ZERO) | 0;
  const clear = clearShares[lightIn(look)] ?? 0;
  const haze = hazes[lightIn(look)] ?? 0;
  const step = (WHOLE_SHARE - 1) >> (31 - Math.clz32(length));
  lightTexels(TEXELS + source * WORD, length * WORD, x, y, clear, haze, TEXELS + copy * WORD, step >> 1, step, 0);
  // A pair of rows that straddles the top of a wall reads the texel before the first.
  memory.texels[copy - 1] = memory.texels[copy] ?? 0;
}

/** Returns where a copy of the sheet starts, with the texels from `first` up to `end` lit. It is good until the next. */
export function lightSheet(sheet: number, first: number, end: number, light: number): number {
  // What gives its own light takes no more: it reads the map's corner, which no lamp reaches.
  const takesLight = standing.least < 1;
  const x = takesLight ? (standing.x * PLACES_PER_BLOCK + PLACE_OF_ZERO) | 0 : 0;
  const y = takesLight ? (standing.y * PLACES_PER_BLOCK + PLACE_OF_ZERO) | 0 : 0;
  const least = (standing.least * ONE_IN_FACTOR) | 0;
  const share = (SPRITE_SHARE * WHOLE_SHARE) | 0;
  last.source = 0;
  const start = TEXELS + first * WORD;
  const clear = clearShares[light] ?? 0;
  const haze = hazes[light] ?? 0;
  lightTexels(
    start + sheet * WORD,
    (end - first) * WORD,
    x,
    y,
    clear,
    haze,
    start + TEXEL_MARGIN * WORD,
    share,
    0,
    least,
  );
  return TEXEL_MARGIN;
}

/** Lights these columns of the row of floor or ceiling that has just been drawn. */
export function lightSpan(left: number, right: number, isCeiling: boolean): void {
  const { pixels } = memory;
  const stepX = line.stepX * PLACES_PER_BLOCK;
  const stepY = line.stepY * PLACES_PER_BLOCK;
  const stepBits = 32 - Math.clz32(Math.abs(stepX) | Math.abs(stepY));
  const bits = lesser(greater(SHARE_BITS - stepBits, STRETCH_BITS.least), STRETCH_BITS.most);
  // Pairs start on even columns, so a span may have to borrow the pixel before it.
  const first = line.isPaired ? left & ~1 : left;
  const pixel = line.origin + first;
  const borrowed = pixels[pixel] ?? 0;
  pixels[pixel] = pixels[line.origin + left] ?? 0;

  const bytes = (right - first) * WORD;
  const x = (line.x * PLACES_PER_BLOCK + stepX * first + PLACE_OF_ZERO) | 0;
  const y = (line.y * PLACES_PER_BLOCK + stepY * first + PLACE_OF_ZERO) | 0;
  const clear = clearShares[line.light] ?? 0;
  const haze = hazes[line.light] ?? 0;
  const stretchX = (stepX * (1 << bits)) | 0;
  const stretchY = (stepY * (1 << bits)) | 0;
  const plane = isCeiling ? SAMPLE_BYTES / 2 : 0;
  if (line.isPaired) lightPairs(pixel * WORD, bytes, x, y, clear, haze, stretchX, stretchY, bits, plane);
  else lightPixels(pixel * WORD, bytes, x, y, clear, haze, stretchX, stretchY, bits, plane);
  if (first < left) pixels[pixel] = borrowed;
}
