// Puts the map's light on what is drawn. Walls, layers and sprites are lit as texels, which are fewer than their
// pixels, and then drawn as ever from the lit copy. Floor and ceiling are lit as pixels, once drawn.
import { eye } from '../eye.ts';
import { has, IS_PANE, JAMB } from '../faces.ts';
import { CROSSES_X, faceIn, hitDepth, hitLook, levelIn, MOST_LAYERS } from '../hits.ts';
import { COPY_PITCH, memory, SAMPLE_BYTES, SAMPLES_PER_BLOCK, TEXEL_MARGIN } from '../memory.ts';
import type { ImageSettings, Lighting } from '../scene.ts';
import { strip } from '../strip.ts';
import { line } from '../tile-row.ts';
import { type Kernels, kernels, ONE_IN_FACTOR, ONE_IN_SUM, PLACE_BITS } from './kernels.ts';

export const CAN_LIGHT = kernels !== undefined;
const { lightTexels, lightPixels } = kernels ?? ({} as Kernels);

/** A sprite has the light of this share of the way from ceiling to floor. */
export const SPRITE_SHARE = 0.75;
/** A pane is lit as at the middle of the samples on its near side. */
export const BEFORE_PANE = 0.5 / SAMPLES_PER_BLOCK;

const WORD = Int32Array.BYTES_PER_ELEMENT;
const TEXELS = memory.texels.byteOffset;
const WHOLE_SHARE = 2 ** PLACE_BITS;
const PLACES_PER_BLOCK = SAMPLES_PER_BLOCK * 2 ** PLACE_BITS;
/** The map has a margin of one sample, and a sample's light is that of its middle. */
const PLACE_OF_ZERO = 0.5 * 2 ** PLACE_BITS;
/** Along a row the map is read at least once to a sample, within these powers of two of pixels. */
const STRETCH_BITS = { least: 2, most: 6 } as const;

/** Strips are known by their rank: a layer's among its column's layers, or this. */
export const WALL = MOST_LAYERS;
/** A sheet's lit copy lies after those of the layers' lines. The walls' have been drawn by then. */
const SHEET_COPY = TEXEL_MARGIN + MOST_LAYERS * COPY_PITCH;

/** For each rank, the line that was lit last: its source, the column that last showed it, and its lit copy. */
const lastSources = new Int32Array(WALL + 1);
const lastColumns = new Int32Array(WALL + 1);
const lastCopies = new Int32Array(WALL + 1);

/** Where the next sheet stands, and the least light that it has. */
export const standing = { x: 0, y: 0, least: 0 };

export function startLighting({ ambient }: Lighting, { brightness }: ImageSettings): void {
  lastSources.fill(0);
  for (let channel = 0; channel < 3; channel++) {
    // The brightness lifts the shadows, as it does a picture's dark tones.
    const light = (((ambient >> (16 - 8 * channel)) & 0xff) / 0xff) ** (1 / brightness) * ONE_IN_SUM;
    memory.ambient[channel] = light;
    memory.ambient[channel + 4] = light;
  }
}

/** Points the strip at a lit copy of its line. Neighbouring columns that show one line of one block share a copy. */
export function lightStrip(hit: number, column: number, rank: number): void {
  const look = hitLook[hit] ?? 0;
  const { source, length } = strip;
  const isBeside = Math.abs(column - (lastColumns[rank] ?? 0)) <= (rank === 0 ? 3 : 1);
  lastColumns[rank] = column;
  if (source === lastSources[rank] && isBeside && levelIn(look) <= 1) {
    strip.source = lastCopies[rank] ?? 0;
    return;
  }
  const copy = TEXEL_MARGIN + (rank === WALL ? column : rank) * COPY_PITCH;
  lastSources[rank] = source;
  lastCopies[rank] = copy;
  strip.source = copy;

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
  const step = (WHOLE_SHARE - 1) >> (31 - Math.clz32(length));
  lightTexels(TEXELS + source * WORD, length * WORD, x, y, TEXELS + copy * WORD, step >> 1, step, 0);
  // A pair of rows that straddles the top of a wall reads the texel before the first.
  memory.texels[copy - 1] = memory.texels[copy] ?? 0;
}

/** Returns where a lit copy of the sheet starts. It is good until the next. */
export function lightSheet(sheet: number, texels: number): number {
  // What gives its own light takes no more: it reads the map's corner, which no lamp reaches.
  const takesLight = standing.least < 1;
  const x = takesLight ? (standing.x * PLACES_PER_BLOCK + PLACE_OF_ZERO) | 0 : 0;
  const y = takesLight ? (standing.y * PLACES_PER_BLOCK + PLACE_OF_ZERO) | 0 : 0;
  const least = (standing.least * ONE_IN_FACTOR) | 0;
  const share = (SPRITE_SHARE * WHOLE_SHARE) | 0;
  lightTexels(TEXELS + sheet * WORD, texels * WORD, x, y, TEXELS + SHEET_COPY * WORD, share, 0, least);
  return SHEET_COPY;
}

/** Lights these columns of the row of floor or ceiling that has just been drawn. */
export function lightSpan(left: number, right: number, isCeiling: boolean): void {
  const stepX = line.stepX * PLACES_PER_BLOCK;
  const stepY = line.stepY * PLACES_PER_BLOCK;
  const stepBits = 32 - Math.clz32(Math.max(Math.abs(stepX), Math.abs(stepY)) | 0);
  const bits = Math.min(Math.max(PLACE_BITS - stepBits, STRETCH_BITS.least), STRETCH_BITS.most);
  lightPixels(
    (line.origin + left) * WORD,
    (right - left) * WORD,
    (line.x * PLACES_PER_BLOCK + stepX * left + PLACE_OF_ZERO) | 0,
    (line.y * PLACES_PER_BLOCK + stepY * left + PLACE_OF_ZERO) | 0,
    (stepX * (1 << bits)) | 0,
    (stepY * (1 << bits)) | 0,
    bits,
    isCeiling ? SAMPLE_BYTES / 2 : 0,
  );
}
