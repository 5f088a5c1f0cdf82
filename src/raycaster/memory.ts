import { MAX_PIXELS, MAX_SIDE } from './scene.ts';

/** Walls are drawn this many rows at a time, and the last band may hang over the image's lower edge. */
export const BAND_ROWS = 16;

/** A place along a line of texels is a whole number with this many bits below the point. */
export const FRACTION_BITS = 22;
export const ONE_TEXEL = 2 ** FRACTION_BITS;

/**
 * The two buffers of the inner loops. Each is made once at its full size, so the compiler can treat its address and
 * length as constants, and the system lends real memory only to the part that is used. A function takes them into
 * local names first: V8 does not see that they are constant if it first meets them inside a nested loop.
 * They are signed because an opaque colour is then a small integer, which no engine puts on the heap.
 */
export const memory = {
  pixels: new Int32Array(MAX_PIXELS + BAND_ROWS * MAX_SIDE),
  /** Every shaded picture, kept by atlas.ts. */
  texels: new Int32Array(6 * 2 ** 20),
} as const;
