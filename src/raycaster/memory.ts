// The two buffers that the inner loops read and write. Each is made once at its full size and never replaced, so the
// compiler treats its address and length as constants. The system lends real memory only to the part that is used.
import { MAX_PIXELS, MAX_SIDE } from './scene.ts';

/** Walls are drawn this many rows at a time, and the last band may hang over the image's lower edge. */
export const BAND_ROWS = 8;

/** A place along a line of texels is a whole number with this many bits below the point. */
export const FRACTION_BITS = 22;

/** Signed, because an opaque colour is then a small integer, which no engine puts on the heap. */
export const pixels = new Int32Array(MAX_PIXELS + BAND_ROWS * MAX_SIDE);

/** Every shaded picture, kept by atlas.ts. */
export const texels = new Int32Array(6 * 2 ** 20);
