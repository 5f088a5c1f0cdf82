import type { Point } from '../../../lib/geometry.ts';
import {
  type Entrance,
  entranceAt,
  entrances,
  inwards,
  isInside,
  type Layout,
  pointOfEntrance,
  squareAt,
} from './chamber.ts';

/** The exit of a ray that never comes out. */
export const ABSORBED = -1;

/** All that a player learns from one shot. A reflected ray exits at its own entrance. */
export interface Ray {
  entrance: Entrance;
  exit: Entrance;
}

export type RayKind = 'absorbed' | 'reflected' | 'exited';

interface Flight extends Ray {
  /** Every point on the way, from the entrance to the exit or to the atom that absorbs it. */
  path: Point[];
}

export function kindOf({ entrance, exit }: Ray): RayKind {
  if (exit === ABSORBED) return 'absorbed';
  return exit === entrance ? 'reflected' : 'exited';
}

/** The entrances at which a ray leaves a marker. */
export function endsOf(ray: Ray): Entrance[] {
  return kindOf(ray) === 'exited' ? [ray.entrance, ray.exit] : [ray.entrance];
}

export function rayAt(rays: readonly Ray[], entrance: Entrance): Ray | undefined {
  return rays.find((ray) => ray.entrance === entrance || ray.exit === entrance);
}

/** Counts the rays that exited, from 0 in the order of firing. It gives their two markers a number and a colour. */
export function pairOf(rays: readonly Ray[], ray: Ray): number {
  return rays.filter((other) => kindOf(other) === 'exited').indexOf(ray);
}

/** A ray that exits takes the same path backwards, so it can be read from either end. */
export function seenFrom(ray: Ray, entrance: Entrance): Ray {
  return { entrance, exit: entrance === ray.entrance ? ray.exit : ray.entrance };
}

export function fly(layout: Layout, entrance: Entrance): Flight {
  const { size } = layout;
  let here = pointOfEntrance(size, entrance);
  let heading = inwards(size, entrance);
  const path = [here];

  for (;;) {
    const left = { x: heading.y, y: -heading.x };
    const right = opposite(left);
    const ahead = step(here, heading);
    const atomLeft = holdsAtom(layout, step(ahead, left));
    const atomRight = holdsAtom(layout, step(ahead, right));

    if (holdsAtom(layout, ahead)) return { entrance, exit: ABSORBED, path: [...path, ahead] };
    if ((atomLeft || atomRight) && !isInside(size, here)) return { entrance, exit: entrance, path };
    if (atomLeft && atomRight) {
      heading = opposite(heading);
    } else if (atomLeft || atomRight) {
      heading = atomLeft ? right : left;
    } else {
      here = ahead;
      path.push(here);
      if (!isInside(size, here)) return { entrance, exit: entranceAt(size, here), path };
    }
  }
}

export function shoot(layout: Layout, entrance: Entrance): Ray {
  return { entrance, exit: fly(layout, entrance).exit };
}

/** Every ray that a layout gives, each once. */
export function allRays(layout: Layout): Ray[] {
  return entrances(layout.size)
    .map((entrance) => shoot(layout, entrance))
    .filter((ray) => ray.exit === ABSORBED || ray.entrance <= ray.exit);
}

export function fits(layout: Layout, rays: readonly Ray[]): boolean {
  return rays.every((ray) => fly(layout, ray.entrance).exit === ray.exit);
}

function holdsAtom({ size, atoms }: Layout, point: Point): boolean {
  return isInside(size, point) && atoms.includes(squareAt(size, point));
}

function step(from: Point, by: Point): Point {
  return { x: from.x + by.x, y: from.y + by.y };
}

function opposite({ x, y }: Point): Point {
  return { x: -x, y: -y };
}
