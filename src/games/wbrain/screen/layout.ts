import { type Box, fitGrid, type Grid } from '../../../lib/geometry.ts';
import type { Board } from '../rules/board.ts';
import type { Options } from '../setup/options.ts';

/** In CSS pixels. The margin holds the rim of the tray and of the card. */
const MARGIN = 10;
const GAP = 28;
const CAPTION = 16;
/** The largest square of a small board: on a tablet, a share of the room. */
const LARGEST_CELL = { pixels: 84, share: 1 / 5 };
/** Above the play grid a modest card is enough, and leaves some of the table in view. */
const LARGEST_STACKED_GOAL_SHARE = 0.5;
/** With play squares smaller than this, the goal is better off inside them. */
const CRAMPED_CELL = 32;
const WORTHWHILE_GAIN = 1.15;
/** In a room no longer than this, as in split screen, the card gives way sooner: to squares of a finger's size. */
const SMALL_ROOM = { length: 320, crampedCell: 48 };
/** The goal is only read, so its squares may be smaller than those that are touched. */
const GOAL_SHARE = { least: 0.55, most: 0.8 };
/** Until the play squares are comfortable, the goal's give up all that they do not need to be legible. */
const ENOUGH = { play: 60, goal: 22 };

interface Layout {
  play: Grid;
  /** What the play grid may spread over when it is zoomed. */
  room: Box;
  goal: Grid | null;
}

/** Whether the goal goes beside the play grid. It does on a wide stage, unless the other way leaves far larger squares. */
export function isWide(stage: Box, board: Board): boolean {
  const gain = sideBySide(stage, board).play.cell / stacked(stage, board).play.cell;
  return gain > (stage.width > stage.height ? 1 / WORTHWHILE_GAIN : WORTHWHILE_GAIN);
}

export function layOut(stage: Box, board: Board, grids: Options['grids'], sideways: boolean): Layout {
  const room = {
    x: stage.x + MARGIN,
    y: stage.y + MARGIN,
    width: Math.max(1, stage.width - 2 * MARGIN),
    height: Math.max(1, stage.height - 2 * MARGIN),
  };
  const combined = { play: fitGrid(room, board.cols, board.rows, largestCell(room)), room, goal: null };
  const apart = sideways ? sideBySide(room, board) : stacked(room, board);
  const { cell } = apart.play;
  const isSmallRoom = Math.max(room.width, room.height) <= SMALL_ROOM.length;
  const isCramped =
    cell < (isSmallRoom ? SMALL_ROOM.crampedCell : CRAMPED_CELL) && combined.play.cell > cell * WORTHWHILE_GAIN;
  return grids === 'combined' || (grids === 'auto' && isCramped) ? combined : apart;
}

function largestCell({ width, height }: Box): number {
  return Math.max(LARGEST_CELL.pixels, Math.min(width, height) * LARGEST_CELL.share);
}

/** `shared` is the length that one square of each grid has between them; `widest` is what each has alone. */
function cellsFor(shared: number, widest: { play: number; goal: number }): { play: number; goal: number } {
  const wanted = Math.max(shared / (1 + GOAL_SHARE.least), Math.min(ENOUGH.play, shared - ENOUGH.goal));
  const play = Math.max(1, Math.min(widest.play, wanted));
  return { play, goal: Math.max(1, Math.min(play * GOAL_SHARE.most, widest.goal, shared - play)) };
}

/** The play grid is below, near the thumb, where the hand hides nothing. */
function stacked(room: Box, { rows, cols }: Board): Layout {
  const widest = Math.min(room.width / cols, largestCell(room));
  const cell = cellsFor((room.height - CAPTION - GAP) / rows, {
    play: widest,
    goal: Math.min(widest, largestCell(room) * LARGEST_STACKED_GOAL_SHARE),
  });
  const spare = room.height - CAPTION - GAP - rows * (cell.play + cell.goal);
  const goalRoom = { ...room, y: room.y + CAPTION + spare / 2, height: rows * cell.goal };
  const playRoom = { ...room, y: goalRoom.y + goalRoom.height + GAP, height: rows * cell.play };
  const zoomRoom = { ...playRoom, height: playRoom.height + spare / 2 };
  return { play: fitGrid(playRoom, cols, rows), room: zoomRoom, goal: fitGrid(goalRoom, cols, rows) };
}

function sideBySide(room: Box, { rows, cols }: Board): Layout {
  const tallest = { play: Math.min(room.height / rows, largestCell(room)), goal: (room.height - 2 * CAPTION) / rows };
  const cell = cellsFor((room.width - GAP) / cols, tallest);
  const spare = room.width - GAP - cols * (cell.play + cell.goal);
  const playRoom = { ...room, x: room.x + spare / 2, width: cols * cell.play };
  const goalRoom = { ...room, x: playRoom.x + playRoom.width + GAP, width: cols * cell.goal };
  const zoomRoom = { ...room, width: playRoom.width + spare / 2 };
  return { play: fitGrid(playRoom, cols, rows), room: zoomRoom, goal: fitGrid(goalRoom, cols, rows) };
}
