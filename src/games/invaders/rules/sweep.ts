import type { Point } from '../../../lib/geometry.ts';

export interface Size {
  width: number;
  height: number;
}

/** A box about a point, and how far it moves in this tick. */
export interface Body extends Point, Size {
  dx: number;
  dy: number;
}

export function bodyOf({ x, y }: Point, { width, height }: Size, dx = 0, dy = 0): Body {
  return { x, y, width, height, dx, dy };
}

/** The body of something that has already made this tick's move. */
export function movedBody({ x, y, dx, dy }: Omit<Body, keyof Size>, size: Size): Body {
  return bodyOf({ x: x - dx, y: y - dy }, size, dx, dy);
}

/** Along one axis, from when to when two moving stretches overlap. */
function overlapTimes(gap: number, closing: number, reach: number): [number, number] {
  if (closing === 0) return Math.abs(gap) < reach ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const one = (gap - reach) / closing;
  const other = (gap + reach) / closing;
  return one < other ? [one, other] : [other, one];
}

/** The share of the tick after which two bodies first touch, or Infinity if they do not. No speed is too high. */
export function meeting(a: Body, b: Body): number {
  const [fromAcross, untilAcross] = overlapTimes(b.x - a.x, a.dx - b.dx, (a.width + b.width) / 2);
  const [fromDown, untilDown] = overlapTimes(b.y - a.y, a.dy - b.dy, (a.height + b.height) / 2);
  const from = Math.max(0, fromAcross, fromDown);
  return from < Math.min(1, untilAcross, untilDown) ? from : Infinity;
}

/** Something that a shot or a bomb may hit in this tick, and what then happens. */
export interface Impact {
  time: number;
  happen(): void;
}

export function earliest(impacts: (Impact | null)[]): Impact | null {
  let first: Impact | null = null;
  for (const impact of impacts) {
    if (impact && impact.time < (first?.time ?? Infinity)) first = impact;
  }
  return first;
}
