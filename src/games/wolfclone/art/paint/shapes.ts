import { at, TURN } from '../../../../lib/numbers.ts';
import { GUN_SIZE } from '../catalogue.ts';

/** In pixels from the top left of the picture. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * Writes how far inside an outline each of `count` pixels lies, from column `first` of row `row`; negative outside.
 * A row at a time, since a call for each pixel costs more than the sum itself.
 */
type Scan = (row: number, first: number, count: number, depths: Float32Array) => void;

/** A flat outline. */
export interface Shape extends Bounds {
  scan: Scan;
}

export type Point = readonly [x: number, y: number];

/** Several times faster than `Math.hypot`. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Holds a value between 0 and 1, give or take a rounding error. It has no branch to mispredict. */
export function unit(value: number): number {
  return (Math.abs(value) - Math.abs(value - 1) + 1) * 0.5;
}

/** The point at a distance and angle from another. */
export function polar(x: number, y: number, distance: number, angle: number): Point {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

function around(x: number, y: number, across: number, down: number, scan: Scan): Shape {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down, scan };
}

export function box(left: number, top: number, width: number, height: number, corner = 0): Shape {
  const middleX = left + width / 2;
  const middleY = top + height / 2;
  return around(middleX, middleY, width / 2, height / 2, (row, first, count, depths) => {
    const down = Math.abs(row + 0.5 - middleY) - height / 2 + corner;
    const start = first + 0.5 - middleX;
    const straight = width / 2 - corner;
    for (let step = 0; step < count; step++) {
      const across = Math.abs(start + step) - straight;
      depths[step] = corner - (across > 0 && down > 0 ? length(across, down) : Math.max(across, down));
    }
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
  return around(middleX, middleY, across, down, (row, first, count, depths) => {
    const y = row + 0.5 - middleY;
    for (let step = 0; step < count; step++) {
      const x = first + step + 0.5 - middleX;
      depths[step] = short - length(((x * cosine + y * sine) * short) / long, y * cosine - x * sine);
    }
  });
}

export function line(fromX: number, fromY: number, toX: number, toY: number, width = 1): Shape {
  const runX = toX - fromX;
  const runY = toY - fromY;
  const square = runX * runX + runY * runY || 1;
  const across = (Math.abs(runX) + width) / 2;
  const down = (Math.abs(runY) + width) / 2;
  return around(fromX + runX / 2, fromY + runY / 2, across, down, (row, first, count, depths) => {
    const y = row + 0.5 - fromY;
    for (let step = 0; step < count; step++) {
      const x = first + step + 0.5 - fromX;
      const share = unit((x * runX + y * runY) / square);
      depths[step] = width / 2 - length(x - runX * share, y - runY * share);
    }
  });
}

/** A regular polygon with one side facing along `angle`, at `radius` from the middle. */
export function polygon(middleX: number, middleY: number, radius: number, sides: number, angle: number): Shape {
  const reach = radius / Math.cos(Math.PI / sides);
  return around(middleX, middleY, reach, reach, (row, first, count, depths) => {
    depths.fill(radius, 0, count);
    for (let side = 0; side < sides; side++) {
      const cosine = Math.cos(angle + (side * TURN) / sides);
      const sine = Math.sin(angle + (side * TURN) / sides);
      const start = radius - (first + 0.5 - middleX) * cosine - (row + 0.5 - middleY) * sine;
      for (let step = 0; step < count; step++) {
        depths[step] = Math.min(depths[step] as number, start - step * cosine);
      }
    }
  });
}

/** The band just inside a shape's outline. */
export function rim(shape: Shape, width: number): Shape {
  return reshaped(shape, 0, (row, first, count, depths) => {
    shape.scan(row, first, count, depths);
    for (let step = 0; step < count; step++) {
      depths[step] = width / 2 - Math.abs((depths[step] as number) - width / 2);
    }
  });
}

/** A shape with a margin all round. */
export function grown(shape: Shape, margin: number): Shape {
  return reshaped(shape, margin, (row, first, count, depths) => {
    shape.scan(row, first, count, depths);
    for (let step = 0; step < count; step++) {
      depths[step] = (depths[step] as number) + margin;
    }
  });
}

/** The part of a shape that lies inside another. */
export function within(shape: Shape, limit: Shape): Shape {
  const limits = new Float32Array(GUN_SIZE);
  return reshaped(shape, 0, (row, first, count, depths) => {
    limit.scan(row, first, count, limits);
    shape.scan(row, first, count, depths);
    for (let step = 0; step < count; step++) {
      depths[step] = Math.min(depths[step] as number, limits[step] as number);
    }
  });
}

function reshaped({ left, top, right, bottom }: Shape, margin: number, scan: Scan): Shape {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin, scan };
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
