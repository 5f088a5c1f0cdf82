// What the list shows of each level is a small record of its own, so that listing reads no level twice.
import * as v from 'valibot';
import { finite, whole } from '../../../lib/schemas.ts';
import { BATCH, forgetStall, keysUnder, readEntries, readKey, transact } from '../../../storage/database.ts';
import { decode } from '../../../storage/format.ts';
import { SPARE, SUMMARISED_SPARE } from '../../../storage/stored-record.ts';
import { widthOf, wordsSchema } from '../level/format.ts';
import { deletedLevels, type SavedLevel, savedLevels } from './saved-levels.ts';

export const SUMMARIES = 'level-summaries/';

/** Null for a level that has been deleted. */
const summarySchema = v.nullable(v.object({ name: wordsSchema, width: whole(), height: whole(), time: finite }));

type Summary = v.InferOutput<typeof summarySchema>;
export type Listed = NonNullable<Summary> & { id: string; isDeleted: boolean };

export interface LevelList {
  /** The last one worked on comes first. */
  levels: Listed[];
  /** False if storage could not be read, and these are only the levels that this page has in memory. */
  isWhole: boolean;
}

export function summaryOf(saved: SavedLevel | null): Summary {
  if (!saved) return null;
  const { level, time } = saved;
  return { name: level.name, width: widthOf(level), height: level.rows.length, time };
}

/** Undefined for a record that cannot be read as it stands. */
function summaryIn(stored: unknown): Summary | undefined {
  const reading = decode(savedLevels.format, stored);
  return reading.kind === 'good' ? summaryOf(reading.value) : undefined;
}

function storeSummaries(ids: string[]): Promise<(Summary | undefined)[]> {
  const keys = ids.map((id) => savedLevels.prefix + id);
  return transact([...keys, ...keys.map((key) => SPARE + key)], (found, records) =>
    ids.map((id, index) => {
      const summary = summaryIn(found[index]);
      if (summary === undefined) return undefined;
      const spare = found[ids.length + index];
      if (spare !== undefined) records.put(spare, SUMMARISED_SPARE + keys[index]);
      records.delete(SPARE + keys[index]);
      records.put(summary, SUMMARIES + id);
      return summary;
    }),
  );
}

/** On a full disk the summaries are made all the same, and only not kept. */
function summarise(ids: string[]): Promise<(Summary | undefined)[]> {
  return storeSummaries(ids).catch(() =>
    Promise.all(ids.map((id) => readKey(savedLevels.prefix + id).then(summaryIn))),
  );
}

/** Every version of the app leaves a spare when it writes over a level, which shows that its summary is out of date. */
async function storedSummaries(): Promise<Map<string, Summary>> {
  const [keys, spares, stored] = await Promise.all([
    keysUnder(savedLevels.prefix),
    keysUnder(SPARE + savedLevels.prefix).then((found) => new Set(found)),
    readEntries(SUMMARIES),
  ]);
  const summaries = new Map<string, Summary>();
  const stale: string[] = [];
  for (const key of keys) {
    const id = key.slice(savedLevels.prefix.length);
    const summary = v.safeParse(summarySchema, stored.get(SUMMARIES + id));
    if (summary.success && !spares.has(SPARE + key)) summaries.set(id, summary.output);
    else stale.push(id);
  }
  for (let first = 0; first < stale.length; first += BATCH) {
    const ids = stale.slice(first, first + BATCH);
    const made = await summarise(ids);
    for (const [index, id] of ids.entries()) {
      const summary = made[index];
      // Loading sets a damaged record aside, and gives its last good copy.
      summaries.set(id, summary === undefined ? summaryOf(await savedLevels(id).load()) : summary);
    }
  }
  return summaries;
}

export async function listLevels(): Promise<LevelList> {
  forgetStall();
  const stored = await storedSummaries().catch(() => undefined);
  const summaries = new Map(stored);
  for (const { key, value, hasUnwritten } of savedLevels.among([])) {
    if (hasUnwritten || !stored) summaries.set(key.slice(savedLevels.prefix.length), summaryOf(value));
  }
  const levels = [...summaries].flatMap(([id, summary]) => {
    const shown = summary ?? summaryOf(deletedLevels.get(id) ?? null);
    return shown ? { ...shown, id, isDeleted: !summary } : [];
  });
  return { levels: levels.sort((one, other) => other.time - one.time), isWhole: stored !== undefined };
}
