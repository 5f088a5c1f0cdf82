import 'fake-indexeddb/auto';
import { clear, createStore, get, set, setMany } from 'idb-keyval';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import {
  LevelUnread,
  loadSavedLevel,
  savedLevels,
  saveNewLevel,
} from '../../../../src/games/wolfclone/editor/saved-levels.ts';
import { starterLevel } from '../../../../src/games/wolfclone/editor/starter.ts';
import { listLevels } from '../../../../src/games/wolfclone/editor/summaries.ts';
import { largeLevelRecords, levelRecord } from '../../../support/large-levels.ts';
import { denyStorage, fillDisk } from '../../../support/storage-faults.ts';

const store = createStore('diskbox', 'records');
const named = (name, time) => levelRecord(starterLevel(name), time);
const names = async () => (await listLevels()).levels.map(({ name }) => name);

/** As a version that knows nothing of summaries does. */
async function writeOver(key, record) {
  await set(`spare/${key}`, await get(key, store), store);
  await set(key, record, store);
}

beforeEach(() => clear(store));
afterEach(() => vi.restoreAllMocks());

it('lists name, size and date, the latest first, and from then on reads no level', async () => {
  await setMany(Object.entries(largeLevelRecords(45)), store);
  const list = await listLevels();
  expect(list.levels).toHaveLength(45);
  expect(list.levels[0]).toEqual({
    id: 'large44',
    name: 'Hall 44',
    width: 128,
    height: 128,
    time: 45,
    isDeleted: false,
  });

  const one = vi.spyOn(IDBObjectStore.prototype, 'get');
  const many = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect(await listLevels()).toEqual(list);
  const read = [...one.mock.calls.flat(), ...many.mock.calls.flatMap(([{ lower, upper }]) => [lower, upper])];
  expect(read.filter((key) => key.includes('levels/'))).toEqual([]);
});

it('shows what an earlier version adds, changes and deletes afterwards', async () => {
  await setMany(Object.entries({ 'levels/a': named('A', 1), 'levels/b': named('B', 2) }), store);
  expect(await names()).toEqual(['B', 'A']);
  await set('levels/c', named('C', 3), store);
  await writeOver('levels/a', named('Renamed', 4));
  await writeOver('levels/b', { version: 1, data: null });
  expect(await names()).toEqual(['Renamed', 'C']);
  await writeOver('levels/a', named('Again', 5));
  expect(await names()).toEqual(['Again', 'C']);
});

it('keeps the last good copy of a level that it has listed', async () => {
  await set('levels/hurt', named('Good', 1), store);
  await writeOver('levels/hurt', named('Better', 2));
  await listLevels();
  await set('levels/hurt', 'rubbish', store);
  expect((await loadSavedLevel('hurt')).level.name).toBe('Good');
});

it('lists every level on a full disk, also one that could not be written', async () => {
  await set('levels/a', named('Stored', 1), store);
  const full = fillDisk();
  const id = await saveNewLevel(starterLevel('Unwritten'));
  expect(await listLevels()).toMatchObject({ levels: [{ name: 'Unwritten' }, { name: 'Stored' }], isWhole: true });
  full.mockRestore();
  await savedLevels(id).load();
});

it('says so when storage cannot be read', async () => {
  await set('levels/unseen', named('There'), store);
  denyStorage();
  expect((await listLevels()).isWhole).toBe(false);
  await expect(loadSavedLevel('unseen')).rejects.toBeInstanceOf(LevelUnread);
});
