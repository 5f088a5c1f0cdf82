import type { Square as Spot } from '../../../lib/geometry.ts';
import {
  type Entrance,
  entranceAt,
  isInside,
  pointOfEntrance,
  pointOfSquare,
  type Square,
  squareAt,
} from '../rules/chamber.ts';
import { endsOf, type Ray } from '../rules/rays.ts';

/** The board is the chamber and a ring of entrances round it. */
export function spotsAcross(size: number): number {
  return size + 2;
}

export type Target = { kind: 'square'; square: Square } | { kind: 'entrance'; entrance: Entrance };

export function squareTargets(squares: readonly Square[]): Target[] {
  return squares.map((square) => ({ kind: 'square', square }));
}

/** The markers of some rays, each once. */
export function markerTargets(rays: readonly Ray[]): Target[] {
  return [...new Set(rays.flatMap(endsOf))].map((entrance) => ({ kind: 'entrance', entrance }));
}

/** The four corners of the board are nothing. */
export function targetAt(size: number, { column, row }: Spot): Target | null {
  const point = { x: column - 1, y: row - 1 };
  if (isInside(size, point)) return { kind: 'square', square: squareAt(size, point) };
  const isOnEdge = isInside(size, { x: point.x, y: 0 }) || isInside(size, { x: 0, y: point.y });
  return isOnEdge ? { kind: 'entrance', entrance: entranceAt(size, point) } : null;
}

export function spotOf(size: number, target: Target): Spot {
  const { x, y } =
    target.kind === 'square' ? pointOfSquare(size, target.square) : pointOfEntrance(size, target.entrance);
  return { column: x + 1, row: y + 1 };
}

/**
 * Where a finger that touched down on `start` aims now that it is over `under`. An aim keeps its kind, so sliding off
 * the edge cancels a ray rather than setting a guess. A `forgiving` edge is one square deeper, for small squares.
 */
export function slideAim(size: number, start: Spot, under: Spot | null, forgiving: boolean): Spot | null {
  if (!under) return null;
  const kind = targetAt(size, start)?.kind;
  if (targetAt(size, under)?.kind === kind) return under;
  if (kind !== 'entrance' || !forgiving) return null;

  const runsAcross = start.row === 0 || start.row === size + 1;
  const drift = runsAcross ? under.row - start.row : under.column - start.column;
  if (Math.abs(drift) > 1) return null;
  return runsAcross ? { ...under, row: start.row } : { ...under, column: start.column };
}
