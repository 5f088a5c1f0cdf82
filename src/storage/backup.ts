import { clear, entries } from 'idb-keyval';
import * as v from 'valibot';
import { BackupRefused, type Records } from './backup-file.ts';
import { transact, withStore } from './database.ts';
import { decode, type Envelope, encode, envelopeSchema, type Format, isAlike } from './format.ts';
import { ASIDE, SPARE, type StoredRecord } from './stored-record.ts';

/** All that a backup needs of a `StoredRecord`, whatever it holds. */
type AnyRecord = Pick<StoredRecord<unknown>, 'key' | 'format' | 'load' | 'refresh'>;

/** One record, or a family of them. */
export type Shelf = AnyRecord | { (name: string): AnyRecord; prefix: string; names(): Promise<string[]> };

/** What a backup will do to one record. */
export interface Change {
  kept: AnyRecord;
  theirs: unknown;
  before: unknown;
  after: unknown;
}

function keptAt(shelves: readonly Shelf[], key: string): AnyRecord | undefined {
  const shelf = shelves.find((one) => ('prefix' in one ? key.startsWith(one.prefix) : one.key === key));
  return shelf && 'prefix' in shelf ? shelf(key.slice(shelf.prefix.length)) : shelf;
}

function storedEntries(): Promise<[string, unknown][]> {
  return withStore((store) => entries<string, unknown>(store)).catch(() => []);
}

/** Everything that the player has, also what a full disk has kept from being written. */
export async function gatherRecords(shelves: readonly Shelf[]): Promise<Records> {
  const members = await Promise.all(
    shelves.map(async (one) => ('prefix' in one ? (await one.names()).map(one) : [one])),
  );
  const records: Records = {};
  for (const kept of members.flat()) {
    const value = await kept.load();
    if (!isAlike(value, kept.format.initial)) records[kept.key] = encode(kept.format, value);
  }
  // What a later version wrote cannot be read here, but it travels along untouched.
  for (const [key, stored] of await storedEntries()) {
    if (key.startsWith(SPARE) || key.startsWith(ASIDE) || !v.is(envelopeSchema, stored)) continue;
    if (stored.version > (keptAt(shelves, key)?.format.version ?? 0)) records[key] = stored;
  }
  return records;
}

function merged(format: Format<unknown>, mine: unknown, theirs: unknown): unknown {
  if (format.merge) return format.merge(mine, theirs);
  return isAlike(mine, format.initial) ? theirs : mine;
}

async function changeOf(shelves: readonly Shelf[], key: string, record: Envelope): Promise<Change> {
  const kept = keptAt(shelves, key);
  const reading = kept && decode(kept.format, record);
  if (!reading || reading.kind === 'newer') throw new BackupRefused({ cause: 'newer' });
  if (reading.kind !== 'good') throw new BackupRefused({ cause: 'damaged', key });
  const before = await kept.load();
  return { kept, theirs: reading.value, before, after: merged(kept.format, before, reading.value) };
}

/** Checks every record, and writes nothing. Throws `BackupRefused`. */
export async function planImport(shelves: readonly Shelf[], records: Records): Promise<Change[]> {
  const changes = await Promise.all(Object.entries(records).map(([key, record]) => changeOf(shelves, key, record)));
  return changes.filter(({ before, after }) => !isAlike(before, after));
}

/** All or nothing. Each record is merged afresh, since another tab may have written since the plan was made. */
export async function applyImport(changes: Change[]): Promise<void> {
  const keys = changes.map(({ kept }) => kept.key);
  try {
    await transact(keys, (found, records) => {
      for (const [index, { kept, theirs }] of changes.entries()) {
        const { key, format } = kept;
        const mine = decode(format, found[index]);
        if (mine.kind === 'newer') throw new BackupRefused({ cause: 'newer' });
        if (mine.kind === 'damaged') throw new BackupRefused({ cause: 'not-written' });
        if (mine.kind === 'good') records.put(found[index], SPARE + key);
        records.put(encode(format, merged(format, mine.kind === 'good' ? mine.value : format.initial, theirs)), key);
      }
    });
  } catch (error) {
    throw error instanceof BackupRefused ? error : new BackupRefused({ cause: 'not-written' });
  }
  await Promise.all(changes.map(({ kept }) => kept.refresh()));
}

/** The records that could not be read, just as they were found. */
export async function setAsideRecords(): Promise<Record<string, unknown>> {
  return Object.fromEntries((await storedEntries()).filter(([key]) => key.startsWith(ASIDE)));
}

export function eraseEverything(): Promise<void> {
  return withStore((store) => clear(store));
}
