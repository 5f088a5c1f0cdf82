import type { Box, Point } from '../../../../lib/geometry.ts';
import { clamp } from '../../../../lib/numbers.ts';

export interface Circle extends Point {
  radius: number;
}

const GAP_PX = 4;

function overlapOf(one: Circle, other: Circle): number {
  return one.radius + other.radius - Math.hypot(one.x - other.x, one.y - other.y);
}

function keptInside(circle: Circle, room: Box): Circle {
  const { x, y, radius } = circle;
  return {
    radius,
    x: clamp(x, room.x + radius, room.x + room.width - radius),
    y: clamp(y, room.y + radius, room.y + room.height - radius),
  };
}

function pushedOff(circle: Circle, obstacle: Circle): Circle {
  const depth = overlapOf(circle, obstacle) + GAP_PX;
  if (depth <= 0) return circle;
  const away = Math.atan2(circle.y - obstacle.y, circle.x - obstacle.x);
  return { ...circle, x: circle.x + Math.cos(away) * depth, y: circle.y + Math.sin(away) * depth };
}

/** A control slides round the others and stops at the edges, so that none can be buried. Undefined if it is wedged. */
export function freePlaceNear(wanted: Circle, obstacles: readonly Circle[], room: Box): Circle | undefined {
  const found = keptInside(obstacles.reduce(pushedOff, keptInside(wanted, room)), room);
  return obstacles.some((obstacle) => overlapOf(found, obstacle) > 0) ? undefined : found;
}

export function placeOf({ x, y }: Point, screen: Box, leftHanded: boolean): Point {
  const fromLeft = clamp((x - screen.x) / screen.width, 0, 1);
  return { x: leftHanded ? fromLeft : 1 - fromLeft, y: clamp((y - screen.y) / screen.height, 0, 1) };
}
