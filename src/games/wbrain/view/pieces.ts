// Everything that is drawn on a square, in hundredths of its side.

import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { at, range, TURN } from '../../../lib/numbers.ts';
import { type Board, colOf, rowOf, type Square } from '../rules/board.ts';
import { LONGEST_CHAIN } from '../rules/techniques.ts';
import { paintNumber } from './digits.ts';
import { fillDisc, fillRounded, lit, squareBox, traceRounded, withShadow } from './paint.ts';
import { type Palette, type Shades, TILE_SHADES } from './palette.ts';

export const SQUARE = 100;
/** Shadows and rings reach beyond the square. */
const SPRITE_SIDE = 130;
export const FACE = 88;
export const CORNER = 17;
const THICKNESS = 5;
const RIBBON = 'M-36 -47 h17 v27 l-8.5 -7 -8.5 7 Z';
const FADED_INK = '#4d4a55';

/** A list holds the values 1 to 4, unless it says otherwise. */
export interface Pieces {
  well: Sprite;
  tiles: Sprite[];
  /** Their digit stands aside for a tag. */
  taggedTiles: Sprite[];
  /** On the goal card: a square still to play, and one that has been played. */
  prints: Sprite[];
  fadedPrints: Sprite[];
  /** In the combined view: the goal in an empty square, and at the corner of a tile. */
  tokens: Sprite[];
  tags: Sprite[];
  /** Lights an empty well. */
  glow: Sprite;
  /** One for each side of a square: the line round a neighbourhood, and the rim beneath it. */
  fences: Sprite[];
  fenceRims: Sprite[];
  aim: Sprite;
  hint: Sprite;
  takeBack: Sprite;
  wrong: Sprite;
  latest: Sprite;
  glint: Sprite;
  veil: Sprite;
  /** For a move that is only supposed. */
  blankTile: Sprite;
  /** On each step since the bookmark. */
  ribbon: Sprite;
  /** The steps that a What if would force, from the first. */
  chain: Sprite[];
}

export function createPieces(palette: Palette): Pieces {
  return {
    well: piece((context) => paintWell(context, palette)),
    tiles: forEachValue((context, shades, digit) => {
      paintTile(context, shades, palette);
      engraveDigit(context, shades, digit, 0, -2);
    }),
    taggedTiles: forEachValue((context, shades, digit) => {
      paintTile(context, shades, palette);
      engraveDigit(context, shades, digit, -14, 5);
    }),
    prints: forEachValue((context, shades, digit) => {
      fillRounded(context, squareBox(92), 12, shades.body);
      paintNumber(context, digit, 1.15, shades.digit);
    }),
    fadedPrints: forEachValue((context, shades, digit) => {
      fillDisc(context, 0, 0, 36, `${shades.light}55`);
      paintNumber(context, digit, 0.9, FADED_INK);
    }),
    tokens: forEachValue((context, shades, digit) => paintToken(context, shades, digit, 28)),
    tags: forEachValue((context, shades, digit) => {
      context.translate(23, -23);
      fillDisc(context, 0, 0, 24, palette.rim);
      paintToken(context, shades, digit, 21);
    }),
    glow: piece((context) => fillRounded(context, squareBox(FACE), CORNER, palette.glow)),
    fences: forEachSide(6, palette.ink),
    fenceRims: forEachSide(12, palette.rim),
    aim: piece((context) => paintRing(context, palette.ink, palette)),
    hint: piece((context) => paintPointer(context, palette)),
    takeBack: piece((context) => {
      paintRing(context, palette.ink, palette, [13, 9]);
      paintBadge(context, 'M7 0 H-7 M-1 -6 L-7 0 -1 6', palette.ink, palette);
    }),
    wrong: piece((context) => {
      paintRing(context, palette.alarm, palette);
      paintBadge(context, 'M-5.5 -5.5 L5.5 5.5 M5.5 -5.5 L-5.5 5.5', palette.alarm, palette);
    }),
    latest: piece((context) => {
      fillDisc(context, 29, 25, 6, '#00000066');
      fillDisc(context, 29, 25, 4.2, '#fffdf7');
    }),
    blankTile: piece((context) => paintTile(context, at(TILE_SHADES, 0), palette)),
    veil: piece((context) => fillRounded(context, squareBox(FACE + 8), CORNER + 3, palette.veil)),
    ribbon: piece((context) => {
      strokePath(context, RIBBON, palette.rim, 6);
      fillPath(context, RIBBON, palette.alarm);
    }),
    chain: range(LONGEST_CHAIN).map((step) =>
      piece((context) => {
        paintBadge(context, '', palette.ink, palette);
        paintNumber(context, step + 1, 0.48, palette.rim);
      }),
    ),
    glint: piece((context) => {
      fillPath(context, 'M-26 -52 q3 21 24 24 q-21 3 -24 24 q-3 -21 -24 -24 q21 -3 24 -24', '#fffef5');
    }),
  };
}

