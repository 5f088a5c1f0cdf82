/** A date with no time or zone, as `2028-02-29`. Days sort as text. */
export type Day = string;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** A date begins in the Line Islands and ends on Baker Island. */
const FURTHEST_AHEAD_MS = 14 * HOUR_MS;
const FURTHEST_BEHIND_MS = 12 * HOUR_MS;

/** Days are counted in UTC, where each is 24 hours long whatever the clocks do. */
function dayAtUtc(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayAtUtc(time) === text;
}

/** What this device's calendar says at that moment. */
export function localDay(time: number): Day {
  const date = new Date(time);
  return dayAtUtc(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

export function dayAfter(day: Day, count = 1): Day {
  return dayAtUtc(Date.parse(day) + count * DAY_MS);
}

export function firstOfMonth(day: Day): Day {
  return `${day.slice(0, -2)}01`;
}

export function daysOfMonth(first: Day): Day[] {
  const days: Day[] = [];
  for (let day = first; firstOfMonth(day) === first; day = dayAfter(day)) days.push(day);
  return days;
}

/** From 0 for Monday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The latest date that has begun anywhere on Earth. */
export function newestDay(time: number): Day {
  return dayAtUtc(time + FURTHEST_AHEAD_MS);
}

/** The earliest date that has not yet ended everywhere on Earth. */
export function oldestDay(time: number): Day {
  return dayAtUtc(time - FURTHEST_BEHIND_MS);
}
