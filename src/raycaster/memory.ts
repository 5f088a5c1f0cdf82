import { MAX_LIT_SIDE, MAX_PIXELS, MAX_SIDE, PICTURE_SIZE } from './scene.ts';

/** Walls are drawn this many rows at a time, and the last band may hang over the image's lower edge. */
export const BAND_ROWS = 16;

/** A place along a line of texels is a whole number with this many bits below the point. */
export const FRACTION_BITS = 22;
export const ONE_TEXEL = 2 ** FRACTION_BITS;

/** The kernels count a share, and a place within a sample, in this many bits. */
export const SHARE_BITS = 15;
export const WHOLE_SHARE = 2 ** SHARE_BITS;

/** The light map has this many samples along a block, and a margin of one all round. */
export const SAMPLES_PER_BLOCK = 4;
export const MAP_SIDE = MAX_LIT_SIDE * SAMPLES_PER_BLOCK + 2;
/** Red, green, blue and a spare, of 16 bits each: on the floor, and then on the ceiling. */
export const SAMPLE_BYTES = 16;

/** A wall's band may read past its line, by at most as many texels as a place can count. */
export const TEXEL_MARGIN = 2 ** (32 - FRACTION_BITS);
/** Between the first margin and the atlas, `texels` has room for a lit copy of one line for each column. */
export const COPY_PITCH = PICTURE_SIZE + 4;
export const ATLAS_START = TEXEL_MARGIN + MAX_SIDE * COPY_PITCH;

export const WORD = Int32Array.BYTES_PER_ELEMENT;
const PIXELS = MAX_PIXELS + BAND_ROWS * MAX_SIDE;
const TEXELS = 5 * 2 ** 20;
export const TEXELS_ADDRESS = PIXELS * WORD;
const MAP_START = (PIXELS + TEXELS) * WORD;
const MAP_BYTES = MAP_SIDE ** 2 * SAMPLE_BYTES;
const ARGUMENTS_START = MAP_START + MAP_BYTES + SAMPLE_BYTES;
const MOST_ARGUMENTS = 32;
const STRIPS_START = ARGUMENTS_START + MOST_ARGUMENTS * WORD;
const STRIPS_BYTES = MAX_SIDE * WORD;
const PAGE_BYTES = 2 ** 16;
const PAGES = Math.ceil((STRIPS_START + 3 * STRIPS_BYTES) / PAGE_BYTES);

/** The kernels in simd/ can reach no other memory than this. */
export const wasmMemory = globalThis.WebAssembly && new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
const buffer = wasmMemory?.buffer ?? new ArrayBuffer(PAGES * PAGE_BYTES);

/**
 * The buffers of the inner loops. Each is made once at its full size, so the compiler can treat its address and
 * length as constants, and the system lends real memory only to the part that is used. A function takes them into
 * local names first: V8 does not see that they are constant if it first meets them inside a nested loop.
 * They are signed because an opaque colour is then a small integer, which no engine puts on the heap.
 */
export const memory = {
  pixels: new Int32Array(buffer, 0, PIXELS),
  /** Every shaded picture, kept by atlas.ts. */
  texels: new Int32Array(buffer, TEXELS_ADDRESS, TEXELS),
  /** The sum of all lights, kept by light/map.ts, and the one sample that is added to it everywhere. */
  map: new Int32Array(buffer, MAP_START, MAP_BYTES / WORD),
  ambient: new Int16Array(buffer, MAP_START + MAP_BYTES, SAMPLE_BYTES / Int16Array.BYTES_PER_ELEMENT),
  /** See simd/arguments.ts. */
  args: new Int32Array(buffer, ARGUMENTS_START, MOST_ARGUMENTS),
  /** For each column's wall: where its line starts in `texels`, the place along that at row 0, and what each row adds. */
  sources: new Int32Array(buffer, STRIPS_START, MAX_SIDE),
  placesAtRowZero: new Int32Array(buffer, STRIPS_START + STRIPS_BYTES, MAX_SIDE),
  steps: new Int32Array(buffer, STRIPS_START + 2 * STRIPS_BYTES, MAX_SIDE),
} as const;
