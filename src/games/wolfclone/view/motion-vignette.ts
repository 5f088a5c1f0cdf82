import { withStops } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import { lengthOf } from '../rules/geometry.ts';
import type { Player } from '../rules/state.ts';
import { PLAYER } from '../rules/tuning.ts';
import type { FrameTiming } from './world-renderer.ts';

/** They lift slowly, or stopping and starting would be a flash of its own. */
const SECONDS = { toClose: 0.3, toLift: 2 } as const;
const SHADES = ['#000000c0', '#000000a0', '#00000040', '#000000a0', '#000000c0'];

/** The side of a square as large as the view, in CSS pixels. */
const VIEW_SIDE = { undimmed: 250, dimmest: 840 } as const;

/** From 0 to 1. The larger the view, the more of it flickers. */
function depthFor({ width, height }: Box): number {
  return clamp((Math.sqrt(width * height) - VIEW_SIDE.undimmed) / (VIEW_SIDE.dimmest - VIEW_SIDE.undimmed), 0, 1);
}

/** Walls flicker as they rush past, so the view dims while the player moves, most at its sides. */
export class MotionVignette {
  private closed = 0;

  draw(context: Context2D, box: Box, { stepX, stepY }: Player, { elapsed, calm }: FrameTiming): void {
    const { x, y, width, height } = box;
    const isMoving = lengthOf(stepX, stepY) > PLAYER.walkSpeed / 2;
    this.closed = clamp(this.closed + (isMoving ? elapsed / SECONDS.toClose : -elapsed / SECONDS.toLift), 0, 1);
    const depth = this.closed * (calm ? 1 : depthFor(box));
    if (depth === 0) return;
    context.globalAlpha = depth;
    context.fillStyle = withStops(context.createLinearGradient(x, 0, x + width, 0), ...SHADES);
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }
}
