import { type Box, fitInside, type Grid } from '../../../lib/geometry.ts';
import { COLUMNS, ROWS } from '../rules/board.ts';

// In squares: room for the tray's rim, and the pit's thickness.
const RIM = 0.16;
const PIT = 1.16;
const LARGEST_CELL_PX = 128;

interface Layout {
  grid: Grid;
  board: Box;
  pit: Box;
}

/** The pit lies above the board, clear of the thumb, or stands beside it where that leaves larger squares. */
export function layOut(stage: Box): Layout {
  const across = COLUMNS + 2 * RIM;
  const down = ROWS + 2 * RIM;
  const stacked = fitInside(stage, across, down + PIT, LARGEST_CELL_PX);
  const abreast = fitInside(stage, across + PIT, down, LARGEST_CELL_PX);
  const stands = abreast.height / down > stacked.width / across;
  const { x, y } = stands ? abreast : stacked;
  const cell = stands ? abreast.height / down : stacked.width / across;
  // The gap keeps the two apart when each is repainted to whole pixels.
  const thickness = PIT * cell - 3;
  const board = {
    x: x + (stands ? PIT + RIM : RIM) * cell,
    y: y + (stands ? RIM : PIT + RIM) * cell,
    width: COLUMNS * cell,
    height: ROWS * cell,
  };
  return {
    grid: { x: board.x, y: board.y, cell, columns: COLUMNS, rows: ROWS },
    board,
    pit: stands ? { x, y, width: thickness, height: down * cell } : { x, y, width: across * cell, height: thickness },
  };
}
