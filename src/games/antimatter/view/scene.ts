import { translated } from '../../../engine/painting.ts';
import type { Context2D, Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import type { Cue } from '../rules/cues.ts';
import type { Status } from '../rules/status.ts';
import type { Look } from '../types.ts';

export interface RecentCue {
  cue: Cue;
  /** In seconds. */
  age: number;
}

/**
 * All that a frame is drawn from. It holds the status and not the state, so no picture can depend on a hidden atom.
 * The context counts in squares from the middle of the top left one.
 */
export interface Scene {
  context: Context2D;
  sprites: SpriteCache;
  status: Status;
  look: Look;
  /** The latest last. */
  recentCues: RecentCue[];
  /** Seconds for which the look has been the same. It drives the laser, and stops when that comes to rest. */
  pulseAge: number;
  calm: boolean;
}

/** How far an animation has got, from 0 to 1. */
export function progress(age: number, seconds: number, delay = 0): number {
  return clamp((age - delay) / seconds, 0, 1);
}

/** Swings gently between 0 and 1. */
export function pulse({ pulseAge }: Scene): number {
  return 0.5 + 0.5 * Math.cos(pulseAge * 2 * Math.PI);
}

/** Draws a sprite that has `arrived` by some share: it pops into place, or fades in under reduced motion. */
export function place({ context, sprites, calm }: Scene, sprite: Sprite, point: Point, arrived = 1): void {
  if (arrived >= 1) {
    sprites.draw(context, sprite, point.x, point.y);
  } else if (arrived > 0) {
    translated(context, point, () => {
      const scale = calm ? 1 : arrived + 0.55 * Math.sin(arrived * Math.PI);
      context.globalAlpha *= calm ? arrived : 1;
      context.scale(scale, scale);
      sprites.draw(context, sprite, 0, 0);
    });
  }
}
