import { clamp, mix } from '../../../../lib/numbers.ts';

/** Written as 0xRRGGBB. */
export type Colour = number;

export const BLACK = 0x08090e;
export const WHITE = 0xffffff;
export const STEEL = 0x9aa3ad;
export const IRON = 0x4a4f59;
export const RUBBER = 0x23252c;
export const RUST = 0x8a4520;
export const BRASS = 0xc9a04a;
export const WOOD = 0xb5834a;
export const PAPER = 0xefeadb;
export const RED = 0xe0362c;
export const ORANGE = 0xf08222;
export const YELLOW = 0xf7c92b;
export const GREEN = 0x45e06c;
export const CYAN = 0x4fe3f2;
export const BLUE = 0x2f7bea;
export const VIOLET = 0xb565f5;
export const PINK = 0xff86b8;
export const LAMPLIGHT = 0xfff3cf;

export const PARTY_COLOURS = [PINK, YELLOW, CYAN, GREEN, VIOLET, ORANGE];

export function redOf(colour: Colour): number {
  return colour >> 16;
}

export function greenOf(colour: Colour): number {
  return (colour >> 8) & 0xff;
}

export function blueOf(colour: Colour): number {
  return colour & 0xff;
}

/** A share below 0 or above 1 carries on past either colour. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const red = clamp(mix(redOf(from), redOf(to), share), 0, 255);
  const green = clamp(mix(greenOf(from), greenOf(to), share), 0, 255);
  const blue = clamp(mix(blueOf(from), blueOf(to), share), 0, 255);
  return (red << 16) | (green << 8) | blue;
}

/** Darker below 1, brighter above. */
export function shade(colour: Colour, brightness: number): Colour {
  return blend(0, colour, brightness);
}

/** Counts round and round a list of colours. */
export function cycle(colours: readonly Colour[], index: number): Colour {
  return colours[Math.abs(Math.floor(index)) % colours.length] ?? BLACK;
}
