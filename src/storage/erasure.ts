// Keeps a tab from writing back what has been erased, whether or not it has heard of the erasing.
import { promisifyRequest } from 'idb-keyval';
import { erased } from './health.ts';

/** The one entry that erasing leaves. Its value is new each time. */
export const ERASURE = 'erasure';

/** What this page's first transaction found there. */
let first: { mark: unknown } | undefined;

/** Rejects if the database has been erased since this page first used it. */
export async function checkNotErased(records: IDBObjectStore): Promise<void> {
  const mark = await promisifyRequest(records.get(ERASURE));
  first ??= { mark };
  if (mark === first.mark) return;
  erased.set(true);
  throw new Error('The data that this page holds has been erased.');
}

export function eraseIn(records: IDBObjectStore): void {
  records.clear();
  records.put(Math.random(), ERASURE);
}
