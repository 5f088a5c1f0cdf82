import { at } from '../../../lib/numbers.ts';
import { timeOf } from './calendar.ts';

/** How hard a day of the working week presses. */
export interface Pressure {
  /** Multiplies the speed of formations, and divides the rest between attacks. */
  pace: number;
  /** Units a second. */
  bombSpeed: number;
  /** The mean wait between two plain bombs. */
  bombSeconds: number;
  /** The odds that a bomb comes from above the base, and that a mothership carries a smart bomb. */
  aim: number;
  smartOdds: number;
}

const BY_DAY: readonly Pressure[] = [
  { pace: 0.9, bombSpeed: 78, bombSeconds: 2.5, aim: 0.1, smartOdds: 0.2 },
  { pace: 1, bombSpeed: 92, bombSeconds: 1.15, aim: 0.3, smartOdds: 0.4 },
  { pace: 1.1, bombSpeed: 108, bombSeconds: 0.75, aim: 0.4, smartOdds: 0.5 },
  { pace: 1.25, bombSpeed: 120, bombSeconds: 0.58, aim: 0.45, smartOdds: 0.6 },
  { pace: 1.4, bombSpeed: 138, bombSeconds: 0.45, aim: 0.5, smartOdds: 0.7 },
];
const HARDER_EACH_WEEK = 0.35;
const HARDEST = 2.4;

/** 1 in the first week, and more in each that follows. */
export function overtimeOf(level: number): number {
  return Math.min(HARDEST, 1 + HARDER_EACH_WEEK * timeOf(level).week);
}

export function pressureOf(level: number): Pressure {
  const usual = at(BY_DAY, timeOf(level).day);
  const overtime = overtimeOf(level);
  if (overtime === 1) return usual;
  const { pace, bombSpeed, bombSeconds } = usual;
  return { ...usual, pace: pace * overtime, bombSpeed: bombSpeed * overtime, bombSeconds: bombSeconds / overtime };
}
