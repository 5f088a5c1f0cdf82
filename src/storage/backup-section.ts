// The parts that a backup is made of, and how stored records take part in one.
import { BackupRefused, type Records } from './backup-file.ts';
import type { Entries } from './database.ts';
import { decode, type Envelope, encode, type Format, isAlike, isNewer, resetIn } from './format.ts';
import { asideKey, type RecordFamily, SPARE, type StoredRecord } from './stored-record.ts';

export type { Entries };

/** One item of an import's preview. */
export interface Gain {
  /** Such as `scores`. */
  kind: string;
  /** The game's id. */
  game?: string;
  count: number;
}

export interface MergePlan {
  /** A write of undefined deletes its key. */
  writes: Map<string, unknown>;
  gains: Gain[];
}

export interface BackupSection {
  /** Its keys, in the database and in a backup, start with one of these. */
  prefixes: readonly string[];
  /**
   * What a backup carries of it, with whatever is still unwritten. `stored` was read in one transaction.
   * A record of a later version is carried as it is. May throw, which fails the export.
   */
  export(stored: Entries): Records;
  /**
   * Pure: run once for the preview, and again inside the import's transaction. `incoming` is the whole backup, and
   * `stored` the whole database. Throws `BackupRefused`.
   */
  merge(stored: Entries, incoming: Records): MergePlan;
  /** After an import: this tab and the others read it again. */
  refresh(): void;
}

/** All that a backup needs of a `StoredRecord`. */
export type AnyRecord<Value = unknown> = Pick<StoredRecord<Value>, 'key' | 'format' | 'valueIn' | 'refresh'>;

/** How many things an import adds to one record. */
type CountGained<Value> = (before: Value, after: Value) => number;

/** Throws `BackupRefused`. */
export function decodeIncoming<Value>(format: Format<Value>, key: string, record: Envelope): Value {
  const reading = decode(format, record);
  if (reading.kind === 'good') return reading.value;
  throw new BackupRefused(reading.kind === 'newer' ? { cause: 'newer' } : { cause: 'damaged', key });
}

function merged<Value>(format: Format<Value>, mine: Value, theirs: Value, reset: string[]): Value {
  if (format.merge) return format.merge(mine, theirs, reset);
  return isAlike(mine, format.initial) ? theirs : mine;
}

function exportRecords<Value>(members: AnyRecord<Value>[], stored: Entries): Records {
  const records: Records = {};
  for (const member of members) {
    const { key, format } = member;
    const found = stored.get(key);
    const value = member.valueIn(stored);
    // What a later version wrote cannot be read here, but it travels along untouched.
    if (isNewer(format, found)) records[key] = found;
    else if (!isAlike(value, format.initial)) records[key] = encode(format, value);
  }
  return records;
}

function mergeRecords<Value>(
  members: AnyRecord<Value>[],
  { stored, incoming }: { stored: Entries; incoming: Records },
  countGained: CountGained<Value> = () => 1,
): MergePlan {
  const writes = new Map<string, unknown>();
  const gains: Gain[] = [];
  for (const member of members) {
    const { key, format } = member;
    const record = incoming[key];
    if (!record) continue;
    const theirs = decodeIncoming(format, key, record);
    const found = stored.get(key);
    const state = decode(format, found).kind;
    if (state === 'newer') throw new BackupRefused({ cause: 'newer' });
    const before = member.valueIn(stored);
    const reset = resetIn(found);
    const after = merged(format, before, theirs, reset);
    if (isAlike(before, after)) continue;
    if (state !== 'missing') writes.set(state === 'good' ? SPARE + key : asideKey(key), found);
    writes.set(key, encode(format, after, reset));
    const [kind = '', game] = key.split('/');
    gains.push({ kind, game, count: countGained(before, after) });
  }
  return { writes, gains };
}

export function recordSection<Value>(record: AnyRecord<Value>): BackupSection {
  return {
    prefixes: [record.key],
    export: (stored) => exportRecords([record], stored),
    merge: (stored, incoming) => mergeRecords([record], { stored, incoming }),
    refresh: () => record.refresh(),
  };
}

export function familySection<Value>(family: RecordFamily<Value>, countGained?: CountGained<Value>): BackupSection {
  return {
    prefixes: [family.prefix],
    export: (stored) => exportRecords(family.among(stored.keys()), stored),
    merge: (stored, incoming) => mergeRecords(family.among(Object.keys(incoming)), { stored, incoming }, countGained),
    refresh: family.refresh,
  };
}
