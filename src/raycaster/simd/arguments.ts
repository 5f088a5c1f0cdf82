// A kernel's arguments are words of its memory, which is quicker than passing so many, and gives each a name.

export const ARGUMENT = {
  /** The first colour to be written, and the one after the last, as addresses in bytes. */
  to: 0,
  end: 1,
  /** The address of the texels to be read. */
  source: 2,
  /** For a row of tiles: the packed place, step and mask of tile-row.ts. */
  place: 3,
  step: 4,
  mask: 5,
  /** Where the light is read: a place on the map, in samples with SHARE_BITS below the point. */
  x: 6,
  y: 7,
  /** The share of a lit colour that gets through the haze, and the colour that is then added. */
  clear: 8,
  haze: 9,
  /** For texels: the first one's share of the way from ceiling to floor, what each adds to that, and the least light. */
  share: 10,
  shareStep: 11,
  least: 12,
  /** For a row: it reads the map after every 2^`stretchBits` pixels, this much further on, at byte `plane` of a sample. */
  stretchBits: 13,
  stretchX: 14,
  stretchY: 15,
  plane: 16,
  /** For a band of walls, whose `source` is its first column in bytes: its first row, and the bytes of a row. */
  row: 17,
  stride: 18,
} as const;

/** A packed place on a tile, once masked, times GATHER has the texel's index from this bit up. */
export const X_FRACTION_BITS = 9;
export const Y_FRACTION_BITS = 11;
export const INDEX_SHIFT = X_FRACTION_BITS + Y_FRACTION_BITS;
export const GATHER = 1 + (1 << Y_FRACTION_BITS);

/** The light that shows a picture as it is: in the map, and as a factor. */
export const ONE_IN_MAP = 256;
export const ONE_IN_FACTOR = 16_384;
/** More light than this makes nothing brighter. It leaves room for rounding below the top of a signed lane. */
export const BRIGHTEST_SUM = 875;
