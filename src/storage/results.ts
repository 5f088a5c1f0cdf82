import * as v from 'valibot';
import { entrySchema, type Outcome } from './scores.ts';
import { recordFamily } from './stored-record.ts';

/** More would slow each ending, and show no more in a chart. */
export const RESULTS_KEPT = 500;

export const DAILY_MARK = 'daily';

const pastResultSchema = v.object({ ...v.omit(entrySchema, ['name']).entries, table: v.string() });

export type PastResult = v.InferOutput<typeof pastResultSchema>;

/** A game's latest results, good and bad, the oldest first. The statistics are drawn from these. */
export const resultsOf = recordFamily<PastResult[]>('results/', {
  version: 1,
  schema: v.array(pastResultSchema),
  initial: [],
  merge: joined,
});

function missingFrom(known: PastResult[], others: PastResult[]): PastResult[] {
  return others.filter(({ id, table }) => !known.some((one) => one.id === id && one.table === table));
}

/** This device's results keep the order in which they were played, whatever its clock said. The others go in by time. */
function joined(mine: PastResult[], theirs: PastResult[]): PastResult[] {
  const all = [...mine];
  for (const result of missingFrom(mine, theirs)) {
    all.splice(all.findLastIndex(({ time }) => time <= result.time) + 1, 0, result);
  }
  return all.length === mine.length ? mine : all.slice(-RESULTS_KEPT);
}

export function withPastResults(known: PastResult[], outcomes: Outcome[]): PastResult[] {
  const added = outcomes.flatMap(({ table, id, value, time, marks, board }) =>
    table === null ? [] : { table, id, value, time, marks, board },
  );
  const fresh = missingFrom(known, added);
  return fresh.length === 0 ? known : [...known, ...fresh].slice(-RESULTS_KEPT);
}

export function median(values: readonly number[]): number | undefined {
  const sorted = [...values].sort((a, b) => a - b);
  const [lower, upper] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return lower === undefined || upper === undefined ? undefined : (lower + upper) / 2;
}
