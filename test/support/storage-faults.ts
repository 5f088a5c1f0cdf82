import { vi } from 'vitest';
import { disconnect } from '../../src/storage/database.ts';

/** Both last until the mocks are restored. */
export function denyStorage() {
  disconnect();
  return vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('denied', 'SecurityError');
  });
}

export function fillDisk() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
}
