import type { Box } from '../../../engine/geometry.ts';
import { clamp } from '../../../engine/numbers.ts';
import { graded } from '../../../engine/painting.ts';
import type { Brush } from '../../../engine/sprites.ts';
import { lengthOf } from '../rules/geometry.ts';
import type { Player } from '../rules/state.ts';
import { PLAYER } from '../rules/tuning.ts';

/** They lift slowly, or stopping and starting would be a flash of its own. */
const SECONDS = { toClose: 0.3, toLift: 2 } as const;
const SHADES = ['#000000c0', '#000000a0', '#00000040', '#000000a0', '#000000c0'];

/** Walls flicker as they rush past. Under reduced motion the view dims while the player moves, most at its sides. */
export class Blinkers {
  private closed = 0;

  draw(context: Brush, { x, y, width, height }: Box, { stepX, stepY }: Player, elapsed: number): void {
    const isMoving = lengthOf(stepX, stepY) > PLAYER.walkSpeed / 2;
    this.closed = clamp(this.closed + (isMoving ? elapsed / SECONDS.toClose : -elapsed / SECONDS.toLift), 0, 1);
    if (this.closed === 0) return;
    context.globalAlpha = this.closed;
    context.fillStyle = graded(context.createLinearGradient(x, 0, x + width, 0), ...SHADES);
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }
}
