import { clamp } from './numbers.ts';

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Where a board lies on the canvas. Its buttons and its picture are both placed from this. */
export interface Grid extends Point {
  /** The side of one square. */
  cell: number;
  columns: number;
  rows: number;
}

/** Counted from 0 at the top left. */
export interface Square {
  column: number;
  row: number;
}

export function contains(box: Box, point: Point): boolean {
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height;
}

/** The largest box of the given proportions that fits in the middle of the room. */
export function fitInside(room: Box, across: number, down: number, largestUnit = Infinity): Box {
  const unit = Math.min(room.width / across, room.height / down, largestUnit);
  const width = across * unit;
  const height = down * unit;
  return { x: room.x + (room.width - width) / 2, y: room.y + (room.height - height) / 2, width, height };
}

export function fitGrid(room: Box, columns: number, rows: number, largestCell = Infinity): Grid {
  const { x, y, width } = fitInside(room, columns, rows, largestCell);
  return { x, y, cell: width / columns, columns, rows };
}

export function squareAt(grid: Grid, point: Point): Square | null {
  const column = Math.floor((point.x - grid.x) / grid.cell);
  const row = Math.floor((point.y - grid.y) / grid.cell);
  return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows ? { column, row } : null;
}

export function grown(box: Box, margin: number): Box {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

export function boxOf(grid: Grid): Box {
  return { x: grid.x, y: grid.y, width: grid.columns * grid.cell, height: grid.rows * grid.cell };
}

export function overlap(one: Box, other: Box): Box {
  const x = Math.max(one.x, other.x);
  const y = Math.max(one.y, other.y);
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  const height = Math.min(one.y + one.height, other.y + other.height) - y;
  return { x, y, width, height };
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The least that a grid must move to bring one of its squares wholly into the room. */
export function shiftToShow(grid: Grid, { column, row }: Square, room: Box): Point {
  const x = grid.x + column * grid.cell;
  const y = grid.y + row * grid.cell;
  return {
    x: clamp(x, room.x, room.x + room.width - grid.cell) - x,
    y: clamp(y, room.y, room.y + room.height - grid.cell) - y,
  };
}
