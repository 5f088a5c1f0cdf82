import { promisifyRequest, type UseStore } from 'idb-keyval';
import { connect, Stalled } from './connection.ts';
import { erased } from './health.ts';
import { onOtherTabChange, tellOtherTabs } from './tabs.ts';

/** The database's entries, by key. */
export type Entries = ReadonlyMap<string, unknown>;

/** How many large records a slow phone can hand over at once without holding up the page. */
export const BATCH = 20;
const FAIL_AT_ONCE_FOR_MS = 3000;

let connection: Promise<UseStore> | undefined;
/** Once the database has kept anybody waiting, everything fails at once for a while, so that play can go on. */
let stalledUntil = 0;
/** The keys that have been asked for in this turn, and the transaction that will read them all. */
let nextRead: { keys: string[]; values: Promise<unknown[]> } | undefined;

export function disconnect(): void {
  connection?.then((store) => store('readonly', ({ transaction }) => transaction.db.close())).catch(() => {});
  connection = undefined;
  forgetStall();
}

/** For what the player has asked for, and will wait for: it gets a fair try, however the last one went. */
export function forgetStall(): void {
  stalledUntil = 0;
}

async function attempt<Answer>(work: (store: UseStore) => Promise<Answer>): Promise<Answer> {
  if (performance.now() < stalledUntil) throw new Stalled();
  connection ??= connect();
  const used = connection;
  try {
    return await work(await used);
  } catch (error) {
    if (connection === used) {
      disconnect();
      if (error instanceof Stalled) stalledUntil = performance.now() + FAIL_AT_ONCE_FOR_MS;
    }
    throw error;
  }
}

/** A connection that the system has closed never recovers, but a new one may work. So this tries twice. */
function attemptTwice<Answer>(work: (store: UseStore) => Promise<Answer>): Promise<Answer> {
  return attempt(work).catch(() => attempt(work));
}

/** The one entry that erasing leaves. Its value is new each time. */
const ERASURE = 'erasure';

/** What this page's first transaction found there. */
let firstErasure: { mark: unknown } | undefined;

/** Rejects if the database has been erased since this page first used it, so that no tab writes the data back. */
async function checkNotErased(records: IDBObjectStore): Promise<void> {
  const mark = await promisifyRequest(records.get(ERASURE));
  firstErasure ??= { mark };
  if (mark === firstErasure.mark) return;
  erased.set(true);
  throw new Error('The data that this page holds has been erased.');
}

function eraseIn(records: IDBObjectStore): void {
  records.clear();
  records.put(Math.random(), ERASURE);
}

async function readChecked<Found>(
  records: IDBObjectStore,
  read: (records: IDBObjectStore) => Promise<Found>,
): Promise<Found> {
  const [, found] = await Promise.all([checkNotErased(records), read(records)]);
  return found;
}

function readOnly<Found>(read: (records: IDBObjectStore) => Promise<Found>): Promise<Found> {
  return attemptTwice((store) => store('readonly', (records) => readChecked(records, read)));
}

function readThenWrite<Found, Answer>(
  read: (records: IDBObjectStore) => Promise<Found>,
  work: (found: Found, records: IDBObjectStore) => Answer,
): Promise<Answer> {
  return attemptTwice((store) =>
    store('readwrite', async (records) => {
      const { transaction } = records;
      const finished = promisifyRequest(transaction);
      const working = readChecked(records, read).then((found) => {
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

function valuesIn(records: IDBObjectStore, keys: string[]): Promise<unknown[]> {
  return Promise.all(keys.map((key) => promisifyRequest(records.get(key))));
}

async function keysIn(records: IDBObjectStore, prefix: string): Promise<string[]> {
  const keys = await promisifyRequest(records.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
  return keys.map(String);
}

async function entriesIn(records: IDBObjectStore, prefix: string): Promise<Entries> {
  const keys = await keysIn(records, prefix);
  const entries = new Map<string, unknown>();
  for (let first = 0; first < keys.length; first += BATCH) {
    const batch = keys.slice(first, first + BATCH);
    const values = await promisifyRequest(records.getAll(IDBKeyRange.bound(batch[0], batch.at(-1))));
    for (const [index, key] of batch.entries()) entries.set(key, values[index]);
  }
  return entries;
}

async function entriesUnder(records: IDBObjectStore, prefixes: readonly string[]): Promise<Entries> {
  const parts = await Promise.all(prefixes.map((prefix) => entriesIn(records, prefix)));
  return new Map(parts.flatMap((part) => [...part]));
}

/** Keys that are asked for together share one transaction. Like every read here, it rejects when it fails. */
export async function readKey(key: string): Promise<unknown> {
  if (!nextRead) {
    const keys: string[] = [];
    const values = Promise.resolve().then(() => {
      nextRead = undefined;
      return readOnly((records) => valuesIn(records, keys));
    });
    nextRead = { keys, values };
  }
  const index = nextRead.keys.push(key) - 1;
  return (await nextRead.values)[index];
}

export function keysUnder(prefix: string): Promise<string[]> {
  return readOnly((records) => keysIn(records, prefix));
}

/** Every entry under these prefixes, or with none every entry, as of one moment. */
export function readEntries(...prefixes: string[]): Promise<Entries> {
  return readOnly((records) => entriesUnder(records, prefixes.length > 0 ? prefixes : ['']));
}

/** Reads some keys and writes others, all or nothing, with no other tab in between. */
export function transact<Answer>(
  wanted: string[],
  work: (found: unknown[], records: IDBObjectStore) => Answer,
): Promise<Answer> {
  return readThenWrite((records) => valuesIn(records, wanted), work);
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

/** Waits for the writes that have been started, as a read cannot overtake them. */
export async function writesDone(): Promise<void> {
  await readKey(ERASURE).catch(() => {});
}

/** No page that is open now can use the database afterwards, this one included. */
export async function eraseEverything(): Promise<void> {
  forgetStall();
  await transact([], (_, records) => eraseIn(records));
  tellOtherTabs(ERASURE);
}

// Any transaction finds out, so a tab that misses the message stops at its next one.
onOtherTabChange(ERASURE, writesDone);
