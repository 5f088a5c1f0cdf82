import { BRASS, blend, type Colour, IRON, PAPER, RUBBER, STEEL, WHITE, YELLOW } from '../paint/colours.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Material } from '../paint/trace.ts';

/** Which picture of a sprite is wanted. */
export interface FrameRequest {
  frame: number;
  frames: number;
  kids: boolean;
}

export type SpritePainter = (sheet: Sheet, request: FrameRequest) => void;

export const SIDES = [-1, 1];

export const CHROME: Material = { colour: STEEL, gloss: 0.9 };
export const CASTING: Material = { colour: IRON, gloss: 0.4, wear: 0.4 };
export const TYRE: Material = { colour: RUBBER, gloss: 0.15 };
export const BRASSWORK: Material = { colour: BRASS, gloss: 0.9 };
export const PLASTIC: Material = { colour: PAPER, gloss: 0.4, wear: 0.08 };
export const WARNING: Material = {
  colour: YELLOW,
  marking: { colour: RUBBER, where: ({ x, y }) => (x + y + 700) % 7 < 3.5 },
};

export function enamel(colour: Colour): Material {
  return { colour, gloss: 0.55 };
}

export function matt(colour: Colour): Material {
  return { colour, gloss: 0, wear: 0.35 };
}

/** Lit from within, and palest in the middle. */
export function glowing(colour: Colour, core = 0): Material {
  const marking = {
    colour: blend(colour, WHITE, 0.75),
    where: ({ x, y }: { x: number; y: number }) => x * x + y * y < core * core,
  };
  return { colour, glow: 1, wear: 0, marking };
}

/** Level bands of a second colour, each `width` wide. */
export function banded(colour: Colour, second: Colour, width: number): Material {
  return { colour, marking: { colour: second, where: ({ y }) => Math.floor(y / width) % 2 === 0 } };
}
