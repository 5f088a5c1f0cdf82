import 'fake-indexeddb/auto';
import { createStore, keys, promisifyRequest, set } from 'idb-keyval';
import * as v from 'valibot';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { connect, Stalled } from '../../src/storage/connection.ts';
import { forgetStall, keysUnder, readKey } from '../../src/storage/database.ts';
import { readable, saving } from '../../src/storage/health.ts';
import { StoredRecord } from '../../src/storage/stored-record.ts';
import { denyStorage, fillDisk } from '../support/storage-faults.ts';

const store = createStore('diskbox', 'records');
const FORMAT = { version: 1, schema: v.number(), initial: 0 };
const counter = (key) => new StoredRecord(key, FORMAT);

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  forgetStall();
});

/** Keeps a transaction busy with one request after another, each of which takes a second. */
async function workFor(seconds, records) {
  for (let second = 0; second < seconds; second++) {
    await promisifyRequest(records.get(''));
    vi.advanceTimersByTime(1000);
  }
}

describe('a transaction', () => {
  it('may queue for as long as this page gets on with the one before it', async () => {
    await set('queued', 7, store);
    const guarded = await connect();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'setTimeout'] });
    const slow = guarded('readwrite', (records) => workFor(60, records));
    expect(await Promise.all([slow, readKey('queued')])).toEqual([undefined, 7]);
  });

  it('is given up when another tab holds the database', async () => {
    await set('queued', 7, store);
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'setTimeout'] });
    const held = store('readwrite', (records) => workFor(10, records));
    await expect(readKey('queued')).rejects.toBeInstanceOf(Stalled);
    await held;
  });
});

describe('reading', () => {
  it('300 records at once takes one read-only transaction', async () => {
    await set('many/299', { version: 1, data: 5 }, store);
    await readKey('');
    const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const values = await Promise.all(Array.from({ length: 300 }, (_, index) => counter(`many/${index}`).load()));
    expect(values.slice(-2)).toEqual([0, 5]);
    expect(transaction.mock.calls).toEqual([['records', 'readonly']]);
  });

  it('that fails is told from finding nothing', async () => {
    const record = counter('nothing');
    const denied = denyStorage();
    await expect(keysUnder('')).rejects.toThrow();
    await record.load();
    expect([record.status.value, readable.value]).toEqual(['failed', false]);
    denied.mockRestore();
    await record.load();
    expect([record.status.value, readable.value, saving.value]).toEqual(['read', true, true]);
  });

  it('works on a full disk, also behind a change that cannot be written', async () => {
    await set('full', { version: 1, data: 5 }, store);
    const record = counter('full');
    const full = fillDisk();
    expect(await record.update((count) => count + 1)).toBe(6);
    expect([record.status.value, readable.value, saving.value]).toEqual(['read', true, false]);
    full.mockRestore();
    await record.load();
  });
});

describe('after erasing', () => {
  /** Each tab has its own copy of every module. */
  async function openTab() {
    vi.resetModules();
    const tab = {
      ...(await import('../../src/storage/database.ts')),
      ...(await import('../../src/storage/health.ts')),
      ...(await import('../../src/storage/stored-record.ts')),
    };
    const record = new tab.StoredRecord('game', FORMAT);
    await record.update(() => 1);
    return { ...tab, record };
  }

  it('another tab hears of it', async () => {
    const [erasing, other] = [await openTab(), await openTab()];
    await erasing.eraseEverything();
    await vi.waitUntil(() => other.erased.value);
    expect(await keys(store)).toEqual(['erasure']);
  });

  it('a tab that missed the message writes nothing back, by any way, and a new tab can write', async () => {
    const [erasing, asleep] = [await openTab(), await openTab()];
    vi.spyOn(BroadcastChannel.prototype, 'postMessage').mockImplementation(() => {});
    await erasing.eraseEverything();
    expect(asleep.erased.value).toBe(false);

    await asleep.record.update(() => 2);
    await expect(asleep.transact([], (_, records) => records.put(3, 'game'))).rejects.toThrow('erased');
    expect([asleep.erased.value, await keys(store)]).toEqual([true, ['erasure']]);

    await openTab();
    expect(await keys(store)).toEqual(['erasure', 'game']);
  });
});
