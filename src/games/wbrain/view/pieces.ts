// Everything that is drawn on a square, in hundredths of its side.

import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Brush, Sprite } from '../../../engine/sprites.ts';
import { at, TURN } from '../../../lib/numbers.ts';
import { SIDES } from './fence.ts';
import { fillDisc, fillRounded, lit, squareBox, traceRounded, withShadow } from './paint.ts';
import { GLAZES, type Glaze, type Palette } from './palette.ts';

export const SQUARE = 100;
/** Shadows and rings reach beyond the square. */
const SPRITE_SIDE = 130;
const FACE = 88;
const CORNER = 17;
const THICKNESS = 5;
const FADED_INK = '#4d4a55';

/** Drawn, not set in a font, so that they are as round as the tiles on every phone. */
const DIGITS = [
  'M-9 -11 L3 -20 V20',
  'M-12 -10 C-11 -24 13 -24 12 -8 C11 1 -3 8 -12 20 H13',
  'M-11 -14 C-5 -24 12 -22 11 -10 C10 -3 4 -1 -2 -1 C6 -1 13 2 13 10 C12 23 -7 23 -12 14',
  'M6 20 V-20 L-15 9 H14',
];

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
}

export function createPieces(palette: Palette): Pieces {
  return {
    well: piece((brush) => paintWell(brush, palette)),
    tiles: forEachValue((brush, glaze, digit) => {
      paintTile(brush, glaze, palette);
      engraveDigit(brush, glaze, digit, 0, -2);
    }),
    taggedTiles: forEachValue((brush, glaze, digit) => {
      paintTile(brush, glaze, palette);
      engraveDigit(brush, glaze, digit, -14, 5);
    }),
    prints: forEachValue((brush, glaze, digit) => {
      fillRounded(brush, squareBox(92), 12, glaze.body);
      paintDigit(brush, digit, 1.15, glaze.digit);
    }),
    fadedPrints: forEachValue((brush, glaze, digit) => {
      fillDisc(brush, 0, 0, 36, `${glaze.light}55`);
      paintDigit(brush, digit, 0.9, FADED_INK);
    }),
    tokens: forEachValue((brush, glaze, digit) => paintToken(brush, glaze, digit, 28)),
    tags: forEachValue((brush, glaze, digit) => {
      brush.translate(23, -23);
      fillDisc(brush, 0, 0, 24, palette.rim);
      paintToken(brush, glaze, digit, 21);
    }),
    glow: piece((brush) => fillRounded(brush, squareBox(FACE), CORNER, palette.glow)),
    fences: forEachSide(6, palette.ink),
    fenceRims: forEachSide(12, palette.rim),
    aim: piece((brush) => paintRing(brush, palette.ink, palette)),
    hint: piece((brush) => paintPointer(brush, palette)),
    takeBack: piece((brush) => {
      paintRing(brush, palette.ink, palette, [13, 9]);
      paintBadge(brush, 'M7 0 H-7 M-1 -6 L-7 0 -1 6', palette.ink, palette);
    }),
    wrong: piece((brush) => {
      paintRing(brush, palette.alarm, palette);
      paintBadge(brush, 'M-5.5 -5.5 L5.5 5.5 M5.5 -5.5 L-5.5 5.5', palette.alarm, palette);
    }),
    latest: piece((brush) => {
      fillDisc(brush, 29, 25, 6, '#00000066');
      fillDisc(brush, 29, 25, 4.2, '#fffdf7');
    }),
    glint: piece((brush) => {
      fillPath(brush, 'M-26 -52 q3 21 24 24 q-21 3 -24 24 q-3 -21 -24 -24 q21 -3 24 -24', '#fffef5');
    }),
  };
}

export function ofValue(sprites: Sprite[], value: number): Sprite {
  return at(sprites, value - 1);
}

function piece(paint: Sprite['paint']): Sprite {
  return { width: SPRITE_SIDE, height: SPRITE_SIDE, paint };
}

function forEachValue(paint: (brush: Brush, glaze: Glaze, digit: string) => void): Sprite[] {
  return GLAZES.map((glaze, index) => piece((brush) => paint(brush, glaze, at(DIGITS, index))));
}

function forEachSide(width: number, colour: string): Sprite[] {
  return SIDES.map((_, side) =>
    piece((brush) => {
      brush.rotate((side * TURN) / SIDES.length);
      strokePath(brush, 'M-50 -50 H50', colour, width);
    }),
  );
}

function paintDigit(brush: Brush, digit: string, size: number, colour: string): void {
  brush.save();
  brush.scale(size, size);
  strokePath(brush, digit, colour, 7.5);
  brush.restore();
}

/** The shadow inside is cast by a thick line just outside the clip. */
function paintWell(brush: Brush, palette: Palette): void {
  fillRounded(brush, squareBox(FACE, 0, 1.5), CORNER, '#ffffff38');
  fillRounded(brush, squareBox(FACE), CORNER, palette.well);
  brush.clip();
  withShadow(brush, palette.wellShadow, 4.5, () => {
    traceRounded(brush, squareBox(FACE + 22), CORNER + 11);
    brush.lineWidth = 20;
    brush.stroke();
  });
}

function paintTile(brush: Brush, glaze: Glaze, palette: Palette): void {
  const body = squareBox(FACE + 2);
  const face = { ...body, height: body.height - THICKNESS };
  withShadow(brush, palette.shadow, 3.5, () => fillRounded(brush, body, CORNER, glaze.edge));
  fillRounded(brush, face, CORNER, lit(brush, face, glaze.light, glaze.body));
  const dish = { x: face.x + 6, y: face.y + 6, width: face.width - 12, height: face.height - 12 };
  fillRounded(brush, dish, CORNER - 5, lit(brush, dish, `${glaze.body}cc`, `${glaze.light}40`));
  strokePath(brush, 'M-41 -18 V-27 Q-41 -41 -27 -41 H-8', '#ffffff8c', 2.6);
}

function engraveDigit(brush: Brush, glaze: Glaze, digit: string, x: number, y: number): void {
  brush.translate(x, y + 1.5);
  paintDigit(brush, digit, 1, `${glaze.edge}80`);
  brush.translate(0, -1.5);
  paintDigit(brush, digit, 1, glaze.digit);
}

function paintToken(brush: Brush, glaze: Glaze, digit: string, radius: number): void {
  fillDisc(brush, 0, 0, radius, glaze.body);
  paintDigit(brush, digit, radius / 33, glaze.digit);
}

function paintRing(brush: Brush, colour: string, palette: Palette, dashes: number[] = []): void {
  traceRounded(brush, squareBox(94), CORNER + 3);
  brush.lineWidth = 10;
  brush.strokeStyle = palette.rim;
  brush.stroke();
  brush.setLineDash(dashes);
  brush.lineWidth = 6;
  brush.strokeStyle = colour;
  brush.stroke();
  brush.setLineDash([]);
}

function paintBadge(brush: Brush, sign: string, colour: string, palette: Palette): void {
  brush.translate(-33, -33);
  fillDisc(brush, 0, 0, 18, palette.rim);
  fillDisc(brush, 0, 0, 15.5, colour);
  strokePath(brush, sign, palette.rim, 4);
}

function paintPointer(brush: Brush, palette: Palette): void {
  paintRing(brush, palette.ink, palette);
  paintBadge(brush, 'M0 -6 Q0 0 6 0 Q0 0 0 6 Q0 0 -6 0 Q0 0 0 -6', palette.ink, palette);
}
