// The label on each growing molecule: its size, what it is worth, and a tick once it meets the task.
import { fill, strokePath } from '../../../engine/painting.ts';
import type { Grid, Point } from '../../../lib/geometry.ts';
import { at, clamp } from '../../../lib/numbers.ts';
import { type Board, COLUMNS, columnOf, deadHands, rowOf } from '../rules/board.ts';
import { groupsOf } from '../rules/bonds.ts';
import { isPuzzle } from '../rules/position.ts';
import { type Prospect, prospectsOf } from '../rules/score.ts';
import type { State } from '../rules/state.ts';
import { type Painter, placed } from './painter.ts';
import { COLOURS } from './palette.ts';

/** A label is drawn with a font of this size, and then scaled: browsers round small sizes. */
const FONT_SIZE = 64;
const HEIGHT = 1.3 * FONT_SIZE;
const PADDING = 0.36 * FONT_SIZE;
const TICK_WIDTH = 0.8 * FONT_SIZE;
const TICK = 'M4 2 L17 16 L40 -16';
/** Its text on screen, in CSS pixels. */
const TEXT_PX = { least: 10, most: 15 };
/** In squares: how far a label may reach over the tray's rim, and the least distance between two on one line. */
export const OVERHANG = 0.15;
const APART = 2;

export interface Label extends Point {
  text: string;
  isTicked: boolean;
}

function textOf({ squares, needs, worth }: Prospect): string {
  const size = needs === null ? `${squares.length}` : `${squares.length}/${needs}`;
  return worth > 0 ? `${size} → ${worth}` : size;
}

/** Above its top row or below its bottom row, where it hides no bond of its own. The best places come first. */
function placesFor(squares: number[], board: Board): Point[] {
  const rows = squares.map(rowOf);
  const top = Math.min(...rows);
  const bottom = Math.max(...rows);
  const middle = squares.reduce((sum, square) => sum + columnOf(square), 0) / squares.length;
  const along = (row: number, y: number): (Point & { cost: number })[] =>
    squares
      .filter((square) => rowOf(square) === row)
      .map((square) => ({
        x: columnOf(square) + 0.5,
        y,
        // It keeps off the cross of a dead hand where it can.
        cost: Math.abs(columnOf(square) - middle) + (y > top ? COLUMNS : 0) + 2 * COLUMNS * deadHands(board, square),
      }));
  const places = [...along(top, top), ...along(bottom, bottom + 1)].sort((one, other) => one.cost - other.cost);
  return places.map(({ x, y }) => ({ x, y }));
}

export function labelsOf({ history: { present: position }, hint }: State): Label[] {
  // A puzzle scores nothing, so there a label only tells that the atoms have come apart. It gives way to a hint.
  if (isPuzzle(position.mode) && (hint || groupsOf(position.board).length < 2)) return [];
  const labels: Label[] = [];
  const isClear = ({ x, y }: Point): boolean =>
    labels.every((other) => other.y !== y || Math.abs(other.x - x) >= APART);
  for (const prospect of prospectsOf(position)) {
    const places = placesFor(prospect.squares, position.board);
    labels.push({ ...(places.find(isClear) ?? at(places, 0)), text: textOf(prospect), isTicked: prospect.meetsTask });
  }
  return labels;
}

export function drawLabel({ context }: Painter, { x, y, text, isTicked }: Label, { cell, columns, rows }: Grid): void {
  const scale = clamp(cell / 4, TEXT_PX.least, TEXT_PX.most) / cell / FONT_SIZE;
  context.font = `700 ${FONT_SIZE}px system-ui, sans-serif`;
  const width = context.measureText(text).width + 2 * PADDING + (isTicked ? TICK_WIDTH : 0);
  const inside = (middle: number, length: number, room: number): number => {
    const least = (length * scale) / 2 - OVERHANG;
    return clamp(middle, least, room - least);
  };
  placed(context, { x: inside(x, width, columns), y: inside(y, HEIGHT, rows) }, scale, () => {
    const ink = isTicked ? COLOURS.tray : COLOURS.white;
    context.beginPath();
    context.roundRect(-width / 2, -HEIGHT / 2, width, HEIGHT, HEIGHT / 2);
    fill(context, isTicked ? COLOURS.cursor : COLOURS.label);
    context.translate(PADDING - width / 2, 0);
    if (isTicked) strokePath(context, TICK, ink, 10);
    context.textAlign = 'left';
    context.textBaseline = 'middle';
    context.fillStyle = ink;
    context.fillText(text, isTicked ? TICK_WIDTH : 0, 3);
  });
}