export function ofValue(sprites: Sprite[], value: number): Sprite {
  return at(sprites, value - 1);
}

export function piece(paint: Sprite['paint']): Sprite {
  return { width: SPRITE_SIDE, height: SPRITE_SIDE, paint };
}

function forEachValue(paint: (context: Context2D, shades: Shades, digit: number) => void): Sprite[] {
  return TILE_SHADES.map((shades, index) => piece((context) => paint(context, shades, index + 1)));
}

function forEachSide(width: number, colour: string): Sprite[] {
  return SIDES.map((_, side) =>
    piece((context) => {
      context.rotate((side * TURN) / SIDES.length);
      strokePath(context, 'M-50 -50 H50', colour, width);
    }),
  );
}

/** The shadow inside is cast by a thick line just outside the clip. */
function paintWell(context: Context2D, palette: Palette): void {
  fillRounded(context, squareBox(FACE, 0, 1.5), CORNER, '#ffffff38');
  fillRounded(context, squareBox(FACE), CORNER, palette.well);
  context.clip();
  withShadow(context, palette.wellShadow, 4.5, () => {
    traceRounded(context, squareBox(FACE + 22), CORNER + 11);
    context.lineWidth = 20;
    context.stroke();
  });
}

function paintTile(context: Context2D, shades: Shades, palette: Palette): void {
  const body = squareBox(FACE + 2);
  const face = { ...body, height: body.height - THICKNESS };
  withShadow(context, palette.shadow, 3.5, () => fillRounded(context, body, CORNER, shades.edge));
  fillRounded(context, face, CORNER, lit(context, face, shades.light, shades.body));
  const dish = { x: face.x + 6, y: face.y + 6, width: face.width - 12, height: face.height - 12 };
  fillRounded(context, dish, CORNER - 5, lit(context, dish, `${shades.body}cc`, `${shades.light}40`));
  strokePath(context, 'M-41 -18 V-27 Q-41 -41 -27 -41 H-8', '#ffffff8c', 2.6);
}

function engraveDigit(context: Context2D, shades: Shades, digit: number, x: number, y: number): void {
  context.translate(x, y + 1.5);
  paintNumber(context, digit, 1, `${shades.edge}80`);
  context.translate(0, -1.5);
  paintNumber(context, digit, 1, shades.digit);
}

function paintToken(context: Context2D, shades: Shades, digit: number, radius: number): void {
  fillDisc(context, 0, 0, radius, shades.body);
  paintNumber(context, digit, radius / 33, shades.digit);
}

function paintRing(context: Context2D, colour: string, palette: Palette, dashes: number[] = []): void {
  traceRounded(context, squareBox(94), CORNER + 3);
  context.lineWidth = 10;
  context.strokeStyle = palette.rim;
  context.stroke();
  context.setLineDash(dashes);
  context.lineWidth = 6;
  context.strokeStyle = colour;
  context.stroke();
  context.setLineDash([]);
}

function paintBadge(context: Context2D, sign: string, colour: string, palette: Palette): void {
  context.translate(-33, -33);
  fillDisc(context, 0, 0, 18, palette.rim);
  fillDisc(context, 0, 0, 15.5, colour);
  strokePath(context, sign, palette.rim, 4);
}

function paintPointer(context: Context2D, palette: Palette): void {
  paintRing(context, palette.ink, palette);
  paintBadge(context, 'M0 -6 Q0 0 6 0 Q0 0 0 6 Q0 0 -6 0 Q0 0 0 -6', palette.ink, palette);
}

/** Top, right, bottom and left, as steps in rows and columns. */
export const SIDES = [
  { rows: -1, cols: 0 },
  { rows: 0, cols: 1 },
  { rows: 1, cols: 0 },
  { rows: 0, cols: -1 },
];

/** The outline of some squares, as the sides that lie on it. */
export function fenceAround(board: Board, inside: readonly Square[]): { square: Square; side: number }[] {
  const isInside = (row: number, col: number): boolean =>
    inside.some((square) => rowOf(board, square) === row && colOf(board, square) === col);
  return inside.flatMap((square) =>
    SIDES.flatMap(({ rows, cols }, side) =>
      isInside(rowOf(board, square) + rows, colOf(board, square) + cols) ? [] : [{ square, side }],
    ),
  );
}
