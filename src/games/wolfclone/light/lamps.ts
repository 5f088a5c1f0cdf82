// What gives light: its colour, its strength, its reach in blocks, and how much of it goes up to the ceiling.
import type { Lamp } from '../../../raycaster/scene.ts';
import type { TextureName } from '../art/catalogue.ts';
import type { ThingKind } from '../level/format.ts';
import type { CueKind } from '../rules/cues.ts';
import type { Bolt } from '../rules/state.ts';

function lamp(colour: number, strength: number, reach: number, upwards = 1): Lamp {
  return { colour, strength, reach, upwards };
}

const RED = 0xff3020;
const YELLOW = 0xffd030;
const BLUE = 0x4080ff;
const GREEN = 0x40ff80;
const CYAN = 0x50d8ff;
const VIOLET = 0xa860ff;
const FIRE = 0xff7020;
const WHITE = 0xe8f0ff;

const SIGNPOST = lamp(WHITE, 0.5, 1.6);
const FIND = lamp(YELLOW, 0.7, 1.8, 0.3);

/** A block has one light: its thing's, or else its ceiling's, or else its own. Pools of floor and sky add up. */
export const FIXED_LIGHTS: Partial<Record<ThingKind | TextureName, Lamp>> = {
  lamp: lamp(0xffc678, 1.6, 4.5, 0.65),
  'strip-lamp': lamp(0xdcf0ff, 1.4, 4.75, 0.55),
  'blue-lamp': lamp(0x5890ff, 1.9, 4.5, 0.55),
  'grow-lamp': lamp(0xff90e8, 1.6, 4.5, 0.55),
  'alarm-lamp': lamp(RED, 1.9, 4, 0.8),
  crucible: lamp(FIRE, 1.5, 3.5),
  specimen: lamp(0x40ffc0, 0.6, 2.5),
  terminal: lamp(CYAN, 0.7, 2.5, 0.6),
  server: lamp(CYAN, 0.45, 2, 0.6),
  desk: lamp(BLUE, 0.35, 2, 0.6),

  slag: lamp(FIRE, 0.36, 3.25),
  acid: lamp(0x80ff30, 0.2, 3),
  console: lamp(GREEN, 0.8, 3),
  tank: lamp(0x40ffb0, 0.75, 3.5),
  furnace: lamp(FIRE, 1.7, 4.5),
  reactor: lamp(VIOLET, 1.5, 4.5),
  'lab-screen': lamp(CYAN, 0.9, 3),
  'core-circuit': lamp(CYAN, 0.5, 2.5),
  'greenhouse-glass': lamp(0x80a8ff, 0.5, 3.5),
  'dawn-sky': lamp(0xffd8a0, 0.16, 4),

  // The way on shows itself, whatever a level's lamps do.
  door: SIGNPOST,
  'door-barred': SIGNPOST,
  'door-fan': SIGNPOST,
  'door-remote': SIGNPOST,
  'door-circle': lamp(0xff7060, 1, 2.5),
  'door-triangle': lamp(YELLOW, 0.9, 2.5),
  'door-square': lamp(0x70a0ff, 1, 2.5),
  'switch-off': lamp(0xffb080, 1, 2.5),
  'switch-on': lamp(GREEN, 0.7, 2.5),
  exit: lamp(0x90ffb0, 1.1, 3.5),
  checkpoint: lamp(GREEN, 0.6, 2.2, 0.6),
  'key-circle': lamp(RED, 1.2, 2.5, 0.5),
  'key-triangle': lamp(YELLOW, 1, 2.5, 0.5),
  'key-square': lamp(BLUE, 1.3, 2.5, 0.5),
  treasure: FIND,
  'weapon-scatter': FIND,
  'weapon-arc': FIND,
  'weapon-charge': FIND,
};

/** These have lamps painted on them. Their light is the level's ambient light, and they go dark with it. */
export const LAMP_CEILINGS: readonly TextureName[] = ['lab-ceiling', 'core-ceiling'];

/** The player's own lamp, which is turned up while the lights are off. */
export const TORCH = { on: lamp(WHITE, 0.2, 3.5), off: lamp(0xfff0d8, 0.75, 5) } as const;

export const BOLT_LIGHTS: Record<Bolt['kind'], Lamp> = {
  bolt: lamp(0xffa030, 0.9, 2.5),
  orb: lamp(VIOLET, 1.2, 3),
  charge: lamp(CYAN, 1.1, 3),
};

/** A flare fades in `seconds`. Those of one group share a light. */
export interface FlareKind extends Lamp {
  group: 'muzzle' | 'blast' | 'spark';
  seconds: number;
}

export const FLARES: Partial<Record<CueKind, FlareKind>> = {
  shot: { ...lamp(0xffc060, 0.7, 4.5), group: 'muzzle', seconds: 0.15 },
  scatter: { ...lamp(0xffb050, 0.8, 5), group: 'muzzle', seconds: 0.3 },
  arc: { ...lamp(0x80c0ff, 0.7, 4.5), group: 'muzzle', seconds: 0.3 },
  explosion: { ...lamp(0xff9838, 2, 6), group: 'blast', seconds: 0.8 },
  phase: { ...lamp(VIOLET, 2, 6), group: 'blast', seconds: 1.5 },
  jump: { ...lamp(0x80c0ff, 0.7, 3), group: 'spark', seconds: 0.35 },
  defeat: { ...lamp(0xffb050, 1, 3), group: 'spark', seconds: 0.5 },
  mend: { ...lamp(GREEN, 1, 3), group: 'spark', seconds: 0.6 },
  arrive: { ...lamp(WHITE, 1, 3), group: 'spark', seconds: 0.6 },
};

/** In kids mode nothing burns, so every flare and bolt has this colour. */
export const KIDS_COLOUR = 0xffa8e0;
