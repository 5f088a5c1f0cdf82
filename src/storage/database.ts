import { createStore, get, keys, promisifyRequest, type UseStore } from 'idb-keyval';

/** Safari can hang on opening a database, with no event. */
const OPENING_LIMIT_MS = 2500;

let connection: Promise<UseStore> | undefined;

async function connect(): Promise<UseStore> {
  const store = createStore('diskbox', 'records');
  await new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The database did not open.')), OPENING_LIMIT_MS);
    store('readonly', resolve).catch(reject);
  });
  return store;
}

/** A database that failed to open fails at once from then on, so that nobody waits twice, until this is called. */
export function disconnect(): void {
  connection?.then((store) => store('readonly', ({ transaction }) => transaction.db.close())).catch(() => {});
  connection = undefined;
}

export async function withStore<Answer>(work: (store: UseStore) => Promise<Answer>): Promise<Answer> {
  connection ??= connect();
  const used = connection;
  const store = await used;
  try {
    return await work(store);
  } catch {
    // A connection that the system has closed never recovers, but a new one may work.
    if (connection === used) disconnect();
    connection ??= connect();
    return work(await connection);
  }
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
