import 'fake-indexeddb/auto';
import { clear, createStore, entries, get, set } from 'idb-keyval';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { disconnect } from '../../src/storage/database.ts';
import { lastSetAside, outdated, saving } from '../../src/storage/health.ts';
import { StoredRecord } from '../../src/storage/stored-record.ts';

const store = createStore('diskbox', 'records');
const FORMAT = { version: 2, schema: v.array(v.string()), initial: [], migrate: (text) => text.split(',') };
const list = () => new StoredRecord('list', FORMAT);
const add = (item) => (items) => [...items, item];
const setAside = async () =>
  (await entries(store)).filter(([key]) => key.startsWith('aside/list/')).map(([, value]) => value);

beforeEach(() => clear(store));
afterEach(() => vi.restoreAllMocks());

describe('a stored record', () => {
  it('shows a change at once, and stores it with its version', async () => {
    const record = list();
    const written = record.update(add('a'));
    expect(record.value).toEqual(['a']);
    await written;
    expect(await get('list', store)).toEqual({ version: 2, data: ['a'] });
  });

  it('writes nothing by being read', async () => {
    expect(await list().load()).toEqual([]);
    expect(await entries(store)).toEqual([]);
  });

  it('keeps the changes of two tabs', async () => {
    const [one, other] = [list(), list()];
    await Promise.all([one.update(add('a')), other.update(add('b')), one.update(add('c'))]);
    expect((await list().load()).toSorted()).toEqual(['a', 'b', 'c']);
  });

  it('migrates an earlier version', async () => {
    await set('list', { version: 1, data: 'a,b' }, store);
    expect(await list().load()).toEqual(['a', 'b']);
  });

  it('leaves a later version as it is, and says so', async () => {
    const future = { version: 3, data: { unheard: 'of' } };
    await set('list', future, store);
    expect(await list().update(add('a'))).toEqual(['a']);
    expect(await get('list', store)).toEqual(future);
    expect(outdated.value).toBe(true);
  });

  it.each([['rubbish'], [null], [{ version: 2, data: [7] }], [{ version: 1, data: 7 }]])(
    'sets %j aside, and goes back to the last good copy',
    async (damaged) => {
      await list().update(add('a'));
      await list().update(add('b'));
      await set('list', damaged, store);
      lastSetAside.set(null);
      expect(await list().load()).toEqual(['a']);
      expect(await list().load()).toEqual(['a']);
      expect(await setAside()).toEqual([damaged]);
      expect(lastSetAside.value).toBe('list');
    },
  );
});

describe('when the database fails', () => {
  it('reconnects if only the connection was lost', async () => {
    await list().update(add('a'));
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
      throw new DOMException('closing', 'InvalidStateError');
    });
    await list().update(add('b'));
    expect(await list().load()).toEqual(['a', 'b']);
    expect(saving.value).toBe(true);
  });

  it('goes on in memory, never puts defaults over good data, and catches up by itself', async () => {
    await list().update(add('old'));
    disconnect();
    const denied = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('denied', 'SecurityError');
    });
    const record = list();
    expect(await record.load()).toEqual([]);
    expect(await record.update(add('new'))).toEqual(['new']);
    expect(saving.value).toBe(false);

    denied.mockRestore();
    await vi.waitUntil(() => saving.value, { timeout: 20_000 });
    expect(await list().load()).toEqual(['old', 'new']);
  });
});
