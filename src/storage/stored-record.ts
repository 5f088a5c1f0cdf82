import { Observable, type Stop } from '../lib/observable.ts';
import { type Entries, readKey, transact } from './database.ts';
import { type Decoded, decode, encode, type Format, resetIn } from './format.ts';
import { lastSetAside, outdated } from './health.ts';
import { failed, succeeded } from './retry.ts';
import { onOtherTabChange, tellOtherTabs } from './tabs.ts';

/** Holds the last good copy of each record. */
export const SPARE = 'spare/';
/** A summary moves the copy here, so that a key under `SPARE` tells it that the record has been written since. */
export const SUMMARISED_SPARE = `${SPARE}summarised/`;
/** Holds unreadable records, just as they were found. */
export const ASIDE = 'aside/';

export function asideKey(key: string): string {
  return `${ASIDE}${key}/${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;
}

function spareKeys(key: string): string[] {
  return [SPARE + key, SUMMARISED_SPARE + key];
}

function lastGood<Value>(format: Format<Value>, spares: unknown[]): Decoded<Value> {
  return spares.map((spare) => decode(format, spare)).find(({ kind }) => kind === 'good') ?? { kind: 'missing' };
}

interface Change<Value> {
  apply(value: Value): Value;
  tag: string | undefined;
}

/** Until it is `read`, a record's value says nothing of what is stored. */
export type LoadStatus = 'waiting' | 'read' | 'failed';

/**
 * One stored record. A change shows at once in memory, and is made again on whatever the database holds when it is
 * written. So two tabs both keep their changes, and a failed read cannot lead to defaults replacing good data.
 */
export class StoredRecord<Value> {
  readonly key: string;
  readonly format: Format<Value>;
  readonly status = new Observable<LoadStatus>('waiting');
  private readonly shown: Observable<Value>;
  private stored: Value;
  private unwritten: Change<Value>[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(key: string, format: Format<Value>) {
    this.key = key;
    this.format = format;
    this.stored = format.initial;
    this.shown = new Observable(format.initial);
  }

  get value(): Value {
    return this.shown.value;
  }

  get hasUnwritten(): boolean {
    return this.unwritten.length > 0;
  }

  /** Hears this tab's changes and those of others. */
  watch(listener: (value: Value) => void): Stop {
    const stopHere = this.shown.watch(listener);
    const stopElsewhere = onOtherTabChange(this.key, () => this.load());
    return () => {
      stopHere();
      stopElsewhere();
    };
  }

  /** Writes what is waiting and reads the record. Without a database it answers from memory: see `status`. */
  readonly load = (): Promise<Value> => {
    const done = this.queue.then(() => this.exchange());
    this.queue = done;
    return done;
  };

  /**
   * `apply` must be pure, as it runs more than once; returning its argument writes nothing.
   * A change with a `tag` replaces the one before it if that has the same tag and is still waiting.
   */
  update(apply: (value: Value) => Value, tag?: string): Promise<Value> {
    if (tag !== undefined && this.unwritten.at(-1)?.tag === tag) this.unwritten.pop();
    this.unwritten.push({ apply, tag });
    this.shown.set(apply(this.value));
    return this.load();
  }

  /** What it holds according to `entries`, with the changes that are still waiting. */
  valueIn(entries: Entries): Value {
    const found = decode(this.format, entries.get(this.key));
    const spares = spareKeys(this.key).map((key) => entries.get(key));
    return applyAll(
      this.unwritten,
      this.valueOrInitial(found.kind === 'damaged' ? lastGood(this.format, spares) : found),
    );
  }

  /** For when the record has been written some other way, as by a backup: every tab reads it again. */
  refresh(): Promise<Value> {
    tellOtherTabs(this.key);
    return this.load();
  }

  private valueOrInitial(reading: Decoded<Value>): Value {
    return reading.kind === 'good' ? reading.value : this.format.initial;
  }

  private async exchange(): Promise<Value> {
    const onlyReads = !this.hasUnwritten;
    let isRead = true;
    try {
      if (!onlyReads || !(await this.read())) await this.write();
      succeeded(this.load);
    } catch {
      // A full disk can still be read.
      isRead = this.status.value === 'read' || (!onlyReads && (await this.read().catch(() => false)));
      failed(this.load, isRead ? 'unwritten' : 'unread');
    }
    this.shown.set(applyAll(this.unwritten, this.stored));
    this.status.set(isRead ? 'read' : 'failed');
    return this.value;
  }

  /** Returns false if the record is damaged or from a later version, which `write` sees to. */
  private async read(): Promise<boolean> {
    const reading = decode(this.format, await readKey(this.key));
    if (reading.kind === 'damaged' || reading.kind === 'newer') return false;
    this.stored = this.valueOrInitial(reading);
    return true;
  }

  private async write(): Promise<void> {
    const changes = [...this.unwritten];
    const outcome = await transact([this.key, ...spareKeys(this.key)], ([found, ...spares], records) =>
      this.reconcile({ found, spares }, changes, records),
    );
    this.stored = outcome.value;
    this.unwritten = this.unwritten.filter((change) => !changes.includes(change));
    if (outcome.written) tellOtherTabs(this.key);
    if (outcome.setAside) lastSetAside.set(this.key);
  }

  private reconcile(
    { found, spares }: { found: unknown; spares: unknown[] },
    changes: Change<Value>[],
    records: IDBObjectStore,
  ): { value: Value; written: boolean; setAside: boolean } {
    const { key, format } = this;
    let reading = decode(format, found);
    if (reading.kind === 'newer') {
      outdated.set(true);
      return { value: applyAll(changes, this.stored), written: false, setAside: false };
    }
    const setAside = reading.kind === 'damaged';
    if (setAside) {
      records.put(found, asideKey(key));
      for (const spare of spareKeys(key)) records.delete(spare);
      reading = lastGood(format, spares);
    }
    const before = this.valueOrInitial(reading);
    const value = applyAll(changes, before);
    const written = setAside || value !== before;
    const reset = [...resetIn(found), ...(format.resetBetween?.(before, value) ?? [])];
    if (written) records.put(encode(format, value, reset), key);
    if (written && !setAside && found !== undefined) records.put(found, SPARE + key);
    return { value, written, setAside };
  }
}

function applyAll<Value>(changes: Change<Value>[], start: Value): Value {
  return changes.reduce((value, change) => change.apply(value), start);
}

/** Records of one format under one prefix, such as each game's scores. The same name always gives the same `StoredRecord`. */
export interface RecordFamily<Value> {
  (name: string): StoredRecord<Value>;
  prefix: string;
  format: Format<Value>;
  /** The members that these keys name, and those used in this page, which the database may still lack. */
  among(keys: Iterable<string>): StoredRecord<Value>[];
  /** Every tab reads again the members that it uses. */
  refresh(): void;
}

export function recordFamily<Value>(prefix: string, format: Format<Value>): RecordFamily<Value> {
  const members = new Map<string, StoredRecord<Value>>();

  function member(name: string): StoredRecord<Value> {
    const record = members.get(name) ?? new StoredRecord(prefix + name, format);
    members.set(name, record);
    return record;
  }

  function among(keys: Iterable<string>): StoredRecord<Value>[] {
    for (const key of keys) if (key.startsWith(prefix)) member(key.slice(prefix.length));
    return [...members.values()];
  }

  function refresh(): void {
    tellOtherTabs({ prefix });
    for (const record of members.values()) if (record.status.value !== 'waiting') record.load();
  }

  return Object.assign(member, { prefix, format, among, refresh });
}
