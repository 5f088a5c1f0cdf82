import { fill, stroke } from '../../../engine/painting.ts';
import {
  type Board,
  deadHands,
  isAtom,
  isBonded,
  isWall,
  isWithin,
  LINKS,
  linksFrom,
  SIDES,
  SQUARES,
} from '../rules/board.ts';
import { BOND } from './atom-art.ts';
import { centreOf, type Painter } from './painter.ts';
import { COLOURS } from './palette.ts';
import { BLOCK, BUBBLE, CROSS, LIT_WELL, PLATE, WELL } from './tray-art.ts';

/** How far the tray reaches beyond the squares. */
export const TRAY_MARGIN = 0.08;
/** From the middle of an atom to the cross on a dead hand. */
const DEAD_HAND = 0.36;

export function drawTray(painter: Painter, board: Board, rim: string): void {
  const { context, extent } = painter;
  context.beginPath();
  context.roundRect(-TRAY_MARGIN, -TRAY_MARGIN, extent.columns + 2 * TRAY_MARGIN, extent.rows + 2 * TRAY_MARGIN, 0.26);
  fill(context, COLOURS.tray);
  stroke(context, rim, 0.04);
  const well = board.includes('bubble') ? LIT_WELL : WELL;
  for (const square of SQUARES.filter((one) => isWithin(extent, one))) {
    const content = board[square];
    if (content === 'block') painter.sprite(BLOCK, centreOf(square));
    else if (content === 'bubble') painter.sprite(BUBBLE, centreOf(square));
    else painter.sprite(isAtom(content) && content.screwed ? PLATE : well, centreOf(square));
  }
}

/** A hand that can never be closed is a cross in place of a star, on a side where the board has no room. */
export function drawDeadHands(painter: Painter, board: Board, square: number): void {
  const dead = deadHands(board, square);
  if (dead === 0) return;
  const { x, y } = centreOf(square);
  const open = linksFrom(square).filter((link) => !isWall(board[link.to]));
  const shut = SIDES.filter((side) => !open.some((link) => link.side === side));
  for (const side of shut.slice(0, dead)) {
    painter.sprite(CROSS, { x: x + DEAD_HAND * side.across, y: y + DEAD_HAND * side.down });
  }
}

export function drawAtoms(painter: Painter, board: Board): void {
  for (const link of LINKS) {
    if (isBonded(board, link)) painter.bond(BOND, link);
  }
  for (const square of SQUARES) {
    const atom = board[square];
    if (!isAtom(atom)) continue;
    painter.atom(atom.valence, centreOf(square));
    drawDeadHands(painter, board, square);
  }
}
