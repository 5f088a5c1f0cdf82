import { get, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import { connect, Stalled } from './connection.ts';

let connection: Promise<UseStore> | undefined;
/** Once the database has kept anybody waiting, everything fails at once until `disconnect`, so that play can go on. */
let stalled = false;

export function disconnect(): void {
  connection?.then((store) => store('readonly', ({ transaction }) => transaction.db.close())).catch(() => {});
  connection = undefined;
  stalled = false;
}

async function attempt<Answer>(work: (store: UseStore) => Promise<Answer>): Promise<Answer> {
  if (stalled) throw new Stalled();
  connection ??= connect();
  const used = connection;
  try {
    return await work(await used);
  } catch (error) {
    if (connection === used) {
      disconnect();
      stalled = error instanceof Stalled;
    }
    throw error;
  }
}

/** A connection that the system has closed never recovers, but a new one may work. So this tries twice. */
export function withStore<Answer>(work: (store: UseStore) => Promise<Answer>): Promise<Answer> {
  return attempt(work).catch(() => attempt(work));
}

/** The database's entries, by key. */
export type Entries = ReadonlyMap<string, unknown>;

/** Small enough for a slow phone to answer each request well within the waiting limit. */
const BATCH = 20;

function rangeUnder(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

async function entriesIn(records: IDBObjectStore, prefix: string): Promise<Entries> {
  const names = await promisifyRequest(records.getAllKeys(rangeUnder(prefix)));
  const entries = new Map<string, unknown>();
  for (let first = 0; first < names.length; first += BATCH) {
    const batch = names.slice(first, first + BATCH);
    const values = await promisifyRequest(records.getAll(IDBKeyRange.bound(batch[0], batch.at(-1))));
    for (const [index, key] of batch.entries()) entries.set(String(key), values[index]);
  }
  return entries;
}

async function entriesUnder(records: IDBObjectStore, prefixes: readonly string[]): Promise<Entries> {
  const parts = await Promise.all(prefixes.map((prefix) => entriesIn(records, prefix)));
  return new Map(parts.flatMap((part) => [...part]));
}

/** Every entry under these prefixes, or with none every entry, as of one moment. */
export function readEntries(...prefixes: string[]): Promise<Entries> {
  return withStore((store) =>
    store('readonly', (records) => entriesUnder(records, prefixes.length > 0 ? prefixes : [''])),
  );
}

function readThenWrite<Found, Answer>(
  read: (records: IDBObjectStore) => Promise<Found>,
  work: (found: Found, records: IDBObjectStore) => Answer,
): Promise<Answer> {
  return withStore((store) =>
    store('readwrite', async (records) => {
      const { transaction } = records;
      const finished = promisifyRequest(transaction);
      const working = read(records).then((found) => {
        try {
          const answer = work(found, records);
          // Left to commit by itself, a transaction is dropped if the page goes away first.
          transaction.commit();
          return answer;
        } catch (error) {
          transaction.abort();
          throw error;
        }
      });
      const [answer] = await Promise.all([working, finished]);
      return answer;
    }),
  );
}

/** Reads some keys and writes others, all or nothing, with no other tab in between. */
export function transact<Answer>(
  wanted: string[],
  work: (found: unknown[], records: IDBObjectStore) => Answer,
): Promise<Answer> {
  return readThenWrite((records) => Promise.all(wanted.map((key) => promisifyRequest(records.get(key)))), work);
}

/** As `transact`, for work that needs to see every entry. */
export function transactOnAll<Answer>(work: (stored: Entries, records: IDBObjectStore) => Answer): Promise<Answer> {
  return readThenWrite((records) => entriesIn(records, ''), work);
}

/** As `transact`, for work that needs the entries under some prefixes. */
export function transactUnder<Answer>(
  prefixes: readonly string[],
  work: (stored: Entries, records: IDBObjectStore) => Answer,
): Promise<Answer> {
  return readThenWrite((records) => entriesUnder(records, prefixes), work);
}

/** A write of undefined deletes its key. */
export function applyWrites(records: IDBObjectStore, writes: Entries): void {
  for (const [key, value] of writes) {
    if (value === undefined) records.delete(key);
    else records.put(value, key);
  }
}

/** Empty when the database cannot be read. */
export async function keysUnder(prefix: string): Promise<string[]> {
  const all = await withStore((store) => keys(store)).catch(() => []);
  return all.map(String).filter((key) => key.startsWith(prefix));
}

/** Waits for the writes that have been started, as a read cannot overtake them. */
export async function writesDone(): Promise<void> {
  await withStore((store) => get('', store)).catch(() => {});
}
