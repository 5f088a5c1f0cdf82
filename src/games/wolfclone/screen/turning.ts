import type { Follower } from '../../../input/fingers.ts';
import type { Point } from '../../../lib/geometry.ts';

const RADIANS_PER_PIXEL = 0.0085;

/** A thumb rolls a little as it taps. It turns the view only once it has gone further than this many pixels. */
export const SLOP = { view: 6, button: 14 } as const;

/** Follows a finger that may turn the view. If it lifts without having done so, that was a tap. */
export function turningFinger(start: Point, slop: number, turn: (angle: number) => void, onTap?: () => void): Follower {
  let isDragging = false;
  return {
    move(point, by): void {
      if (isDragging) turn(by.x * RADIANS_PER_PIXEL);
      else if (Math.hypot(point.x - start.x, point.y - start.y) > slop) isDragging = true;
    },
    end(_point, lifted): void {
      if (lifted && !isDragging) onTap?.();
    },
  };
}
