import { at, clamp } from '../../../../engine/numbers.ts';

export const TURN = 2 * Math.PI;

/** A flat outline, in pixels from the top left of the picture. */
export interface Shape {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** How far inside the outline a point lies; negative outside. */
  depth(x: number, y: number): number;
}

export type Point = readonly [x: number, y: number];

/** Several times faster than `Math.hypot`. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The point at a distance and angle from another. */
export function polar(x: number, y: number, distance: number, angle: number): Point {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

function around(x: number, y: number, across: number, down: number, depth: Shape['depth']): Shape {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down, depth };
}

export function box(left: number, top: number, width: number, height: number, corner = 0): Shape {
  const middleX = left + width / 2;
  const middleY = top + height / 2;
  return around(middleX, middleY, width / 2, height / 2, (x, y) => {
    const across = Math.abs(x - middleX) - width / 2 + corner;
    const down = Math.abs(y - middleY) - height / 2 + corner;
    return corner - (across > 0 && down > 0 ? length(across, down) : Math.max(across, down));
  });
}

export function disc(x: number, y: number, radius: number): Shape {
  return box(x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

export function oval(middleX: number, middleY: number, long: number, short: number, angle = 0): Shape {
  const cosine = Math.cos(angle);
  const sine = Math.sin(angle);
  const across = length(long * cosine, short * sine);
  const down = length(long * sine, short * cosine);
  return around(middleX, middleY, across, down, (x, y) => {
    const along = (x - middleX) * cosine + (y - middleY) * sine;
    const aside = (y - middleY) * cosine - (x - middleX) * sine;
    return (1 - length(along / long, aside / short)) * short;
  });
}

export function line(fromX: number, fromY: number, toX: number, toY: number, width = 1): Shape {
  const runX = toX - fromX;
  const runY = toY - fromY;
  const across = (Math.abs(runX) + width) / 2;
  const down = (Math.abs(runY) + width) / 2;
  return around(fromX + runX / 2, fromY + runY / 2, across, down, (x, y) => {
    const share = clamp(((x - fromX) * runX + (y - fromY) * runY) / (runX * runX + runY * runY || 1), 0, 1);
    return width / 2 - length(x - fromX - runX * share, y - fromY - runY * share);
  });
}

/** A regular polygon with one side facing along `angle`, at `radius` from the middle. */
export function polygon(middleX: number, middleY: number, radius: number, sides: number, angle: number): Shape {
  const facings = Array.from({ length: sides }, (_, side) => polar(0, 0, 1, angle + (side * TURN) / sides));
  const reach = radius / Math.cos(Math.PI / sides);
  return around(middleX, middleY, reach, reach, (x, y) => {
    let furthest = 0;
    for (const facing of facings) {
      furthest = Math.max(furthest, (x - middleX) * facing[0] + (y - middleY) * facing[1]);
    }
    return radius - furthest;
  });
}

/** The band just inside a shape's outline. */
export function rim(shape: Shape, width: number): Shape {
  return { ...shape, depth: (x, y) => width / 2 - Math.abs(shape.depth(x, y) - width / 2) };
}

/** The part of a shape that lies inside another. */
export function within(shape: Shape, limit: Shape): Shape {
  return { ...shape, depth: (x, y) => Math.min(shape.depth(x, y), limit.depth(x, y)) };
}

/** Lines joining points, given as x, y, x, y and so on, measured from `left` and `top`. */
export function path(left: number, top: number, points: readonly number[], width = 1): Shape[] {
  const lines: Shape[] = [];
  for (let index = 2; index < points.length; index += 2) {
    const fromX = left + at(points, index - 2);
    const fromY = top + at(points, index - 1);
    lines.push(line(fromX, fromY, left + at(points, index), top + at(points, index + 1), width));
  }
  return lines;
}
