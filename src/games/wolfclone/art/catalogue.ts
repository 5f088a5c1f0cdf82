// Every picture's name and what is true of it. This file paints nothing, so any thread may import it cheaply.
// Levels store these names: never rename or remove one.

/** Row by row, each pixel as `ImageData` holds it. Alpha 0 is a hole; anything else is opaque. */
export type Picture = Uint32Array;

/** The side of a texture or sprite. A sprite spans a whole block, and its bottom row rests on the floor. */
export const PICTURE_SIZE = 64;

/** The side of the gun's picture, which belongs at the bottom of the view, in the middle. */
export const GUN_SIZE = 128;

export const STYLES = ['store', 'vent', 'lab', 'greenhouse', 'foundry', 'core'] as const;
export type Style = (typeof STYLES)[number];

export interface TextureEntry {
  use: 'wall' | 'door' | 'jamb' | 'switch' | 'exit' | 'floor' | 'ceiling';
  frames: number;
  holes: boolean;
}

const WALL = { use: 'wall', frames: 1, holes: false } as const;
const MOVING_WALL = { ...WALL, frames: 8 } as const;
const OPEN_WALL = { ...WALL, holes: true } as const;
const DOOR = { ...WALL, use: 'door' } as const;
const FLOOR = { ...WALL, use: 'floor' } as const;
const CEILING = { ...WALL, use: 'ceiling' } as const;

/**
 * Each style has a plain `wall`, the same wall `worn` (for variety, or to hint at a secret), with a `sign` that bears
 * the style's number, and with an arrow to the `left` or `right`. No picture holds a word, so none needs translating.
 */
export const TEXTURES = {
  'store-wall': WALL,
  'store-worn': WALL,
  'store-sign': WALL,
  'store-left': WALL,
  'store-right': WALL,
  'store-shelves': WALL,
  'store-crates': WALL,
  'store-shutter': WALL,
  'store-floor': FLOOR,
  'store-floor-2': FLOOR,
  'store-ceiling': CEILING,

  'vent-wall': WALL,
  'vent-worn': WALL,
  'vent-sign': WALL,
  'vent-left': WALL,
  'vent-right': WALL,
  'vent-ducts': WALL,
  'vent-louvre': WALL,
  'vent-gauges': WALL,
  'vent-floor': FLOOR,
  'vent-floor-2': FLOOR,
  'vent-ceiling': CEILING,

  'lab-wall': WALL,
  'lab-worn': WALL,
  'lab-sign': WALL,
  'lab-left': WALL,
  'lab-right': WALL,
  'lab-cabinet': WALL,
  'lab-board': WALL,
  'lab-screen': WALL,
  'lab-floor': FLOOR,
  'lab-floor-2': FLOOR,
  'lab-ceiling': CEILING,

  'greenhouse-wall': WALL,
  'greenhouse-worn': WALL,
  'greenhouse-sign': WALL,
  'greenhouse-left': WALL,
  'greenhouse-right': WALL,
  'greenhouse-hedge': WALL,
  'greenhouse-glass': WALL,
  'greenhouse-planters': WALL,
  'greenhouse-floor': FLOOR,
  'greenhouse-floor-2': FLOOR,
  'greenhouse-ceiling': CEILING,

  'foundry-wall': WALL,
  'foundry-worn': WALL,
  'foundry-sign': WALL,
  'foundry-left': WALL,
  'foundry-right': WALL,
  'foundry-plates': WALL,
  'foundry-pipes': WALL,
  'foundry-ingots': WALL,
  'foundry-floor': FLOOR,
  'foundry-floor-2': FLOOR,
  'foundry-ceiling': CEILING,

  'core-wall': WALL,
  'core-worn': WALL,
  'core-sign': WALL,
  'core-left': WALL,
  'core-right': WALL,
  'core-racks': WALL,
  'core-cables': WALL,
  'core-circuit': WALL,
  'core-floor': FLOOR,
  'core-floor-2': FLOOR,
  'core-ceiling': CEILING,

  // Out of doors, at sunrise.
  'dawn-horizon': WALL,
  'dawn-grass': FLOOR,
  'dawn-path': FLOOR,
  /** Stepping on it ends the level. */
  'dawn-exit': FLOOR,
  /** Its frames are a panorama, and never take turns. */
  'dawn-sky': { ...CEILING, frames: 12 },

  // Floors that hurt.
  slag: FLOOR,
  acid: FLOOR,

  fan: { ...MOVING_WALL, holes: true },
  console: MOVING_WALL,
  tank: MOVING_WALL,
  furnace: MOVING_WALL,
  reactor: MOVING_WALL,

  window: OPEN_WALL,
  bars: OPEN_WALL,
  mesh: OPEN_WALL,
  vines: OPEN_WALL,

  door: DOOR,
  'door-barred': { ...DOOR, holes: true },
  'door-fan': { ...DOOR, frames: 8, holes: true },
  /** Opened by a switch: it has no handle, and shows a lever. */
  'door-remote': DOOR,
  // Locks and keys match by shape and colour: a red circle, a yellow triangle and a blue square.
  'door-circle': DOOR,
  'door-triangle': DOOR,
  'door-square': DOOR,
  jamb: { ...WALL, use: 'jamb' },
  'switch-off': { ...WALL, use: 'switch' },
  'switch-on': { ...WALL, use: 'switch' },
  exit: { ...WALL, use: 'exit' },
} as const satisfies Record<string, TextureEntry>;

interface SpriteEntry {
  /** A `prop` stands in the way; a `decoration` hangs overhead or lies flat. */
  use: 'prop' | 'decoration' | 'checkpoint' | 'pickup' | 'barrel' | 'effect' | 'enemy';
  frames: number;
  /** Kids mode shows another picture in its stead, with as many frames. */
  violent: boolean;
}

