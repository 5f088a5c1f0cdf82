import type { Point } from '../../../lib/geometry.ts';
import { type Arena, barriersAt, isInside, NOWHERE } from './arena.ts';
import { bearing, distanceBetween } from './geometry.ts';

interface Hit {
  distance: number;
  /** NOWHERE if the ray ran its full length, or left the level. */
  cell: number;
}

const hit: Hit = { distance: 0, cell: NOWHERE };

/**
 * Follows a ray from block to block until one has the given barrier. The answer is good until the next ray.
 * `visit` hears of each cell that the ray enters, the last included.
 */
export function castRay(
  arena: Arena,
  from: Point,
  angle: number,
  reach: number,
  barrier: number,
  visit?: (arena: Arena, cell: number) => void,
): Hit {
  const east = Math.cos(angle);
  const south = Math.sin(angle);
  const perColumn = Math.abs(1 / east);
  const perRow = Math.abs(1 / south);
  let column = Math.floor(from.x);
  let row = Math.floor(from.y);
  let toColumn = perColumn * (east < 0 ? from.x - column : column + 1 - from.x);
  let toRow = perRow * (south < 0 ? from.y - row : row + 1 - from.y);

  while (Math.min(toColumn, toRow) < reach) {
    hit.distance = Math.min(toColumn, toRow);
    if (toColumn < toRow) {
      column += east < 0 ? -1 : 1;
      toColumn += perColumn;
    } else {
      row += south < 0 ? -1 : 1;
      toRow += perRow;
    }
    hit.cell = isInside(arena, column, row) ? row * arena.width + column : NOWHERE;
    if (hit.cell === NOWHERE) return hit;
    visit?.(arena, hit.cell);
    if (barriersAt(arena, column, row) & barrier) return hit;
  }
  hit.distance = reach;
  hit.cell = NOWHERE;
  return hit;
}

export function isClear(arena: Arena, from: Point, to: Point, barrier: number): boolean {
  const distance = distanceBetween(from, to);
  return castRay(arena, from, bearing(from, to), distance, barrier).distance >= distance;
}
