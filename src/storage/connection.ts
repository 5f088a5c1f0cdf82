import { createStore, type UseStore } from 'idb-keyval';

/** Safari can hang on opening a database, with no event. */
const OPENING_LIMIT_MS = 2500;
/** A page that has been frozen in the middle of a transaction holds up everybody else's. */
const WAITING_LIMIT_MS = 4000;

export class Stalled extends Error {}

const underWay = new Set<IDBTransaction>();
let pageIsLive: Promise<unknown> = Promise.resolve();

/** Returns false if it is too late, because the transaction is being committed. */
function abandon(transaction: IDBTransaction): boolean {
  try {
    transaction.abort();
    return true;
  } catch {
    return false;
  }
}

// WebKit keeps a page in its back-forward cache with its transactions open, which would stall the next page for good.
globalThis.addEventListener?.('pagehide', ({ persisted }) => {
  if (!persisted) return;
  pageIsLive = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const transaction of underWay) abandon(transaction);
});

/** Rejects if the transaction is kept waiting, and otherwise never settles. */
function stallOf(transaction: IDBTransaction): Promise<never> {
  return new Promise((_, reject) => {
    const timer = setTimeout(() => abandon(transaction) && reject(new Stalled()), WAITING_LIMIT_MS);
    const forget = (): void => {
      clearTimeout(timer);
      underWay.delete(transaction);
    };
    underWay.add(transaction);
    transaction.addEventListener('complete', forget);
    transaction.addEventListener('abort', forget);
  });
}

/** A store on which nothing waits for ever. */
export async function connect(): Promise<UseStore> {
  await pageIsLive;
  const store = createStore('diskbox', 'records');
  const guarded: UseStore = async (mode, work) => {
    await pageIsLive;
    return store(mode, (records) => Promise.race([stallOf(records.transaction), work(records)]));
  };
  await new Promise((resolve, reject) => {
    setTimeout(() => reject(new Stalled()), OPENING_LIMIT_MS);
    guarded('readonly', resolve).catch(reject);
  });
  return guarded;
}
