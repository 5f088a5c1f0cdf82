import { disconnect } from './database.ts';
import { erased, readable, saving } from './health.ts';

const RETRY_AFTER_MS = 3000;

type Retry = () => Promise<unknown>;
/** `unread`: what is stored has never been seen, so the page shows less than the player has. */
type Failure = 'unwritten' | 'unread';

const failing = new Map<Retry, Failure>();
let retryPlanned = false;

function report(): void {
  saving.set(failing.size === 0);
  readable.set(![...failing.values()].includes('unread'));
}

export function failed(retry: Retry, failure: Failure = 'unwritten'): void {
  if (erased.value) return;
  failing.set(retry, failure);
  report();
  if (!retryPlanned) setTimeout(retryAll, RETRY_AFTER_MS);
  retryPlanned = true;
}

export function succeeded(retry: Retry): void {
  failing.delete(retry);
  report();
}

function retryAll(): void {
  retryPlanned = false;
  disconnect();
  for (const retry of failing.keys()) retry();
}
