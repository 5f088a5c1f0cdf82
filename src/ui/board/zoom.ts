import { useRef, useState } from 'preact/hooks';
import type { Pinch } from '../../input/gestures.ts';
import { type Box, type Grid, middleOf, type Point, type Square, shiftToShow } from '../../lib/geometry.ts';
import { clamp } from '../../lib/numbers.ts';
import { storeView, useStoredView } from './stored-view.ts';

const LARGEST_CELL_PX = 72;
/** Squares that are large already can still be zoomed this far. */
const LEAST_REACH = 1.5;
const WHEEL_PX_TO_DOUBLE = 300;
const PAN_KEYS_PX = { thickness: 44, gap: 10, length: 4 * 44 };
/** Of the part on show. What remains tells the eye where it was. */
const PAN_SHARE = 0.6;
/** A pinch or a wheel is stored once it has come to rest. */
const STORE_AFTER_MS = 150;
const STILL = { x: 0, y: 0 };

/** Kept apart from pixels, so that it survives a rotation. `centre` is the board's point, in squares, at mid-room. */
export interface Viewport {
  scale: number;
  centre: Point;
}

export const UNZOOMED: Viewport = { scale: 1, centre: { x: 0, y: 0 } };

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

export function zoomedGrid(fitted: Grid, room: Box, { scale, centre }: Viewport): Grid {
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
export function pinched(fitted: Grid, room: Box, viewport: Viewport, { centre, scale: by, moved }: Pinch): Viewport {
  const grid = zoomedGrid(fitted, room, viewport);
  const scale = clamp(viewport.scale * by, 1, Math.max(LEAST_REACH, LARGEST_CELL_PX / fitted.cell));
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

/** Pans just far enough to show the squares. If they do not all fit, the earlier ones come first. */
export function revealing(fitted: Grid, room: Box, viewport: Viewport, squares: readonly Square[]): Viewport {
  if (viewport.scale === 1) return viewport;
  return squares.reduceRight((before, square) => {
    const shift = shiftToShow(zoomedGrid(fitted, room, before), square, room);
    return shift.x === 0 && shift.y === 0 ? before : pinched(fitted, room, before, panning(shift));
  }, viewport);
}

/** A zoomed board gives up a strip to the pan keys, at the end of its longer side, so that they cover nothing. */
export function splitRoom(whole: Box): { room: Box; strip: Box } {
  const { x, y, width, height } = whole;
  const { thickness, gap, length } = PAN_KEYS_PX;
  if (width > height && height >= length) {
    return {
      room: { ...whole, width: width - thickness - gap },
      strip: { ...whole, x: x + width - thickness, width: thickness },
    };
  }
  return {
    room: { ...whole, height: Math.max(1, height - thickness - gap) },
    strip: { ...whole, y: y + height - thickness, height: thickness },
  };
}

export interface Zoom {
  /** Where the board now lies, and what it is cut to: give them to both the `Board` and the view. */
  grid: Grid | null;
  room: Box | null;
  /** The place of the pan keys, while there are any. */
  strip: Box | null;
  zoomed: boolean;
  pinch(step: Pinch): void;
  /** For a button: moves the board a good way in a direction. */
  pan(way: Point): void;
  reveal(squares: readonly Square[]): void;
  /** Reveals them without storing the place, so it may be called from an effect. */
  follow(squares: readonly Square[]): void;
  /** For a button: zooms in on the middle, or all the way out. */
  toggle(): void;
}

/** Pan and zoom for a board that is laid out as `fitted`, and may spread over `whole`. They outlast a restart. */
export function useZoom(key: string, fitted: Grid | null, whole: Box | null): Zoom {
  const stored = useStoredView(key).lens;
  const [moved, setMoved] = useState<Viewport>();
  const viewport = moved ?? stored ?? UNZOOMED;
  // Several changes can come between two renders.
  const latest = useRef(viewport);
  latest.current = viewport;
  const storing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const parts = whole && splitRoom(whole);
  const zoomed = viewport.scale > 1;

  /** Says whether anything has changed. */
  function change(to: (grid: Grid, room: Box, before: Viewport) => Viewport): boolean {
    const next = fitted && parts && to(fitted, parts.room, latest.current);
    if (!next || next === latest.current) return false;
    latest.current = next;
    setMoved(next);
    return true;
  }

  function store(): void {
    clearTimeout(storing.current);
    storeView(key, { lens: latest.current });
  }

  function press(stepIn: (room: Box) => Pinch): void {
    if (change((grid, room, before) => pinched(grid, room, before, stepIn(room)))) store();
  }

  function follow(squares: readonly Square[]): boolean {
    return change((grid, room, before) => revealing(grid, room, before, squares));
  }

  return {
    grid: fitted && parts && zoomedGrid(fitted, parts.room, viewport),
    room: parts && zoomed ? parts.room : whole,
    strip: parts && zoomed ? parts.strip : null,
    zoomed,
    follow,
    pan: ({ x, y }) => press(({ width, height }) => panning({ x: x * width * PAN_SHARE, y: y * height * PAN_SHARE })),
    toggle: () => press((room) => zooming(middleOf(room), zoomed ? 0 : 2)),
    reveal(squares): void {
      if (follow(squares)) store();
    },
    pinch(step): void {
      change((grid, room, before) => pinched(grid, room, before, step));
      clearTimeout(storing.current);
      storing.current = setTimeout(store, STORE_AFTER_MS);
    },
  };
}
