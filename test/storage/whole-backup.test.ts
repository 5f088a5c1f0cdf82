import 'fake-indexeddb/auto';
import { clear, createStore, entries, get, keys, set, setMany } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { starterLevel } from '../../src/games/wolfclone/editor/starter.ts';
import { listLevels } from '../../src/games/wolfclone/editor/summaries.ts';
import { loadSections } from '../../src/shell/data/sections.ts';
import { applyImport, gatherRecords, planImport, setAsideRecords } from '../../src/storage/backup.ts';
import { readBackup, writeBackup } from '../../src/storage/backup-file.ts';
import { preferences } from '../../src/storage/preferences.ts';
import { largeLevelRecords, levelRecord } from '../support/large-levels.ts';
import { denyStorage, fillDisk } from '../support/storage-faults.ts';

const store = createStore('diskbox', 'records');
const sections = await loadSections();
const record = (data) => ({ version: 1, data });
const fileOf = (records) => writeBackup(records, new Date(0));
const choose = (settings) => preferences.update((before) => ({ ...before, ...settings }));

beforeEach(() => clear(store));
afterEach(() => vi.restoreAllMocks());

describe('an export', () => {
  it('fails when storage cannot be read, as does the list of what was set aside', async () => {
    await choose({ theme: 'dark' });
    denyStorage();
    await expect(gatherRecords(sections)).rejects.toMatchObject({ fault: { cause: 'not-read' } });
    await expect(planImport(sections, {})).rejects.toMatchObject({ fault: { cause: 'not-read' } });
    await expect(setAsideRecords()).rejects.toThrow();
  });

  it('on a full disk holds what is stored and what could not be', async () => {
    await choose({ theme: 'dark' });
    const full = fillDisk();
    await choose({ leftHanded: true });
    expect((await gatherRecords(sections)).preferences.data).toMatchObject({ theme: 'dark', leftHanded: true });
    full.mockRestore();
    await preferences.load();
  });

  it('holds the last good copy of a damaged record', async () => {
    await set('progress/atomino', 'rubbish', store);
    await set('spare/progress/atomino', record({ level: 7 }), store);
    expect(await gatherRecords(sections)).toEqual({ 'progress/atomino': record({ level: 7 }) });
  });

  it('is never a file that is too large to import', () => {
    const tenMegabytes = record('x'.repeat(10_000_000));
    const records = Object.fromEntries([...'0123456789'].map((digit) => [digit, tenMegabytes]));
    expect(() => fileOf(records)).toThrow('too-large');
  });

  it('of 300 levels of the largest size is imported whole', { timeout: 120_000 }, async () => {
    const levels = largeLevelRecords(300);
    await setMany(Object.entries(levels), store);
    const file = fileOf(await gatherRecords(sections));
    await clear(store);
    await applyImport(sections, await readBackup(file));
    const imported = (await entries(store)).filter(([key]) => key in levels);
    expect(imported).toHaveLength(300);
    const altered = imported.filter(([key, stored]) => JSON.stringify(stored) !== JSON.stringify(levels[key]));
    expect(altered.map(([key]) => key)).toEqual([]);
  });
});

it.each([100, 100_000])('a record nested %i deep is refused as such', async (depth) => {
  const state = '['.repeat(depth) + ']'.repeat(depth);
  const file = `{"format":"diskbox-backup","version":1,"records":{"saves/wbrain/main":{"version":1,"data":${state}}}}`;
  const fault = { cause: 'too-deep', key: 'saves/wbrain/main' };
  await expect(readBackup(new Blob([file]))).rejects.toMatchObject({ fault });
});

it('an import leaves a setting that was changed back to its default, however often it is made', async () => {
  await choose({ theme: 'dark' });
  await choose({ theme: 'system' });
  await choose({ vibration: false });
  const backup = { preferences: record({ theme: 'dark', leftHanded: true }) };
  await applyImport(sections, backup);
  expect(await preferences.load()).toMatchObject({ theme: 'system', leftHanded: true, vibration: false });
  expect(await planImport(sections, backup)).toEqual([]);
});

describe('importing levels', () => {
  const named = (name, time) => levelRecord(starterLevel(name), time);
  const names = async () => (await listLevels()).levels.map(({ name }) => name).toSorted();

  it.each([1, 9e12])('keeps both of two that share an id, whatever the clock said (%i)', async (time) => {
    await set('levels/a', named('Finished', 5), store);
    const backup = { 'levels/a': named('Draft', time) };
    expect(await planImport(sections, backup)).toEqual([{ kind: 'levels', count: 1 }]);
    await applyImport(sections, backup);
    expect(await get('levels/a', store)).toEqual(named('Finished', 5));
    expect(await names()).toEqual(['Draft', 'Finished']);

    expect(await planImport(sections, backup)).toEqual([]);
    await applyImport(sections, backup);
    expect(await names()).toEqual(['Draft', 'Finished']);
  });

  it('gives a second copy an id that neither side uses', async () => {
    await set('levels/a', named('Mine'), store);
    await set('levels/a-2', named('Mine too'), store);
    await applyImport(sections, { 'levels/a': named('Theirs'), 'levels/a-3': named('Theirs too') });
    expect(await names()).toEqual(['Mine', 'Mine too', 'Theirs', 'Theirs too']);
  });

  it('adds nothing for a level that is here under another id or date', async () => {
    await set('levels/a', named('Same', 1), store);
    await applyImport(sections, { 'levels/a': named('Same', 2), 'levels/b': named('Same', 3) });
    expect(await keys(store)).toEqual(['levels/a']);
  });

  it('brings two equal levels to a device that has neither, and one that was deleted here', async () => {
    await set('levels/a', record(null), store);
    await applyImport(sections, { 'levels/a': named('Twin'), 'levels/b': named('Twin') });
    expect(await names()).toEqual(['Twin', 'Twin']);
  });

  it('does not write over a level from a later version', async () => {
    const future = { version: 9, data: 'unheard of' };
    await set('levels/a', future, store);
    await applyImport(sections, { 'levels/a': named('Old') });
    expect(await get('levels/a', store)).toEqual(future);
    expect(await names()).toEqual(['Old']);
  });
});
