// Lengths are in field units, x to the right and y down. A thing's x and y are its middle.

export const TICKS_PER_SECOND = 120;
export const FIELD = { width: 240, height: 360 };
/** Nothing marches or slides closer to a side than this. */
export const MARGIN = 6;
export const CEILING = 8;
export const GROUND = 346;

export const MOTHERSHIP = { width: 24, height: 11, y: 26 };
export const INVADER = { width: 13, height: 11 };
export const RACK = { columns: 11, rows: 5, across: 17, down: 16 };
export const BUNKER = { count: 4, top: 296, columns: 12, rows: 9, cell: 2 };
export const BASE = { width: 17, height: 12, y: 340 };
export const SHOT = { width: 2, height: 7 };
export const BOMB = { width: 3, height: 7 };
export const SMART_BOMB = { width: 7, height: 7 };

export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function perTick(perSecond: number): number {
  return perSecond / TICKS_PER_SECOND;
}
