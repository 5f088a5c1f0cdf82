import { createStore, type UseStore } from 'idb-keyval';

/** Safari can hang on opening a database, with no event. */
const OPENING_LIMIT_MS = 2500;
/** A page that has been frozen in the middle of a transaction holds up everybody else's. */
const WAITING_LIMIT_MS = 4000;
/** A transaction that has had its turn is not held up, but a large commit gives no sign of life. */
const WORKING_LIMIT_MS = 30_000;
/** Waiting is counted in steps, so that a long task of this page's own counts as one step and not as a stall. */
const STEP_MS = 250;

export class Stalled extends Error {}

interface Waiter {
  /** One of its requests has been answered. */
  hasBegun: boolean;
  giveUp(): void;
}

const underWay = new Map<IDBTransaction, Waiter>();
let watchdog: ReturnType<typeof setInterval> | undefined;
/** Since any of this page's transactions got anywhere. Queueing behind one that does is no stall. */
let waitedMs = 0;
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
  for (const transaction of underWay.keys()) abandon(transaction);
});

function countWaiting(): void {
  waitedMs += STEP_MS;
  const isWorking = [...underWay.values()].some(({ hasBegun }) => hasBegun);
  if (waitedMs < (isWorking ? WORKING_LIMIT_MS : WAITING_LIMIT_MS)) return;
  waitedMs = 0;
  for (const [transaction, { giveUp }] of underWay) if (abandon(transaction)) giveUp();
}

/** Rejects if the page's transactions stop making progress, and otherwise never settles. */
function stallOf(transaction: IDBTransaction): Promise<never> {
  return new Promise((_, reject) => {
    const waiter: Waiter = { hasBegun: false, giveUp: () => reject(new Stalled()) };

    function noteAnswer(): void {
      waiter.hasBegun = true;
      waitedMs = 0;
    }

    function forget(): void {
      waitedMs = 0;
      underWay.delete(transaction);
      if (underWay.size === 0) clearInterval(watchdog);
    }

    if (underWay.size === 0) watchdog = setInterval(countWaiting, STEP_MS);
    underWay.set(transaction, waiter);
    // A request's success does not bubble, but passes its transaction on the way down.
    transaction.addEventListener('success', noteAnswer, { capture: true });
    transaction.addEventListener('complete', forget);
    transaction.addEventListener('abort', forget);
  });
}

function opening(store: UseStore): Promise<unknown> {
  let timer: ReturnType<typeof setInterval>;
  let waited = 0;
  return new Promise((resolve, reject) => {
    timer = setInterval(() => {
      waited += STEP_MS;
      if (waited >= OPENING_LIMIT_MS) reject(new Stalled());
    }, STEP_MS);
    store('readonly', resolve).catch(reject);
  }).finally(() => clearInterval(timer));
}

/** A store on which nothing waits for ever. */
export async function connect(): Promise<UseStore> {
  await pageIsLive;
  const store = createStore('diskbox', 'records');
  await opening(store);
  return async (mode, work) => {
    await pageIsLive;
    return store(mode, (records) => Promise.race([stallOf(records.transaction), work(records)]));
  };
}
