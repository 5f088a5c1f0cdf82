import { TURN } from '../../../lib/numbers.ts';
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