const PROP = { use: 'prop', frames: 1, violent: false } as const;
const DECORATION = { ...PROP, use: 'decoration' } as const;
const PICKUP = { ...PROP, use: 'pickup' } as const;
const EFFECT = { use: 'effect', violent: true } as const;
const WALK = { use: 'enemy', frames: 4, violent: true } as const;
const WINDUP = { ...WALK, frames: 2 } as const;
const ATTACK = { ...WALK, frames: 2 } as const;
const HURT = { ...WALK, frames: 1 } as const;
const DEFEAT = { ...WALK, frames: 4 } as const;
const REMAINS = { ...WALK, frames: 1 } as const;

export const SPRITES = {
  crates: PROP,
  trolley: PROP,
  pillar: PROP,
  pump: PROP,
  cone: PROP,
  desk: PROP,
  microscope: PROP,
  specimen: PROP,
  palm: PROP,
  fern: PROP,
  sunflowers: PROP,
  anvil: PROP,
  crucible: PROP,
  server: PROP,
  terminal: PROP,
  lamp: DECORATION,
  'grow-lamp': DECORATION,
  'strip-lamp': DECORATION,
  'blue-lamp': DECORATION,
  'alarm-lamp': DECORATION,
  chains: DECORATION,
  basket: DECORATION,
  puddle: DECORATION,
  scrap: DECORATION,
  'beacon-off': { ...PROP, use: 'checkpoint' },
  'beacon-on': { ...PROP, use: 'checkpoint', frames: 4 },

  'health-small': PICKUP,
  'health-large': PICKUP,
  ammo: { ...PICKUP, violent: true },
  'key-circle': PICKUP,
  'key-triangle': PICKUP,
  'key-square': PICKUP,
  /** A golden floppy disk. */
  treasure: PICKUP,
  'weapon-gun': { ...PICKUP, violent: true },
  'weapon-scatter': { ...PICKUP, violent: true },
  'weapon-arc': { ...PICKUP, violent: true },
  'weapon-charge': { ...PICKUP, violent: true },

  barrel: { use: 'barrel', frames: 1, violent: true },
  husk: { use: 'barrel', frames: 1, violent: true },
  // Effects are centred in their pictures, at eye level.
  explosion: { ...EFFECT, frames: 8 },
  puff: { ...EFFECT, frames: 3 },
  /** What the turret and the patroller fire. */
  bolt: { ...EFFECT, frames: 2 },
  /** What the Foreman fires. */
  orb: { ...EFFECT, frames: 2 },
  /** The player's slow charge in flight, and one link of an arc. */
  charge: { ...EFFECT, frames: 2 },
  spark: { ...EFFECT, frames: 2 },
  /** What a gardener repairs with. */
  drop: { ...EFFECT, frames: 1 },
  /** What shields the Foreman. */
  aura: { ...EFFECT, frames: 2 },

  'chaser-walk': WALK,
  'chaser-windup': WINDUP,
  'chaser-attack': ATTACK,
  'chaser-hurt': HURT,
  'chaser-defeat': DEFEAT,
  'chaser-remains': REMAINS,
  /** The turret stays put: its walk is a look from side to side. */
  'turret-walk': WALK,
  'turret-windup': WINDUP,
  'turret-attack': ATTACK,
  'turret-hurt': HURT,
  'turret-defeat': DEFEAT,
  'turret-remains': REMAINS,
  'patroller-walk': WALK,
  'patroller-windup': WINDUP,
  'patroller-attack': ATTACK,
  'patroller-hurt': HURT,
  'patroller-defeat': DEFEAT,
  'patroller-remains': REMAINS,
  // On its round, seen from behind, or crossing the view to the left or right.
  'patroller-away': WALK,
  'patroller-left': WALK,
  'patroller-right': WALK,
  'warden-walk': WALK,
  'warden-windup': WINDUP,
  'warden-attack': ATTACK,
  'warden-hurt': HURT,
  'warden-defeat': DEFEAT,
  'warden-remains': REMAINS,
  'warden-away': WALK,
  'warden-left': WALK,
  'warden-right': WALK,
  'gardener-walk': WALK,
  'gardener-windup': WINDUP,
  'gardener-attack': ATTACK,
  'gardener-hurt': HURT,
  'gardener-defeat': DEFEAT,
  'gardener-remains': REMAINS,
  'keg-walk': WALK,
  'keg-windup': WINDUP,
  'keg-attack': ATTACK,
  'keg-hurt': HURT,
  'keg-defeat': DEFEAT,
  'keg-remains': REMAINS,
  'lurker-walk': WALK,
  'lurker-windup': WINDUP,
  'lurker-attack': ATTACK,
  'lurker-hurt': HURT,
  'lurker-defeat': DEFEAT,
  'lurker-remains': REMAINS,
  'boss-walk': WALK,
  'boss-windup': WINDUP,
  'boss-attack': ATTACK,
  'boss-hurt': HURT,
  'boss-defeat': DEFEAT,
  'boss-remains': REMAINS,
} as const satisfies Record<string, SpriteEntry>;

/** The pictures of each weapon in the player's hands. */
export const GUNS = {
  rest: { frames: 1, violent: true },
  fire: { frames: 2, violent: true },
} as const;

export type TextureName = keyof typeof TEXTURES;
export type SpriteName = keyof typeof SPRITES;
export type GunName = keyof typeof GUNS;

export const TEXTURE_NAMES = Object.keys(TEXTURES) as TextureName[];
export const SPRITE_NAMES = Object.keys(SPRITES) as SpriteName[];
export const GUN_NAMES = Object.keys(GUNS) as GunName[];
