import { snapshotsIn } from '../support/snapshots.ts';
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { clear, createStore, entries, get, set } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { loadSections } from '../../src/shell/data/sections.ts';
import { applyImport, gatherRecords, planImport } from '../../src/storage/backup.ts';
import { BackupRefused, readBackup, writeBackup } from '../../src/storage/backup-file.ts';
import { mangled } from '../support/mangle.ts';

const store = createStore('diskbox', 'records');
const SAMPLE = readFileSync('test/samples/backup-1.json', 'utf8');
const { records: RECORDS } = JSON.parse(SAMPLE);

const sections = await loadSections();

beforeEach(() => clear(store));
afterEach(() => vi.restoreAllMocks());

const plan = async (content) => planImport(sections, await readBackup(new Blob([content])));
const fileOf = (records) => writeBackup(records, new Date(0));
const importFile = async (content) => applyImport(sections, await readBackup(new Blob([content])));
const dataAt = async (key) => (await get(key, store))?.data;
const record = (data) => ({ version: 1, data });

describe('a backup file', () => {
  it.each([
    ['a byte-order mark', `\ufeff${SAMPLE}`],
    ['Windows line ends', SAMPLE.replaceAll('\n', '\r\n')],
    ['no spacing', JSON.stringify(JSON.parse(SAMPLE))],
    ['tabs and blank lines', `\n\n${JSON.stringify(JSON.parse(SAMPLE), null, '\t')}\n\n`],
    ['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(SAMPLE, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le').swap16()],
  ])('reads the same with %s', async (_, content) => {
    expect(await readBackup(new Blob([content]))).toEqual(RECORDS);
  });

  it.each([
    ['empty', ' \n'],
    ['foreign', '{"name": "a level"}'],
    ['foreign', 'PK\u0003\u0004'],
    ['cut-off', SAMPLE.slice(0, -40)],
    ['syntax', SAMPLE.replace('"records"', 'records')],
    ['garbled', SAMPLE.replace('"records"', '"notes"')],
    ['too-deep', SAMPLE.replace('"data":', `"data":${'['.repeat(100_000)}`)],
    ['too-deep', SAMPLE.replace('"data":', `"deep":${'['.repeat(100_000)}${']'.repeat(100_000)},"data":`)],
    ['newer', SAMPLE.replace('"version": 1', '"version": 2')],
    ['newer', fileOf({ preferences: { version: 2, data: {} } })],
    ['newer', fileOf({ 'options/sixth-game': record({}) })],
    ['damaged', fileOf({ ...RECORDS, 'scores/wbrain': record('many') })],
    ['too-large', new Uint8Array(100_000_001)],
  ])('is refused as %s', async (cause, content) => {
    await expect(plan(content)).rejects.toMatchObject({ fault: { cause } });
    expect(await entries(store)).toEqual([]);
  });

  it('keeps a name when it was saved as Windows-1252', async () => {
    const text = await fileOf({ preferences: record({ name: 'Zoë' }) }).text();
    await importFile(Buffer.from(text, 'latin1'));
    expect((await dataAt('preferences')).name).toBe('Zoë');
  });

  it('is refused with the line of a stray comma', async () => {
    const text = await fileOf({ one: record(1), two: record([2]), three: record(3) }).text();
    await expect(plan(text.replace('[2]', '[2,]'))).rejects.toMatchObject({ fault: { cause: 'syntax', line: 3 } });
  });

  it('is not called damaged when the file cannot be read', async () => {
    const gone = { size: 1, arrayBuffer: () => Promise.reject(new DOMException('gone', 'NotFoundError')) };
    await expect(readBackup(gone)).rejects.toMatchObject({ fault: { cause: 'unreadable' } });
  });

  it('is refused or imported, however it is mangled', async () => {
    await fc.assert(
      fc.asyncProperty(mangled(JSON.parse(SAMPLE)), async (backup) => {
        await importFile(JSON.stringify(backup)).catch((error) => expect(error).toBeInstanceOf(BackupRefused));
        await gatherRecords(sections);
        expect((await entries(store)).filter(([key]) => key.startsWith('aside/'))).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  it.each(readdirSync('test/samples').filter((file) => file.startsWith('backup-')))(
    '%s imports whole',
    async (file) => {
      const content = readFileSync(`test/samples/${file}`, 'utf8');
      await importFile(content);
      const { records } = JSON.parse(content);
      const gathered = await gatherRecords(sections);
      const isGame = (key) => /^(saves|games)\//.test(key);
      const othersIn = (all) => Object.keys(all).filter((key) => !isGame(key));
      expect(othersIn(gathered).toSorted()).toEqual(othersIn(records).toSorted());
      expect(snapshotsIn(gathered)).toEqual(snapshotsIn(records));
      expect(await plan(content)).toEqual([]);
    },
  );
});

describe('importing', () => {
  const entry = (id, value) => ({ id, value, name: id, time: 0, marks: [] });
  const scores = (...list) => record([{ table: 'best', unit: 'points', best: 'highest', entries: list }]);

  it('merges scores without duplicates, and counts only the new ones', async () => {
    await set('scores/invaders', scores(entry('both', 20), entry('mine', 10)), store);
    const file = fileOf({ 'scores/invaders': scores(entry('theirs', 30), entry('both', 20)) });
    expect(await plan(file)).toEqual([{ kind: 'scores', game: 'invaders', count: 1 }]);
    await importFile(file);
    expect((await dataAt('scores/invaders'))[0].entries.map(({ id }) => id)).toEqual(['theirs', 'both', 'mine']);
  });

  it('keeps the settings chosen here, and takes the rest', async () => {
    await set('preferences', record({ theme: 'dark' }), store);
    await importFile(fileOf({ preferences: record({ theme: 'light', leftHanded: true }) }));
    expect(await dataAt('preferences')).toMatchObject({ theme: 'dark', leftHanded: true });
  });

  it('takes the furthest progress', async () => {
    await set('progress/atomino', record({ level: 3 }), store);
    await importFile(fileOf({ 'progress/atomino': record({ level: 9 }) }));
    expect(await dataAt('progress/atomino')).toEqual({ level: 9 });
  });

  it('writes nothing if one write fails', async () => {
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (key === 'progress/atomino') throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    await expect(importFile(SAMPLE)).rejects.toMatchObject({ fault: { cause: 'not-written' } });
    expect(await entries(store)).toEqual([]);
  });
});

it('exports a record from a newer version untouched', async () => {
  const future = { version: 9, data: 'unheard of' };
  await set('options/invaders', future, store);
  expect((await gatherRecords(sections))['options/invaders']).toEqual(future);
});
