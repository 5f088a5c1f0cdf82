import { circle, fill, roundedSquare, stroke } from '../../../engine/painting.ts';
import type { Point } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import { type Board, type Extent, isBonded, LINKS, type Link, linksFrom, type Piece } from '../rules/board.ts';
import type { Outcome } from '../rules/move.ts';
import { NEW_BOND } from './atom-art.ts';
import { drawDeadHands } from './board.ts';
import { centreOf, middleOf, type Painter } from './painter.ts';
import { COLOURS } from './palette.ts';
import { AIMED, CROSS, HALO } from './tray-art.ts';

const LOUPE_RADIUS = 1.4;
/** From the finger to the middle of the loupe. */
const LOUPE_REACH = 2.3;

export interface Cursor {
  square: number;
  piece: Piece;
  /** Null where the atom cannot go. */
  outcome: Outcome | null;
}

/** The bonds of the placed atom, and any others that its move makes. */
export function bondsMade(before: Board, after: Board, square: number): Link[] {
  const touches = (link: Link): boolean => link.from === square || link.to === square;
  return LINKS.filter((link) => isBonded(after, link) && (touches(link) || !isBonded(before, link)));
}

export function drawCursor(painter: Painter, board: Board, { square, piece, outcome }: Cursor): void {
  const { context, extent } = painter;
  const centre = centreOf(square);
  // The row and the column show round a finger that hides the square itself.
  context.fillStyle = `${COLOURS.cursor}12`;
  context.fillRect(0, centre.y - 0.5, extent.columns, 1);
  context.fillRect(centre.x - 0.5, 0, 1, extent.rows);
  if (!outcome) {
    drawFrame(painter, square, COLOURS.danger);
    painter.sprite(CROSS, centre);
    return;
  }
  painter.sprite(AIMED, centre);
  for (const member of outcome.molecules.flat()) painter.sprite(HALO, centreOf(member));
  for (const link of bondsMade(board, outcome.bonded, square)) painter.bond(NEW_BOND, link);
  context.globalAlpha = outcome.vanished ? 0.45 : 1;
  painter.atom(piece, centre);
  context.globalAlpha = 1;
  drawDeadHands(painter, outcome.bonded, square);
  for (const link of linksFrom(square)) {
    if (isBonded(board, link) && !isBonded(outcome.bonded, link)) painter.sprite(CROSS, middleOf(link));
  }
}

export function drawFrame({ context }: Painter, square: number, colour: string): void {
  roundedSquare(context, 0.92, 0.17, centreOf(square));
  stroke(context, colour, 0.07);
}

/** Above the finger where the board has room, else beside it. */
function loupeCentre({ x, y }: Point, { columns }: Extent): Point {
  if (y > LOUPE_REACH + 1) {
    return { x: clamp(x, LOUPE_RADIUS, columns - LOUPE_RADIUS), y: Math.max(LOUPE_RADIUS, y - LOUPE_REACH) };
  }
  return {
    x: x > LOUPE_REACH + 1 ? Math.max(LOUPE_RADIUS, x - LOUPE_REACH) : x + LOUPE_REACH,
    y: Math.max(LOUPE_RADIUS, y),
  };
}

/** Shows the squares round the finger again, where the finger is not. */
export function drawLoupe({ context, extent }: Painter, square: number, drawScene: (shift: Point) => void): void {
  const finger = centreOf(square);
  const centre = loupeCentre(finger, extent);
  const shift = { x: centre.x - finger.x, y: centre.y - finger.y };
  context.save();
  circle(context, LOUPE_RADIUS, centre);
  stroke(context, '#000000a0', 0.36);
  fill(context, COLOURS.tray);
  context.clip();
  context.translate(shift.x, shift.y);
  drawScene(shift);
  context.restore();
  circle(context, LOUPE_RADIUS, centre);
  stroke(context, COLOURS.white, 0.07);
}
