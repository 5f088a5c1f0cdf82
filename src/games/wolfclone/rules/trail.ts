// How enemies find the player: every cell knows how many steps away the player is.
import type { Point } from '../../../lib/geometry.ts';
import { type Arena, barriersAt, cellOf, isInside, NOWHERE, PATHS, SHOTS } from './arena.ts';
import { WAYS_X, WAYS_Y } from './geometry.ts';
import { GUN } from './tuning.ts';

export const OUT_OF_REACH = 255;
/** An enemy further away than this loses the trail. */
const LONGEST_TRAIL = 40;
const STRAIGHT_WAYS = 4;

function countSteps(arena: Arena, steps: Uint8Array, from: number, barrier: number, most: number): void {
  const { queue, width } = arena;
  steps.fill(OUT_OF_REACH);
  steps[from] = 0;
  queue[0] = from;
  let queued = 1;
  for (let next = 0; next < queued; next++) {
    const cell = queue[next] as number;
    const count = steps[cell] as number;
    if (count === most) return;
    for (let way = 0; way < STRAIGHT_WAYS; way++) {
      const column = (cell % width) + (WAYS_X[way] as number);
      const row = Math.floor(cell / width) + (WAYS_Y[way] as number);
      const beside = row * width + column;
      if (barriersAt(arena, column, row) & barrier || steps[beside] !== OUT_OF_REACH) continue;
      steps[beside] = count + 1;
      queue[queued++] = beside;
    }
  }
}

/** Noise goes round corners and through bars, but not through glass or a shut door. */
export function spreadNoise(arena: Arena, from: Point): void {
  countSteps(arena, arena.noise, cellOf(arena, from), SHOTS, GUN.earshot);
}

/** The neighbouring cell that is nearest to the player, or NOWHERE if there is no way or no need. */
export function nextOnTrail(arena: Arena, from: Point): number {
  const end = cellOf(arena, arena.world.player);
  if (arena.trailEnd !== end) {
    countSteps(arena, arena.trail, end, PATHS, LONGEST_TRAIL);
    arena.trailEnd = end;
  }
  const column = Math.floor(from.x);
  const row = Math.floor(from.y);
  let best = NOWHERE;
  let fewest = arena.trail[cellOf(arena, from)] as number;
  for (let way = 0; way < WAYS_X.length; way++) {
    const x = column + (WAYS_X[way] as number);
    const y = row + (WAYS_Y[way] as number);
    const cutsCorner = way >= STRAIGHT_WAYS && (barriersAt(arena, x, row) | barriersAt(arena, column, y)) !== 0;
    if (cutsCorner || !isInside(arena, x, y)) continue;
    const steps = arena.trail[y * arena.width + x] as number;
    if (steps < fewest) {
      fewest = steps;
      best = y * arena.width + x;
    }
  }
  return best;
}
