import { type Entries, keysUnder, transact } from './database.ts';
import { decode, encode, type Format } from './format.ts';
import { lastSetAside, outdated } from './health.ts';
import { failed, succeeded } from './retry.ts';
import { type Stop, Watched } from './watched.ts';

/** Holds the last good copy of each record. */
export const SPARE = 'spare/';
/** Holds unreadable records, just as they were found. */
export const ASIDE = 'aside/';

export function asideKey(key: string): string {
  return `${ASIDE}${key}/${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;
}

interface Change<Value> {
  apply(value: Value): Value;
  tag: string | undefined;
}

/** Tells the other tabs which record has changed. */
const tabs = new BroadcastChannel('diskbox');

/**
 * One stored record. A change shows at once in memory, and is made again on whatever the database holds when it is
 * written. So two tabs both keep their changes, and a failed read cannot lead to defaults replacing good data.
 */
export class StoredRecord<Value> {
  readonly key: string;
  readonly format: Format<Value>;
  private readonly shown: Watched<Value>;
  private stored: Value;
  private unwritten: Change<Value>[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(key: string, format: Format<Value>) {
    this.key = key;
    this.format = format;
    this.stored = format.initial;
    this.shown = new Watched(format.initial);
  }

  get value(): Value {
    return this.shown.value;
  }

  /** Hears this tab's changes and those of others. */
  watch(listener: (value: Value) => void): Stop {
    const hearTab = ({ data }: MessageEvent): void => {
      if (data === this.key) this.load();
    };
    const stop = this.shown.watch(listener);
    tabs.addEventListener('message', hearTab);
    return () => {
      stop();
      tabs.removeEventListener('message', hearTab);
    };
  }

  /** Writes what is waiting and reads the record. Never fails: without a database it answers from memory. */
  readonly load = (): Promise<Value> => this.enqueue(false);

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
    const reading = found.kind === 'damaged' ? decode(this.format, entries.get(SPARE + this.key)) : found;
    return applyAll(this.unwritten, reading.kind === 'good' ? reading.value : this.format.initial);
  }

  /** For damage that the schema cannot see: sets the record aside and goes back to its last good copy. */
  distrust(): Promise<Value> {
    return this.enqueue(true);
  }

  /** For when the record has been written some other way, as by a backup: every tab reads it again. */
  refresh(): Promise<Value> {
    tabs.postMessage(this.key);
    return this.load();
  }

  private enqueue(distrusted: boolean): Promise<Value> {
    const done = this.queue.then(() => this.exchange(distrusted));
    this.queue = done;
    return done;
  }

  private async exchange(distrusted: boolean): Promise<Value> {
    const changes = [...this.unwritten];
    try {
      const outcome = await transact([this.key, SPARE + this.key], ([found, spare], records) =>
        this.reconcile({ found, spare, distrusted }, changes, records),
      );
      this.stored = outcome.value;
      this.unwritten = this.unwritten.filter((change) => !changes.includes(change));
      if (outcome.written) tabs.postMessage(this.key);
      if (outcome.setAside) lastSetAside.set(this.key);
      succeeded(this.load);
    } catch {
      if (distrusted) this.stored = this.format.initial;
      failed(this.load);
    }
    this.shown.set(applyAll(this.unwritten, this.stored));
    return this.value;
  }

  private reconcile(
    { found, spare, distrusted }: { found: unknown; spare: unknown; distrusted: boolean },
    changes: Change<Value>[],
    records: IDBObjectStore,
  ): { value: Value; written: boolean; setAside: boolean } {
    const { key, format } = this;
    let reading = decode(format, found);
    if (reading.kind === 'newer') {
      outdated.set(true);
      return { value: applyAll(changes, this.stored), written: false, setAside: false };
    }
    const setAside = reading.kind === 'damaged' || (distrusted && reading.kind === 'good');
    if (setAside) {
      records.put(found, asideKey(key));
      records.delete(SPARE + key);
      reading = decode(format, spare);
    }
    const before = reading.kind === 'good' ? reading.value : format.initial;
    const value = applyAll(changes, before);
    const written = setAside || value !== before;
    if (written) records.put(encode(format, value), key);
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
  /** The names in the database, and those used in this page, which the database lacks while it cannot be written. */
  names(): Promise<string[]>;
  /** The members that these keys name, and those used in this page. */
  among(keys: Iterable<string>): StoredRecord<Value>[];
  /** Every tab reads its members again. */
  refresh(): void;
}

export function recordFamily<Value>(prefix: string, format: Format<Value>): RecordFamily<Value> {
  const members = new Map<string, StoredRecord<Value>>();

  function member(name: string): StoredRecord<Value> {
    const kept = members.get(name) ?? new StoredRecord(prefix + name, format);
    members.set(name, kept);
    return kept;
  }

  async function names(): Promise<string[]> {
    const stored = (await keysUnder(prefix)).map((key) => key.slice(prefix.length));
    return [...new Set([...stored, ...members.keys()])];
  }

  function among(keys: Iterable<string>): StoredRecord<Value>[] {
    for (const key of keys) if (key.startsWith(prefix)) member(key.slice(prefix.length));
    return [...members.values()];
  }

  function refresh(): void {
    for (const kept of members.values()) kept.refresh();
  }

  return Object.assign(member, { prefix, names, among, refresh });
}
