import { useState } from 'preact/hooks';
import { type Box, type Grid, middleOf, type Point, type Square, shiftToShow } from '../../engine/geometry.ts';
import { clamp } from '../../engine/numbers.ts';
import type { Pinch } from '../../input/gestures.ts';

const LARGEST_CELL_PX = 72;
const WHEEL_PX_TO_DOUBLE = 300;
const STILL = { x: 0, y: 0 };

/** Kept apart from pixels, so that it survives a rotation. `centre` is the board's point, in squares, at mid-room. */
export interface Lens {
  scale: number;
  centre: Point;
}

export const NO_LENS: Lens = { scale: 1, centre: { x: 0, y: 0 } };

/** Along one axis: a board smaller than the room keeps its middle, and a larger one shows no gap at its ends. */
function placeAlong(
  wanted: number,
  length: number,
  fittedMiddle: number,
  roomStart: number,
  roomLength: number,
): number {
  const spare = roomLength - length;
  if (spare < 0) return clamp(wanted, roomStart + spare, roomStart);
  return clamp(fittedMiddle - length / 2, roomStart, roomStart + spare);
}

export function throughLens(fitted: Grid, room: Box, { scale, centre }: Lens): Grid {
  if (scale === 1) return fitted;
  const { columns, rows } = fitted;
  const cell = fitted.cell * scale;
  const wanted = { x: room.x + room.width / 2 - centre.x * cell, y: room.y + room.height / 2 - centre.y * cell };
  return {
    ...fitted,
    cell,
    x: placeAlong(wanted.x, columns * cell, fitted.x + (columns * fitted.cell) / 2, room.x, room.width),
    y: placeAlong(wanted.y, rows * cell, fitted.y + (rows * fitted.cell) / 2, room.y, room.height),
  };
}

/** The point of the board that was between the fingers stays between them. */
export function pinched(fitted: Grid, room: Box, lens: Lens, { centre, scale: by, moved }: Pinch): Lens {
  const grid = throughLens(fitted, room, lens);
  const scale = clamp(lens.scale * by, 1, Math.max(1, LARGEST_CELL_PX / fitted.cell));
  const cell = fitted.cell * scale;
  const held = { x: (centre.x - moved.x - grid.x) / grid.cell, y: (centre.y - moved.y - grid.y) / grid.cell };
  return {
    scale,
    centre: {
      x: held.x + (room.x + room.width / 2 - centre.x) / cell,
      y: held.y + (room.y + room.height / 2 - centre.y) / cell,
    },
  };
}

/** A pinch that only moves the board, as a button or a key asks for. */
export function panning(moved: Point): Pinch {
  return { centre: STILL, scale: 1, moved };
}

export function zooming(centre: Point, scale: number): Pinch {
  return { centre, scale, moved: STILL };
}

export function scaleOfWheel({ deltaY }: WheelEvent): number {
  return 2 ** (-deltaY / WHEEL_PX_TO_DOUBLE);
}

export interface Zoom {
  /** Where the board now lies: give it to both the `Board` and the view. */
  grid: Grid | null;
  zoomed: boolean;
  pinch(step: Pinch): void;
  /** Pans just far enough to show a square. */
  reveal(square: Square): void;
  /** For a button: zooms in on the middle, or all the way out. */
  toggle(): void;
}

/** Pan and zoom for a board that is laid out as `fitted`, and may spread over `room`. */
export function useZoom(fitted: Grid | null, room: Box | null): Zoom {
  const [lens, setLens] = useState(NO_LENS);
  const grid = fitted && room && throughLens(fitted, room, lens);
  const zoomed = lens.scale > 1;

  function pinch(step: Pinch): void {
    if (fitted && room) setLens((before) => pinched(fitted, room, before, step));
  }

  function reveal(square: Square): void {
    if (grid && room && zoomed) pinch(panning(shiftToShow(grid, square, room)));
  }

  function toggle(): void {
    if (room) pinch(zooming(middleOf(room), zoomed ? 0 : 2));
  }

  return { grid, zoomed, pinch, reveal, toggle };
}
