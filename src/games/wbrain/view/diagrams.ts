// The pictures in the help, made of the game's own pieces.

import { onBackground, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { at, range } from '../../../lib/numbers.ts';
import { EMPTY, neighboursOf, TOP_LEVEL } from '../rules/board.ts';
import { paintTray } from './furniture.ts';
import { fillDisc, squareBox } from './paint.ts';
import { DAYLIGHT } from './palette.ts';
import { createPieces, fenceAround, ofValue, SQUARE } from './pieces.ts';

const WIDTH = 384;
const pieces = createPieces(DAYLIGHT);
const DOT: Sprite = { width: SQUARE, height: SQUARE, paint: (context) => fillDisc(context, 0, 0, 28, DAYLIGHT.ink) };

/** What lies on each square of a square grid, row by row, besides its well. */
type Layers = Sprite[][];

function paintGrid(context: Context2D, layers: Layers, x: number, side: number): void {
  const across = Math.sqrt(layers.length);
  const cell = side / across;
  const box = squareBox(side, x);
  paintTray(context, box, cell, DAYLIGHT);
  for (const [square, sprites] of layers.entries()) {
    for (const sprite of [pieces.well, ...sprites]) {
      context.save();
      context.translate(box.x + ((square % across) + 0.5) * cell, box.y + (Math.floor(square / across) + 0.5) * cell);
      context.scale(cell / SQUARE, cell / SQUARE);
      sprite.paint(context);
      context.restore();
    }
  }
}

function onTable(height: number, paint: Sprite['paint']): Sprite {
  return onBackground(WIDTH, height, at(DAYLIGHT.planks, 0), paint);
}

/** Each grid is 3x3, written as digits, and the move is in its middle. */
function beforeAndAfter(before: string, after: string): Sprite {
  const tilesOf = (grid: string): Layers =>
    [...grid].map(Number).map((value) => (value === EMPTY ? [] : [ofValue(pieces.tiles, value)]));
  const middle = 4;
  const fence = fenceAround({ rows: 3, cols: 3, level: 0 }, middle);
  return onTable(160, (context) => {
    const aimed = tilesOf(before);
    for (const { square, side } of fence) aimed[square]?.push(at(pieces.fences, side));
    aimed[middle]?.push(pieces.aim);
    paintGrid(context, aimed, -102, 120);
    strokePath(context, 'M-16 0 H16 M6 -10 L16 0 6 10', DAYLIGHT.ink, 3.5);
    paintGrid(context, tilesOf(after), 102, 120);
  });
}

export const MOVE_DIAGRAM = beforeAndAfter('120400003', '130110003');

export const RULE_DIAGRAM = beforeAndAfter('020100000', '030231010');

export const LEVELS_DIAGRAM = onTable(112, (context) => {
  const middle = 12;
  for (const level of range(TOP_LEVEL + 1)) {
    const layers: Layers = range(25).map(() => []);
    for (const neighbour of neighboursOf({ rows: 5, cols: 5, level }, middle)) layers[neighbour]?.push(DOT);
    layers[middle]?.push(ofValue(pieces.tiles, 1));
    paintGrid(context, layers, (level - TOP_LEVEL / 2) * 93, 74);
  }
});
