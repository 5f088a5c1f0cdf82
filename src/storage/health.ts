import { disconnect } from './database.ts';
import { Watched } from './watched.ts';

const RETRY_AFTER_MS = 3000;

/** False from a failed read or write until every one has been made good. */
export const saving = new Watched(true);
/** The key of the record that was last set aside as unreadable. */
export const lastSetAside = new Watched<string | null>(null);
/** Some record was written by a later version of the app. */
export const outdated = new Watched(false);

type Retry = () => Promise<unknown>;

const failing = new Set<Retry>();
let retryPlanned = false;

export function failed(retry: Retry): void {
  failing.add(retry);
  saving.set(false);
  if (!retryPlanned) setTimeout(retryAll, RETRY_AFTER_MS);
  retryPlanned = true;
}

export function succeeded(retry: Retry): void {
  failing.delete(retry);
  saving.set(failing.size === 0);
}

function retryAll(): void {
  retryPlanned = false;
  disconnect();
  for (const retry of failing) retry();
}
