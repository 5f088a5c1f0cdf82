import { TURN } from '../../../lib/numbers.ts';
import type { Key } from '../level/format.ts';
import { BLUE, type Colour, RED, YELLOW } from './paint/colours.ts';
import { box, disc, polygon, type Shape } from './paint/shapes.ts';

/** What a key and its door have in common. */
export interface Lock {
  colour: Colour;
  emblem(x: number, y: number, size: number): Shape;
}

export const CIRCLE: Lock = { colour: RED, emblem: disc };

export const TRIANGLE: Lock = {
  colour: YELLOW,
  emblem: (x, y, size) => polygon(x, y + size * 0.25, size * 0.65, 3, TURN / 4),
};

export const SQUARE: Lock = {
  colour: BLUE,
  emblem: (x, y, size) => box(x - size * 0.9, y - size * 0.9, size * 1.8, size * 1.8),
};

/** The shape and colour that a key shares with its door, on the map and in the status line. Paths are about 0, 0. */
export const KEY_SIGNS: Record<Key, { path: string; colour: string }> = {
  'key-circle': { path: 'M-5 0a5 5 0 1 0 10 0A5 5 0 1 0-5 0z', colour: '#ff6b5e' },
  'key-triangle': { path: 'M0-5.5 6 5H-6z', colour: '#ffd75e' },
  'key-square': { path: 'M-4.5-4.5h9v9h-9z', colour: '#6db4ff' },
};
