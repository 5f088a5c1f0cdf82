import { disconnect } from './database.ts';
import { saving } from './health.ts';

const RETRY_AFTER_MS = 3000;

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
