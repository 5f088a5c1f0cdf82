import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { Draft } from '../../../../src/games/wolfclone/editor/draft.ts';
import {
  deleteLevel,
  restoreLevel,
  savedLevels,
  saveNewLevel,
} from '../../../../src/games/wolfclone/editor/saved-levels.ts';
import { listLevels } from '../../../../src/games/wolfclone/editor/summaries.ts';
import { StoredRecord } from '../../../../src/storage/stored-record.ts';
import { draw } from '../stage.ts';

/** It has no start, no exit and no border. */
const HALF_MADE = draw(['..', '.D']);

/** Another tab has its own `StoredRecord` for the same record. */
const recordAnew = (id) => new StoredRecord(savedLevels(id).key, savedLevels(id).format);
const storedName = async (id) => (await recordAnew(id).load())?.level.name;

async function openTab(id) {
  const storedRecord = recordAnew(id);
  const draft = new Draft(storedRecord, await storedRecord.load());
  const onChange = vi.fn();
  draft.followOtherTabs(onChange);
  function rename(name, run) {
    draft.edit({ ...draft.level.value, name }, run);
    return storedRecord.load();
  }
  return { storedRecord, draft, onChange, rename };
}

describe('saved levels', () => {
  it('keeps a level with faults', async () => {
    const id = await saveNewLevel(HALF_MADE);
    expect((await recordAnew(id).load()).level).toEqual(HALF_MADE);
    expect((await listLevels()).levels.map((listed) => listed.id)).toContain(id);
  });

  it('takes back a deleted level', async () => {
    const id = await saveNewLevel(HALF_MADE);
    await deleteLevel(id);
    expect(await recordAnew(id).load()).toBeNull();
    await restoreLevel(id);
    expect(await storedName(id)).toBe('Test');
  });
});

describe('a draft', () => {
  it('stores every edit and every undo, and undoes a run of typing as one', async () => {
    const id = await saveNewLevel(HALF_MADE);
    const tab = await openTab(id);
    await tab.rename('A', 'name');
    await tab.rename('Ab', 'name');
    expect(await storedName(id)).toBe('Ab');
    tab.draft.undo();
    await tab.storedRecord.load();
    expect(await storedName(id)).toBe('Test');
    expect(tab.onChange).not.toHaveBeenCalled();
  });

  it('in a stale tab does not wipe newer work, and loses none of its own', async () => {
    const id = await saveNewLevel(HALF_MADE);
    const [stale, fresh] = [await openTab(id), await openTab(id)];
    await fresh.rename('Newer');
    await stale.rename('Stale');
    expect([await storedName(id), stale.draft.level.value.name]).toEqual(['Newer', 'Newer']);
    expect(stale.onChange).toHaveBeenCalledOnce();

    stale.draft.undo();
    await stale.storedRecord.load();
    expect(await storedName(id)).toBe('Stale');
  });

  it('stores its level again after another tab has deleted it', async () => {
    const id = await saveNewLevel(HALF_MADE);
    const tab = await openTab(id);
    await deleteLevel(id);
    await tab.rename('Still here');
    expect(await storedName(id)).toBe('Still here');
  });
});
