// A streak is never stored. It is counted afresh from the days, so no clock or journey can damage it.
import { type Day, dayAfter, newestDay, oldestDay } from '../../lib/days.ts';
import type { Dailies } from '../../storage/dailies.ts';

/** The days on which any game's challenge was finished in time. */
export function keptDays(everyGame: Dailies[]): Set<Day> {
  return new Set(everyGame.flatMap((dailies) => Object.keys(dailies).filter((day) => dailies[day]?.inTime)));
}

function runEndingOn(last: Day, kept: ReadonlySet<Day>): number {
  let length = 0;
  while (kept.has(dayAfter(last, -length))) length++;
  return length;
}

/** A run of days is alive for as long as the day after it can still be finished in time. */
export function currentStreak(kept: ReadonlySet<Day>, now: number): number {
  const lastAlive = dayAfter(oldestDay(now), -1);
  for (let day = newestDay(now); day >= lastAlive; day = dayAfter(day, -1)) {
    if (kept.has(day)) return runEndingOn(day, kept);
  }
  return 0;
}

export function longestStreak(kept: ReadonlySet<Day>): number {
  const ends = [...kept].filter((day) => !kept.has(dayAfter(day)));
  return Math.max(0, ...ends.map((day) => runEndingOn(day, kept)));
}

/** A day before today that was missed after a run, and that can still be finished in time. */
export function dayToRescue(kept: ReadonlySet<Day>, today: Day, now: number): Day | undefined {
  for (let day = oldestDay(now); day < today; day = dayAfter(day)) {
    if (!kept.has(day) && kept.has(dayAfter(day, -1))) return day;
  }
  return undefined;
}
