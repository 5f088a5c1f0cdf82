import * as v from 'valibot';
import { type Day, oldestDay } from '../lib/days.ts';
import { daySchema, finite } from '../lib/schemas.ts';
import { entrySchema, type Outcome } from './scores.ts';
import { recordFamily } from './stored-record.ts';

const dailySchema = v.object({
  ...v.pick(entrySchema, ['time', 'marks']).entries,
  value: finite,
  /** Which try stands. A puzzle gives its answer away, so there it is the first. */
  counts: v.picklist(['first', 'highest']),
  /** It was finished before its date had ended everywhere, and so adds to the streak. */
  inTime: v.boolean(),
});

export type Daily = v.InferOutput<typeof dailySchema>;
export type Dailies = Record<Day, Daily>;

/** The daily challenges of one game that have been finished. */
export const dailiesOf = recordFamily<Dailies>('dailies/', {
  version: 1,
  schema: v.record(daySchema, dailySchema),
  initial: {},
  merge(mine, theirs): Dailies {
    const joined = Object.entries(theirs).map(([day, daily]) => [day, standing(mine[day], daily)]);
    return { ...mine, ...Object.fromEntries(joined) };
  },
});

function standing(known: Daily | undefined, other: Daily): Daily {
  if (!known) return other;
  const replaces = known.counts === 'first' ? other.time < known.time : other.value > known.value;
  return { ...(replaces ? other : known), inTime: known.inTime || other.inTime };
}

export function withDaily(
  dailies: Dailies,
  day: Day,
  outcome: Pick<Outcome, 'value' | 'time' | 'marks'>,
  counts: Daily['counts'],
): Dailies {
  const { value, time, marks } = outcome;
  const known = dailies[day];
  // A clock that has been put back must not make a second try the first.
  const daily = { value, time: Math.max(time, known?.time ?? 0), marks, counts, inTime: day >= oldestDay(time) };
  return { ...dailies, [day]: standing(known, daily) };
}
