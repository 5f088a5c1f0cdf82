import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { Draft } from '../../../../src/games/wolfclone/editor/draft.ts';
import { reshelve, shelf, shelve, unshelve } from '../../../../src/games/wolfclone/editor/shelf.ts';
import { listLevels } from '../../../../src/games/wolfclone/editor/summaries.ts';
import { StoredRecord } from '../../../../src/storage/stored-record.ts';
import { draw } from '../stage.ts';

/** It has no start, no exit and no border. */
const HALF_MADE = draw(['..', '.D']);

/** Another tab has its own `StoredRecord` for the same record. */
const keptAnew = (id) => new StoredRecord(shelf(id).key, shelf(id).format);
const storedName = async (id) => (await keptAnew(id).load())?.level.name;

async function openTab(id) {
  const kept = keptAnew(id);
  const draft = new Draft(kept, await kept.load());
  const onChange = vi.fn();
  draft.followOtherTabs(onChange);
  function rename(name, run) {
    draft.edit({ ...draft.level.value, name }, run);
    return kept.load();
  }
  return { kept, draft, onChange, rename };
}

describe('the shelf', () => {
  it('keeps a level with faults', async () => {
    const id = await shelve(HALF_MADE);
    expect((await keptAnew(id).load()).level).toEqual(HALF_MADE);
    expect((await listLevels()).levels.map((listed) => listed.id)).toContain(id);
  });

  it('takes back a deleted level', async () => {
    const id = await shelve(HALF_MADE);
    await unshelve(id);
    expect(await keptAnew(id).load()).toBeNull();
    await reshelve(id);
    expect(await storedName(id)).toBe('Test');
  });
});

describe('a draft', () => {
  it('stores every edit and every undo, and undoes a run of typing as one', async () => {
    const id = await shelve(HALF_MADE);
    const tab = await openTab(id);
    await tab.rename('A', 'name');
    await tab.rename('Ab', 'name');
    expect(await storedName(id)).toBe('Ab');
    tab.draft.undo();
    await tab.kept.load();
    expect(await storedName(id)).toBe('Test');
    expect(tab.onChange).not.toHaveBeenCalled();
  });

  it('in a stale tab does not wipe newer work, and loses none of its own', async () => {
    const id = await shelve(HALF_MADE);
    const [stale, fresh] = [await openTab(id), await openTab(id)];
    await fresh.rename('Newer');
    await stale.rename('Stale');
    expect([await storedName(id), stale.draft.level.value.name]).toEqual(['Newer', 'Newer']);
    expect(stale.onChange).toHaveBeenCalledOnce();

    stale.draft.undo();
    await stale.kept.load();
    expect(await storedName(id)).toBe('Stale');
  });

  it('stores its level again after another tab has deleted it', async () => {
    const id = await shelve(HALF_MADE);
    const tab = await openTab(id);
    await unshelve(id);
    await tab.rename('Still here');
    expect(await storedName(id)).toBe('Still here');
  });
});
