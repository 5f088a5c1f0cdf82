import type { Point } from '../../../lib/geometry.ts';
import { TURN } from '../../../lib/numbers.ts';
import type { Place } from '../level/format.ts';

/** The four straight ways, then the four diagonal ones. */
export const WAYS_X = [1, -1, 0, 0, 1, 1, -1, -1];
export const WAYS_Y = [0, 0, 1, -1, 1, -1, 1, -1];

/** Several times quicker than Math.hypot. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distanceBetween(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

export function isWithin(from: Point, to: Point, distance: number): boolean {
  return (to.x - from.x) ** 2 + (to.y - from.y) ** 2 <= distance ** 2;
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The same direction, between minus and plus half a turn. */
export function wrapped(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

export function middleOf(place: Place): Point {
  return { x: place.x + 0.5, y: place.y + 0.5 };
}
