import { type Box, fitInside, type Grid } from '../../../lib/geometry.ts';
import { COLUMNS, type Extent, ROWS } from '../rules/board.ts';

// In squares: room for the tray's rim, and the pit's thickness.
const RIM = 0.16;
const PIT = 1.16;
/** A small board has large squares. Its pit grows too, but by no more than this. */
const PIT_GROWTH = 1.3;
const LARGEST_CELL_PX = 128;
/** On a large screen, even the smallest board is this long. */
const SMALLEST_BOARD_PX = 680;

interface Layout {
  grid: Grid;
  board: Box;
  pit: Box;
}

/** The pit lies above the board, clear of the thumb, or stands beside it where that leaves larger squares. */
export function layOut(stage: Box, { columns, rows }: Extent): Layout {
  const pit = PIT * Math.min(1, PIT_GROWTH * Math.max(columns / COLUMNS, rows / ROWS));
  const across = columns + 2 * RIM;
  const down = rows + 2 * RIM;
  const largest = Math.max(LARGEST_CELL_PX, SMALLEST_BOARD_PX / Math.max(columns, rows));
  const stacked = fitInside(stage, across, down + pit, largest);
  const abreast = fitInside(stage, across + pit, down, largest);
  const stands = abreast.height / down > stacked.width / across;
  const { x, y } = stands ? abreast : stacked;
  const cell = stands ? abreast.height / down : stacked.width / across;
  // The gap keeps the two apart when each is repainted to whole pixels.
  const thickness = pit * cell - 3;
  const board = {
    x: x + (stands ? pit + RIM : RIM) * cell,
    y: y + (stands ? RIM : pit + RIM) * cell,
    width: columns * cell,
    height: rows * cell,
  };
  return {
    grid: { x: board.x, y: board.y, cell, columns, rows },
    board,
    pit: stands ? { x, y, width: thickness, height: down * cell } : { x, y, width: across * cell, height: thickness },
  };
}
