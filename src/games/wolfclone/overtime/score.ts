import type { State } from '../rules/state.ts';
import { tallyOf } from '../rules/status.ts';
import { factorOf } from './perks.ts';
import { depthOf, type Run } from './state.ts';

const POINTS = { machine: 20, secret: 100, disk: 150, floor: 200, perDepth: 50, perSecondUnderPar: 3 } as const;
const RISKY_FACTOR = 1.5;

/** What the floor in play has earned so far. Reaching its lift adds the floor's own points, and those for speed. */
export function pointsOnFloor(state: State, run: Run): number {
  const { enemies, secrets, treasures } = state.world;
  const fallen = enemies.filter(({ health }) => health === 0).length;
  let points = fallen * POINTS.machine + secrets * POINTS.secret + treasures * POINTS.disk;
  if (state.phase === 'finished') {
    const underPar = Math.max(0, (state.level.par ?? 0) - tallyOf(state).seconds);
    points += POINTS.floor + (depthOf(run, run.floor) ?? 0) * POINTS.perDepth + underPar * POINTS.perSecondUnderPar;
  }
  return Math.round(points * factorOf(state, 'points') * (run.isRisky ? RISKY_FACTOR : 1));
}
