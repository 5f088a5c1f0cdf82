// The pictures in the help, made of the game's own pieces.

import { onBackground, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { at, range } from '../../../lib/numbers.ts';
import {
  type Board,
  colOf,
  EMPTY,
  gridAfter,
  hasClue,
  neighboursOf,
  rowOf,
  squaresOf,
  TOP_LEVEL,
} from '../rules/board.ts';
import { firstBoardOf, guideOf, type Idea, journeyPuzzle, taughtBy } from '../rules/journey.ts';
import { spotlightOn } from '../rules/spotlight.ts';
import { needOf, type Position, tallyOf } from '../rules/tally.ts';
import { type Deduction, deduce } from '../rules/techniques.ts';
import { paintCard, paintTray } from './furniture.ts';
import type { DrawPiece } from './motion.ts';
import { fillDisc } from './paint.ts';
import { DAYLIGHT } from './palette.ts';
import { createPencilling } from './pencilling.ts';
import { createPieces, fenceAround, ofValue, SQUARE } from './pieces.ts';
import { drawSpotlight } from './spotlight.ts';

const WIDTH = 384;
const pieces = createPieces(DAYLIGHT);
const pencilling = createPencilling(DAYLIGHT);
const DOT: Sprite = { width: SQUARE, height: SQUARE, paint: (context) => fillDisc(context, 0, 0, 28, DAYLIGHT.ink) };

/** What lies on each square of a square grid, row by row, besides its well. */
type Layers = Sprite[][];

/** Lays a grid down with its middle at `x`, and returns how to draw on its squares. */
function layGrid(context: Context2D, board: Board, x: number, cell: number, on: 'tray' | 'card'): DrawPiece {
  const [width, height] = [board.cols * cell, board.rows * cell];
  const box = { x: x - width / 2, y: -height / 2, width, height };
  const drawPiece: DrawPiece = (sprite, square, pose) => {
    context.save();
    context.globalAlpha = pose?.opacity ?? 1;
    context.translate(box.x + (colOf(board, square) + 0.5) * cell, box.y + (rowOf(board, square) + 0.5) * cell);
    context.scale(cell / SQUARE, cell / SQUARE);
    sprite.paint(context);
    context.restore();
  };
  if (on === 'card') {
    paintCard(context, box, DAYLIGHT);
  } else {
    paintTray(context, box, cell, DAYLIGHT);
    for (const square of squaresOf(board)) drawPiece(pieces.well, square);
  }
  return drawPiece;
}

function paintGrid(context: Context2D, layers: Layers, x: number, side: number): void {
  const across = Math.sqrt(layers.length);
  const drawPiece = layGrid(context, { rows: across, cols: across, level: 0 }, x, side / across, 'tray');
  for (const [square, sprites] of layers.entries()) {
    for (const sprite of sprites) drawPiece(sprite, square);
  }
}

function onTable(height: number, paint: Sprite['paint']): Sprite {
  return onBackground(WIDTH, height, at(DAYLIGHT.planks, 0), paint);
}

/** Each grid is 3x3, written as digits, and the move is in its middle. */
function beforeAndAfter(before: string, after: string): Sprite {
  const tilesOf = (grid: string): Layers =>
    [...grid].map(Number).map((value) => (value === EMPTY ? [] : [ofValue(pieces.tiles, value)]));
  const board = { rows: 3, cols: 3, level: 0 };
  const middle = 4;
  const fence = fenceAround(board, [middle, ...neighboursOf(board, middle)]);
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

/** The guided board of a chapter, at the last guided step that uses its technique, or else at the first. */
function workedStep(idea: Idea): { position: Position; step: Deduction | null } {
  const board = firstBoardOf(idea);
  const position: Position = { puzzle: journeyPuzzle(board).puzzle, moves: [], aside: [] };
  let worked = { position, step: null as Deduction | null };
  for (const square of guideOf(board)) {
    const step = deduce(tallyOf(position), taughtBy(board), [square]);
    if (step?.technique === idea || !worked.step) worked = { position: structuredClone(position), step };
    position[step?.action === 'play' ? 'moves' : 'aside'].push(square);
  }
  return worked;
}

/** The goal beside the play grid, lit as a hint would light it. */
export function diagramOf(idea: Idea): Sprite {
  const { position, step } = workedStep(idea);
  const { puzzle, moves, aside } = position;
  const tally = tallyOf(position);
  const cell = 46;
  return onTable(puzzle.rows * cell + 40, (context) => {
    const onCard = layGrid(context, puzzle, -112, 28, 'card');
    for (const [square, goal] of puzzle.goal.entries()) onCard(ofValue(pieces.prints, goal), square);
    const onTray = layGrid(context, puzzle, 72, cell, 'tray');
    for (const square of step?.evidence ?? []) onTray(pieces.glow, square);
    const grid = gridAfter(puzzle, moves);
    for (const square of moves) onTray(ofValue(pieces.tiles, at(grid, square)), square);
    for (const [place, square] of aside.entries()) {
      onTray(pencilling.hatching, square);
      onTray(pencilling.turn(grid.length - place), square);
    }
    for (const square of tally.open) {
      const need = needOf(tally, square);
      onTray(hasClue(puzzle, square) ? pencilling.clue(need) : at(pencilling.dots, need), square);
    }
    if (!step) return;
    onCard(pieces.hint, step.square);
    drawSpotlight(onTray, spotlightOn(step), { puzzle, pieces, pencilling, isVeiled: true });
  });
}
