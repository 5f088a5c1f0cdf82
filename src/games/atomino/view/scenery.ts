import type { Display } from '../../../contract/game.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import type { Box, Grid } from '../../../lib/geometry.ts';
import { type Board, columnOf, emptyBoard, rowOf, SQUARES } from '../rules/board.ts';
import type { Position } from '../rules/position.ts';
import type { Look } from '../types.ts';
import { drawAtoms, drawBackdrop, drawTray } from './board.ts';
import { Layer } from './layer.ts';
import type { Painters } from './painter.ts';
import { COLOURS } from './palette.ts';
import { drawTube, layOutPit } from './pit.ts';

const HIDDEN_BOARD = emptyBoard();

/** The box round the squares that differ. */
function changedBox(before: Board, after: Board, { x, y, cell }: Grid): Box | null {
  const changed = before === after ? [] : SQUARES.filter((square) => before[square] !== after[square]);
  if (changed.length === 0) return null;
  const columns = changed.map(columnOf);
  const rows = changed.map(rowOf);
  const left = Math.min(...columns);
  const top = Math.min(...rows);
  return {
    x: x + left * cell,
    y: y + top * cell,
    width: (Math.max(...columns) + 1 - left) * cell,
    height: (Math.max(...rows) + 1 - top) * cell,
  };
}

/** All that stands still between two moves: the sky, the tray with its atoms, and the pit's tube. */
export class Scenery {
  readonly layer = new Layer();
  private readonly sky = new Layer();
  private readonly painters: Painters;
  private board = HIDDEN_BOARD;

  constructor(painters: Painters) {
    this.painters = painters;
  }

  /** Returns whether more has changed than squares of the board. */
  update(position: Position, look: Look, display: Display): boolean {
    const { grid, pit, logo, colours, hidden } = look;
    const board = hidden ? HIDDEN_BOARD : position.board;
    const rim = position.phase === 'extra' ? COLOURS.extraRim : COLOURS.rim;
    const paint = (context: Context2D): void => {
      this.sky.update(display, [], (sky) => drawBackdrop(sky, display));
      this.sky.copyTo(context);
      if (grid) {
        const painter = this.painters.painterFor('board', context, grid, grid.cell, look, display);
        drawTray(painter, board, rim);
        drawAtoms(painter, board);
      }
      if (pit) {
        const tube = layOutPit(pit, position);
        drawTube(this.painters.painterFor('pit', context, tube.first, tube.slot, look, display), tube);
      }
    };
    const renewed = this.layer.update(display, [rim, colours, hidden, JSON.stringify([grid, pit, logo])], paint);
    const changed = grid && !renewed ? changedBox(this.board, board, grid) : null;
    if (changed) this.layer.retouch(changed, paint);
    this.board = board;
    return renewed;
  }
}
