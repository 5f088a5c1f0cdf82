import type { Point } from '../lib/geometry.ts';

export const STICK_RADIUS_PX = 44;
const DEAD_ZONE = 0.12;

export interface StickPose {
  centre: Point;
  /** The knob's distance from the centre, in pixels. */
  knob: Point;
  /** Each part from -1 to 1, and never longer than 1. */
  push: Point;
  atRim: boolean;
}

/** A finger past the rim pulls the stick along, so that turning back answers at once. */
export function poseStick(centre: Point, finger: Point): StickPose {
  const distance = Math.hypot(finger.x - centre.x, finger.y - centre.y);
  const reach = Math.min(distance, STICK_RADIUS_PX);
  const along = (length: number): Point => ({
    x: distance === 0 ? 0 : ((finger.x - centre.x) / distance) * length,
    y: distance === 0 ? 0 : ((finger.y - centre.y) / distance) * length,
  });
  const knob = along(reach);
  return {
    centre: { x: finger.x - knob.x, y: finger.y - knob.y },
    knob,
    push: along(Math.max(0, (reach / STICK_RADIUS_PX - DEAD_ZONE) / (1 - DEAD_ZONE))),
    atRim: reach > STICK_RADIUS_PX * (1 - DEAD_ZONE),
  };
}
