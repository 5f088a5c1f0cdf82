// What is written in an empty square: its need, its clue, or the mark that sets it aside.
import { circle, stroke, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { range } from '../../../lib/numbers.ts';
import { TOP_VALUE } from '../rules/board.ts';
import { paintNumber } from './digits.ts';
import { fillDisc, fillRounded, squareBox, traceRounded } from './paint.ts';
import type { Palette } from './palette.ts';
import { CORNER, FACE, piece } from './pieces.ts';

const DOT = { radius: 7.5, gap: 21 };
const HATCH_GAP = 14;
/** By how many digits a number has. */
const NUMBER_SIZES = [0.85, 0.7, 0.52];

export interface Pencilling {
  /** A need from 0 to 3. None is a circle. */
  dots: Sprite[];
  clue(need: number): Sprite;
  hatching: Sprite;
  /** The move at which a square that is set aside will be played. */
  turn(move: number): Sprite;
}

export function createPencilling(palette: Palette): Pencilling {
  return {
    dots: range(TOP_VALUE).map((need) => piece((context) => paintDots(context, need, palette))),
    clue: madeOnDemand((context, need) => {
      fillRounded(context, squareBox(62), 15, palette.ink);
      // Wrong marks can leave a clue with less than nothing.
      if (need < 0) strokePath(context, 'M-12 0 H12', palette.rim, 7);
      else paintNumber(context, need, sizeOf(need), palette.rim);
    }),
    hatching: piece((context) => paintHatching(context, palette)),
    turn: madeOnDemand((context, move) => {
      fillRounded(context, { x: -31, y: -20, width: 62, height: 40 }, 12, palette.tray);
      paintNumber(context, move, Math.min(0.6, sizeOf(move)), palette.pencil);
    }),
  };
}

function sizeOf(number: number): number {
  return NUMBER_SIZES[String(number).length - 1] ?? 0;
}

/** The cache knows a sprite by its identity, so each number keeps its own. */
function madeOnDemand(paint: (context: Context2D, number: number) => void): (number: number) => Sprite {
  const made: Record<number, Sprite> = {};
  return (number) => {
    made[number] ??= piece((context) => paint(context, number));
    return made[number];
  };
}

function paintDots(context: Context2D, need: number, { pencil }: Palette): void {
  for (const dot of range(need)) fillDisc(context, (dot - (need - 1) / 2) * DOT.gap, 0, DOT.radius, pencil);
  if (need > 0) return;
  circle(context, 1.5 * DOT.radius);
  stroke(context, pencil, 3.5);
}

function paintHatching(context: Context2D, { pencil }: Palette): void {
  traceRounded(context, squareBox(FACE - 6), CORNER - 3);
  stroke(context, pencil, 3);
  context.clip();
  for (let x = -FACE; x <= FACE; x += HATCH_GAP) strokePath(context, `M${x - 50} 50 l100 -100`, `${pencil}90`, 3);
}
