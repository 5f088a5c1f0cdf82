// Where in the working week a level falls. Levels count from 1, and everything here from 0.

export const DAYS = 5;
export const WAVES_A_DAY = 4;
export const WAVES_A_WEEK = DAYS * WAVES_A_DAY;
/** The chain that earns a day its third star. */
export const CHAIN_FOR_STAR = 30;

export interface WorkTime {
  week: number;
  day: number;
  /** Within the week. */
  wave: number;
  /** Within the day. */
  hour: number;
  isBoss: boolean;
}

export function timeOf(level: number): WorkTime {
  const wave = (level - 1) % WAVES_A_WEEK;
  const hour = wave % WAVES_A_DAY;
  const week = Math.floor((level - 1) / WAVES_A_WEEK);
  return { week, day: Math.floor(wave / WAVES_A_DAY), wave, hour, isBoss: hour === WAVES_A_DAY - 1 };
}

export function firstLevelOf(day: number): number {
  return day * WAVES_A_DAY + 1;
}
