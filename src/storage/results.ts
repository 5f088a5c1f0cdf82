import * as v from 'valibot';
import { entrySchema, type Outcome } from './scores.ts';
import { recordFamily } from './stored-record.ts';

/** More would slow each ending, and show no more in a chart. */
export const RESULTS_KEPT = 500;

const pastResultSchema = v.object({ ...v.omit(entrySchema, ['name']).entries, table: v.string() });

export type PastResult = v.InferOutput<typeof pastResultSchema>;

/** A game's latest results, good and bad, the oldest first. The statistics are drawn from these. */
export const resultsOf = recordFamily<PastResult[]>('results/', {
  version: 1,
  schema: v.array(pastResultSchema),
  initial: [],
  merge: joined,
});

function joined(known: PastResult[], added: PastResult[]): PastResult[] {
  const fresh = added.filter(({ id, table }) => !known.some((one) => one.id === id && one.table === table));
  if (fresh.length === 0) return known;
  return [...known, ...fresh].sort((a, b) => a.time - b.time).slice(-RESULTS_KEPT);
}

export function withPastResults(known: PastResult[], outcomes: Outcome[]): PastResult[] {
  const added = outcomes.flatMap(({ table, id, value, time, marks, board }) =>
    table === null ? [] : { table, id, value, time, marks, board },
  );
  return joined(known, added);
}
