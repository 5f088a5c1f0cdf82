import { strokePath } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import { at } from '../../../lib/numbers.ts';

/** From 0 to 9. Drawn, not set in a font, so that they are as round as the tiles on every phone. */
const DIGITS = [
  'M0 -20 C17 -20 17 20 0 20 C-17 20 -17 -20 0 -20',
  'M-9 -11 L3 -20 V20',
  'M-12 -10 C-11 -24 13 -24 12 -8 C11 1 -3 8 -12 20 H13',
  'M-11 -14 C-5 -24 12 -22 11 -10 C10 -3 4 -1 -2 -1 C6 -1 13 2 13 10 C12 23 -7 23 -12 14',
  'M6 20 V-20 L-15 9 H14',
  'M10 -20 H-8 L-10 -2 C2 -9 13 -2 13 8 C12 23 -7 23 -12 14',
  'M7 -20 C-6 -16 -12 -4 -12 8 A12 12 0 1 0 -12 7',
  'M-12 -20 H13 L-3 20',
  'M0 -2 C-15 -3 -14 -20 0 -20 C14 -20 15 -3 0 -2 C-17 -1 -17 20 0 20 C17 20 17 -1 0 -2',
  'M-7 20 C6 16 12 4 12 -8 A12 12 0 1 0 12 -7',
];
const ADVANCE = 35;

export function paintNumber(context: Context2D, number: number, size: number, colour: string): void {
  const digits = [...String(number)].map(Number);
  context.save();
  context.scale(size, size);
  context.translate((-(digits.length - 1) * ADVANCE) / 2, 0);
  for (const digit of digits) {
    strokePath(context, at(DIGITS, digit), colour, 7.5);
    context.translate(ADVANCE, 0);
  }
  context.restore();
}
