import type { Display } from '../../../contract/game.ts';
import { fill, stroke, withStops } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import { TURN } from '../../../lib/numbers.ts';
import { type Board, COLUMNS, isAtom, isBonded, LINKS, ROWS, SQUARES } from '../rules/board.ts';
import { BOND } from './atom-art.ts';
import { centreOf, type Painter } from './painter.ts';
import { COLOURS } from './palette.ts';
import { BLOCK, BUBBLE, LIT_WELL, PLATE, WELL } from './tray-art.ts';

/** How far the tray reaches beyond the squares. */
export const TRAY_MARGIN = 0.08;
/** The side of a hexagon behind the game, in CSS pixels. */
const LATTICE_SIDE = 34;

/** A night sky with a faint lattice of carbon rings. */
export function drawBackdrop(context: Context2D, { width, height }: Display): void {
  context.fillStyle = withStops(context.createLinearGradient(0, 0, 0, height), COLOURS.skyTop, COLOURS.skyBottom);
  context.fillRect(0, 0, width, height);
  const across = LATTICE_SIDE * Math.sqrt(3);
  const down = LATTICE_SIDE * 1.5;
  context.beginPath();
  for (let row = 0; (row - 1) * down < height; row++) {
    for (let x = ((row % 2) * across) / 2; x < width + across; x += across) {
      for (let arm = 0; arm < 3; arm++) {
        const angle = TURN * (arm / 3 + 1 / 4);
        context.moveTo(x, row * down);
        context.lineTo(x + LATTICE_SIDE * Math.cos(angle), row * down + LATTICE_SIDE * Math.sin(angle));
      }
    }
  }
  stroke(context, COLOURS.lattice, 1);
}

export function drawTray(painter: Painter, board: Board, rim: string): void {
  const { context } = painter;
  context.beginPath();
  context.roundRect(-TRAY_MARGIN, -TRAY_MARGIN, COLUMNS + 2 * TRAY_MARGIN, ROWS + 2 * TRAY_MARGIN, 0.26);
  fill(context, COLOURS.tray);
  stroke(context, rim, 0.04);
  const well = board.includes('bubble') ? LIT_WELL : WELL;
  for (const square of SQUARES) {
    const content = board[square];
    if (content === 'block') painter.sprite(BLOCK, centreOf(square));
    else if (content === 'bubble') painter.sprite(BUBBLE, centreOf(square));
    else painter.sprite(isAtom(content) && content.screwed ? PLATE : well, centreOf(square));
  }
}

export function drawAtoms(painter: Painter, board: Board): void {
  for (const link of LINKS) {
    if (isBonded(board, link)) painter.bond(BOND, link);
  }
  for (const square of SQUARES) {
    const atom = board[square];
    if (isAtom(atom)) painter.atom(atom.valence, centreOf(square));
  }
}
