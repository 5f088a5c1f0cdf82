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

/** Reads some keys and writes others, all or nothing, with no other tab in between. */
export function transact<Answer>(
  wanted: string[],
  work: (found: unknown[], records: IDBObjectStore) => Answer,
): Promise<Answer> {
  return withStore((store) =>
    store('readwrite', async (records) => {
      const { transaction } = records;
      const finished = promisifyRequest(transaction);
      const working = Promise.all(wanted.map((key) => promisifyRequest(records.get(key)))).then((found) => {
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

/** Empty when the database cannot be read. */
export async function keysUnder(prefix: string): Promise<string[]> {
  const all = await withStore((store) => keys(store)).catch(() => []);
  return all.map(String).filter((key) => key.startsWith(prefix));
}

/** Waits for the writes that have been started, as a read cannot overtake them. */
export async function writesDone(): Promise<void> {
  await withStore((store) => get('', store)).catch(() => {});
}
