import * as v from 'valibot';
import { fingerprint } from '../lib/chance.ts';
import { finite } from '../lib/schemas.ts';
import { entrySchema, isBetter } from './scores.ts';
import { recordFamily, type StoredRecord } from './stored-record.ts';

const standingSchema = v.object({
  ...v.pick(entrySchema, ['id', 'time', 'marks']).entries,
  /** Null where the answer is known without a result, as it is to whoever set the puzzle. */
  value: v.nullable(finite),
  /** Which try stands. */
  counts: v.picklist(['first', 'highest', 'lowest']),
});

/** The result that stands on one board. */
export type StandingResult = v.InferOutput<typeof standingSchema>;

/** One small record for each puzzle that has been finished, and for each friend's challenge that has been played. */
export const standings = recordFamily<StandingResult | null>('standings/', {
  version: 1,
  schema: v.nullable(standingSchema),
  initial: null,
  merge(mine, theirs): StandingResult | null {
    if (!mine || !theirs) return mine ?? theirs;
    return theirs.time < mine.time ? withTry(theirs, mine) : withTry(mine, theirs);
  },
});

/** `board` is the parameters of a link to it. */
export function standingOn(game: string, board: string): StoredRecord<StandingResult | null> {
  return standings(`${game}/${fingerprint(board)}`);
}

export function withTry(known: StandingResult | null, later: StandingResult): StandingResult {
  if (!known) return later;
  if (known.counts === 'first' || known.value === null || later.value === null) return known;
  return isBetter(known.counts, later.value, known.value) ? later : known;
}

/** Any later try at this puzzle is practice. */
export function noteAnswerKnown(game: string, board: string): void {
  const seen: StandingResult = { id: '', time: Date.now(), marks: [], value: null, counts: 'first' };
  standingOn(game, board).update((known) => withTry(known, seen));
}
