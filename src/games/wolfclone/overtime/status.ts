import type { Ending } from '../../../contract/game.ts';
import type { State } from '../rules/state.ts';
import type { Status } from '../rules/status.ts';
import { TICKS_PER_SECOND } from '../rules/tuning.ts';
import { type Offers, offersOf } from './lift.ts';
import type { Perk } from './perks.ts';
import { pointsOnFloor } from './score.ts';
import type { Run } from './state.ts';

export interface RunStatus {
  floor: number;
  isDaily: boolean;
  /** In all, and on this floor. */
  points: number;
  earned: number;
  perks: Perk[];
  offers: Offers | null;
  /** Only once the run is over. */
  totals: { machines: number; seconds: number } | null;
}

/** A floor's status, as part of a run: its lift is no ending, and a fall is. */
export function inRun(status: Status, state: State, run: Run): Status {
  const { phase, difficulty, world, ticks } = state;
  const isDaily = run.day !== null;
  const offers = offersOf(state);
  const earned = pointsOnFloor(state, run);
  const points = run.points + earned;
  const isOver = phase === 'down' || (phase === 'finished' && !offers);
  const table = points > 0 ? `overtime-${isDaily ? 'daily' : difficulty}` : null;
  const ending: Ending = {
    won: phase === 'finished',
    results: [{ table, value: points, unit: 'points', best: 'highest', marks: [] }],
  };
  const totals = {
    machines: run.machines + world.enemies.filter(({ health }) => health === 0).length,
    seconds: run.seconds + Math.floor(ticks / TICKS_PER_SECOND),
  };
  return {
    ...status,
    begun: status.begun || run.floor > 1,
    clock: phase === 'briefing' || offers ? 'none' : 'race',
    ending: isOver ? ending : null,
    run: { floor: run.floor, isDaily, points, earned, perks: [...run.perks], offers, totals: isOver ? totals : null },
  };
}
