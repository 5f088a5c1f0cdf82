// What the ray-caster is given. Lengths are in blocks: cell (x, y) spans x to x + 1 and y to y + 1, with x running
// east and y south, the floor at height 0 and the ceiling at 1.

export const PICTURE_SIZE = 64;

/**
 * 64 x 64 texels, row by row, as ImageData holds them (0xAABBGGRR). Alpha 0 is a hole, and any other is opaque.
 * In a lit scene, a texel whose alpha is below 255 glows: fully if it is GLOW_STEPS below.
 * The renderer knows a picture by its identity, so make each once and never change it.
 */
export type Picture = Uint32Array;

export const GLOW_STEPS = 15;

/** A kind of block. Having holes, being animated and sliding are independent of each other and of the shape. */
export interface Block {
  /** One picture for a still block, several for an animation. */
  frames: readonly Picture[];
  /**
   * A cube fills its cell, so one that slides makes a secret door, flush with the wall.
   * A pane is a thin sheet across the middle of its cell: a door, a window, a grille.
   */
  shape: 'cube' | 'pane';
  /** Shown in place of the walls that face into this block's cell: a door's frame. It has no holes. */
  jamb?: Picture;
}

/** The ways that a block can slide. A pane lies along its way, even if it never moves. */
export const EAST = 0;
export const SOUTH = 1;
export const WEST = 2;
export const NORTH = 3;

/** A block at stage 0 is shut, and at this stage has slid right out of its cell. */
export const DOOR_STAGES = 32;

export const EMPTY = 0;

/** The row of the sky's pictures that is level with the eye. The first and last rows go on for ever. */
export const SKY_HORIZON = 48;

/** The most sprites in view at once. Any after those are left out. */
export const MAX_SPRITES = 4096;

/** A flat picture that always faces the camera. The floor and the ceiling cut off any of it that passes them. */
export interface Billboard {
  picture: Picture;
  x: number;
  y: number;
  /** Its width and height: 1 reaches from floor to ceiling. */
  size: number;
  /** The height of its lower edge above the floor. */
  elevation: number;
  /** It gives its own light, so neither distance nor shadow darkens it. */
  glows: boolean;
}

/** A picture in front of everything, such as a gun in the hand. Lengths are in heights of the image. */
export interface Overlay {
  picture: Picture;
  /** How far its middle is to the right of the image's middle. */
  right: number;
  /** How far its lower edge is below the image's lower edge. */
  down: number;
  size: number;
}

/** The longest side of a lit scene, the longest reach of a light, and the most that move. Any more are left out. */
export const MAX_LIT_SIDE = 128;
export const MAX_REACH = 6;
export const MAX_MOVING_LIGHTS = 8;

/** A kind of light. Every block without holes casts a shadow, as far as it is shut. */
export interface Lamp {
  /** As 0xRRGGBB. */
  colour: number;
  /** At the middle of its pool, up to 2. Light of 1 shows a picture about as it is. */
  strength: number;
  /** How far away it has faded to nothing. */
  reach: number;
  /** From 0 to 1: how bright and large its pool on the ceiling is, beside that on the floor. Walls get a mix. */
  upwards: number;
}

export interface MovingLight extends Lamp {
  x: number;
  y: number;
}

/** The renderer keeps its map of the light for as long as this is the same object, so make one for each level. */
export interface Lighting {
  /** The light that is everywhere, as 0xRRGGBB. */
  ambient: number;
  /** Up to 255 kinds. Unlike the rest, they must never change. */
  readonly lamps: readonly Readonly<Lamp>[];
  /** For each cell, 0 or one more than an index into `lamps`. It shines from the middle, and out of a block there. */
  sources: Uint8Array;
  moving: readonly MovingLight[];
}

/**
 * Everything is read afresh for each frame, so any of it may be changed in place between frames at no cost.
 * The grids have `width * height` cells, row by row. Past the edge of the grid there is only haze.
 */
export interface Scene {
  width: number;
  height: number;
  /** Up to 255 kinds. */
  blocks: readonly Block[];
  /** For each cell, EMPTY or one more than an index into `blocks`. */
  cells: Uint8Array;
  /** For each cell, EAST, SOUTH, WEST or NORTH. */
  ways: Uint8Array;
  /** For each cell, how far its block has slid, from 0 to DOOR_STAGES. */
  stages: Uint8Array;
  /** The pictures of floors and ceilings: at least one, and up to 256. They have no holes. */
  tiles: readonly Picture[];
  /** For each cell, an index into `tiles`. */
  floors: Uint8Array;
  ceilings: Uint8Array;
  /** A whole number that counts up. An animated block shows `frames[beat % frames.length]`. */
  beat: number;
  /** Of two sprites at one spot, the later is in front. */
  sprites: readonly Billboard[];
  /** The later is in front. */
  overlays: readonly Overlay[];
  /** The colour that things fade to with distance, as 0xRRGGBB. A change has every picture shaded anew. */
  haze: number;
  /** The distance at which things have faded half-way. About 8 suits a lit room. It may change with each frame. */
  visibility: number;
  /**
   * Pictures that join into a panorama, clockwise from the east, or none. A ceiling or a solid block whose picture is the
   * first of them shows the sky instead, which no haze, light or brightness changes.
   */
  sky: readonly Picture[];
  /** Without it, everything is evenly lit. */
  lighting: Lighting | undefined;
}

export interface Camera {
  x: number;
  y: number;
  /** In radians: 0 looks east, and a quarter turn more looks south. */
  angle: number;
  /** Between 0 and 1, and 0.5 at rest. Move it for head bob. */
  eyeHeight: number;
  /** In widths of the image: 0.5 sees 90 degrees from side to side, and 0.87 sees 60. Pixels are square. */
  focalLength: number;
}

/** The longest side of an image, and the most pixels in one. */
export const MAX_SIDE = 2560;
export const MAX_PIXELS = 2560 * 1200;

export interface ImageSettings {
  /** Whole pixels. They may change from one frame to the next. */
  width: number;
  height: number;
  /** Sharp filters distant textures so that they do not shimmer. Amiga does not, and has 12-bit colour. */
  look: 'sharp' | 'amiga';
  /** Without it, floor and ceiling are plain colours. */
  floor: boolean;
  depthCueing: boolean;
  /** 1 shows the pictures as they are, and up to about 2 lifts the dark tones for sunlight. */
  brightness: number;
}

/** The renderer's own memory, good until the next frame. It is the same object for as long as the size stays. */
export interface Image {
  width: number;
  height: number;
  pixels: Uint32Array<ArrayBuffer>;
  /** The same memory, for `new ImageData(bytes, width, height)`. */
  bytes: Uint8ClampedArray<ArrayBuffer>;
  /** False if more light has changed than one frame has time for. The next frames catch up. */
  isSettled: boolean;
}

/** An open, empty grid, to be filled in. */
export function emptyScene(width: number, height: number, blocks: readonly Block[], tiles: readonly Picture[]): Scene {
  const grid = (): Uint8Array => new Uint8Array(width * height);
  return {
    width,
    height,
    blocks,
    cells: grid(),
    ways: grid(),
    stages: grid(),
    tiles,
    floors: grid(),
    ceilings: grid(),
    beat: 0,
    sprites: [],
    overlays: [],
    haze: 0x000000,
    visibility: 8,
    sky: [],
    lighting: undefined,
  };
}
