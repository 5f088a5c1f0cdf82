import type { DrawFrame } from '../../../contract/game.ts';
import { SteadyPicture } from '../../../engine/flashes.ts';
import type { SpriteCache } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, clamp, easeOut } from '../../../lib/numbers.ts';
import { FIELD, RACK, TICKS_PER_SECOND } from '../rules/field.ts';
import { PHASE_TICKS } from '../rules/play.ts';
import { invadersOf } from '../rules/rack.ts';
import type { ClassicState } from '../rules/state.ts';
import { INVADERS_BY_ROW } from './creatures.ts';

/** How quickly the drawn rack catches up with a step, per second. */
const RACK_EASE = 40;

/** While a level arrives its rows swoop in from above, the lowest first. Returns how far a row still has to go. */
function arrivalLift(state: ClassicState, row: number, blend: number): number {
  if (state.phase !== 'arriving') return 0;
  const progress = (state.phaseTicks + blend) / PHASE_TICKS.arriving;
  const share = clamp(progress * 1.8 - (RACK.rows - 1 - row) * 0.16, 0, 1);
  return (1 - easeOut(share)) * FIELD.height;
}

/** Draws Classic's rack. */
export class RackPainter {
  /** The last invaders take some thirty steps a second. */
  private readonly stride = new SteadyPicture<number>();
  private shown: Point | undefined;

  draw(sprites: SpriteCache, state: ClassicState, { context, elapsed, blend, calm }: DrawFrame): void {
    const { rack } = state;
    // The rack moves in steps. Easing each over a few frames keeps the beat and loses the jerk.
    const left = state.phase === 'fighting' && elapsed > 0 ? Math.exp(-RACK_EASE * elapsed) : 0;
    const behindX = ((this.shown?.x ?? rack.x) - rack.x) * left;
    const behindY = ((this.shown?.y ?? rack.y) - rack.y) * left;
    this.shown = { x: rack.x + behindX, y: rack.y + behindY };
    const stride = this.stride.show(rack.steps % 2, state.levelTicks / TICKS_PER_SECOND);
    for (const { index, row, x, y } of invadersOf(rack)) {
      const pose = (at(rack.strengths, index) - 1) * 2 + ((stride + row) % 2);
      const lift = calm ? 0 : arrivalLift(state, row, blend);
      sprites.draw(context, at(at(INVADERS_BY_ROW, row), pose), x + behindX, y + behindY - lift);
    }
  }
}
