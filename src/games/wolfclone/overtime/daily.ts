import type { Day } from '../../../lib/days.ts';
import type { RunSetup } from './run.ts';

/** On one difficulty, so that everybody's points compare. */
export function daily(day: Day): RunSetup {
  return { seed: `daily-${day}`, difficulty: 'normal', day };
}
