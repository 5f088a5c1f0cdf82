import 'fake-indexeddb/auto';
import { entries, get, set } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { range } from '../../../src/lib/numbers.ts';
import { preferences } from '../../../src/storage/preferences.ts';
import { closeTabs, database, emptyDatabase, loadGame, openTab } from './tab.ts';

vi.mock('../../../src/engine/search-client.ts', () => import('../../support/search-here.ts'));

const wbrain = await loadGame('wbrain');
const atomino = await loadGame('atomino');

beforeEach(emptyDatabase);
afterEach(async () => {
  await closeTabs();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const play = (...squares) => squares.map((square) => ({ kind: 'play', square }));
const solve = (tab) => tab.send({ kind: 'retry' }, ...play(...tab.state.orders[0]));
const movesOf = async (tab) =>
  Promise.all(
    (await tab.games()).map(async ({ id }) => (await tab.store.read(id)).snapshots[0].state.history.past.length),
  );

async function begin(query, ...squares) {
  const tab = openTab(wbrain);
  await tab.launcher.followLink(query);
  await tab.send(...play(...squares));
  return tab;
}

describe('a game is kept', () => {
  it('from the first input, and not because time has passed', async () => {
    const tab = openTab(atomino);
    await tab.launcher.start({ mode: 'b' });
    await tab.wait(12_000);
    expect(tab.game.status.begun).toBe(true);
    expect(await tab.games()).toEqual([]);
    await tab.send({ kind: 'rotate' });
    expect(await tab.games()).toMatchObject([{ id: tab.game.id, origin: { kind: 'own', mode: 'b' } }]);
  });

  it('past the limit only if it is the latest of the player’s own in its mode', async () => {
    const tab = openTab(atomino);
    for (const start of [...['zen', 'zen', 'a'].map((mode) => ({ mode })), ...range(30).map((n) => `seed=${n}`)]) {
      await (typeof start === 'string' ? tab.launcher.followLink(start) : tab.launcher.start(start));
      await tab.send({ kind: 'place', square: 20 });
    }
    const games = await tab.games();
    expect(games).toHaveLength(30);
    expect(games.slice(-3).map(({ origin }) => origin.mode ?? origin.kind)).toEqual(['link', 'a', 'zen']);
    expect((await entries(database)).filter(([key]) => /^states.*00000000$/.test(key))).toHaveLength(30);
  });

  it('as the latest when the clock has been set back', async () => {
    await begin('seed=first', 0);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 1e10 });
    const { game } = await begin('seed=second', 0);
    const next = openTab(wbrain);
    await next.launcher.followLink('');
    expect(next.game.id).toBe(game.id);
  });

  it('when it is deleted and that is undone, or deleted in another tab while it is played', async () => {
    const tab = await begin('seed=a', 0, 1);
    const other = openTab(wbrain);
    const deleted = await other.store.delete(tab.game.id);
    expect(await entries(database)).toEqual([]);
    await other.store.restore(deleted);
    expect(await movesOf(other)).toEqual([2]);
    await other.store.delete(tab.game.id);
    await tab.send(...play(2));
    expect(await movesOf(other)).toEqual([3]);
  });
});

it('a long game writes little for each move, and leaves few steps behind', async () => {
  const tab = openTab(atomino);
  await tab.launcher.followLink('mode=zen&seed=abc');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const moves = 400;
  for (const move of range(moves)) await tab.send({ kind: 'place', square: (move * 5) % 56 });
  expect(tab.state.history.past).toHaveLength(100);
  expect(JSON.stringify(put.mock.calls).length / moves).toBeLessThan(20_000);
  expect((await entries(database)).length).toBeLessThan(moves / 2);
  expect((await tab.store.read(tab.game.id)).snapshots[0].state).toEqual(tab.state);
});

describe('an import', () => {
  it('does not revive a finished game, even one that entered no table', async () => {
    const tab = await begin('seed=a', 0);
    const backup = await tab.export();
    await tab.send({ kind: 'aids', aids: { warn: false, timer: false, scores: false } });
    await solve(tab);
    await tab.import(backup);
    expect(await tab.games()).toEqual([]);
  });

  it('takes a later copy of a game, and leaves a later one here alone', async () => {
    const tab = await begin('seed=a', 0);
    const earlier = await tab.export();
    await tab.send(...play(1));
    const later = await tab.export();
    await tab.import(earlier);
    expect(await movesOf(tab)).toEqual([2]);
    await emptyDatabase();
    for (const backup of [earlier, later]) await tab.import(backup);
    expect(await movesOf(tab)).toEqual([2]);
  });

  it('keeps both of two copies that were played on apart, once', async () => {
    const tab = await begin('seed=a', 0);
    const common = await tab.export();
    await tab.send(...play(1));
    const phone = await tab.export();
    await emptyDatabase();
    await tab.import(common);
    const tablet = await begin('seed=a', 5, 6);
    for (const _ of range(2)) await tablet.import(phone);
    expect((await movesOf(tablet)).toSorted()).toEqual([2, 3]);
  });
});

describe('a slot of the first release', () => {
  const SLOT = 'saves/wbrain/main';
  const LINK = 'cols=5&rows=5&seed=abc';

  function save(id, time, moves, more = {}) {
    const state = wbrain.game.start({ kind: 'dealt', board: { rows: 5, cols: 5, level: 0 }, seed: id });
    for (const input of play(...range(moves))) wbrain.game.apply(state, input, () => {});
    return { id, link: null, time, begun: moves > 0, snapshot: { version: 1, state }, ...more };
  }
  const write = (current, replaced = null, key = SLOT) =>
    set(key, { version: 1, data: { holder: 'old tab', current, replaced } }, database);

  it('gives both its games, each with its origin', async () => {
    await write(save('linked', 5, 1, { link: LINK }), save('own', 4, 2));
    await write(
      save('day', 3, 3, { link: 'daily=2026-01-05', day: '2026-01-05', toBeat: 9 }),
      null,
      'saves/wbrain/daily',
    );
    await write(save('dare', 2, 4, { link: 'seed=x&beat=7', toBeat: 7 }), save('idle', 1, 0), 'saves/wbrain/challenge');
    const tab = openTab(wbrain);
    expect((await tab.games()).map(({ origin }) => origin)).toMatchObject([
      { kind: 'link' },
      { kind: 'own', mode: 'main' },
      { kind: 'daily', day: '2026-01-05', toBeat: 9 },
      { kind: 'challenge', toBeat: 7 },
    ]);
    expect(await movesOf(tab)).toEqual([1, 2, 3, 4]);
    expect(await get(SLOT, database)).toBeUndefined();
    await tab.launcher.followLink('SEED=abc&rows=5&cols=5');
    expect(tab.game.id).toBe('linked');
  });

  it('that an old tab writes later is taken up, beside the same game if that has been played on here', async () => {
    const tab = openTab(wbrain);
    await write(save('own', 1, 1));
    expect(await movesOf(tab)).toEqual([1]);
    await write(save('own', 2, 2));
    expect(await movesOf(tab)).toEqual([2]);
    await tab.launcher.followLink('');
    await tab.send(...play(20, 21, 22));
    await write(save('own', 3, 3));
    expect(await movesOf(tab)).toEqual([5, 3]);
  });

  it('whose game an old tab then finishes leaves the list', async () => {
    const tab = openTab(wbrain);
    await write(save('own', 1, 1));
    await tab.games();
    await write(null);
    await set(
      'results/wbrain',
      { version: 1, data: [{ id: 'own', table: 't', value: 1, time: 2, marks: [] }] },
      database,
    );
    expect(await tab.games()).toEqual([]);
  });

  it('can be played on a full disk', async () => {
    await write(save('own', 1, 2));
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    const tab = await begin('', 10);
    expect(await movesOf(tab)).toEqual([3]);
    full.mockRestore();
    await tab.settle();
    expect(await movesOf(openTab(wbrain))).toEqual([3]);
  });
});

describe('results', () => {
  const tables = async (id) => (await get(`scores/${id}`, database))?.data ?? [];

  it('a puzzle counts once, however its board is reached again', async () => {
    const first = await begin('rows=3&cols=3&seed=a');
    await first.send(...play(0));
    await first.wait(30_000);
    await solve(first);
    const again = await begin(`${first.game.board}&beat=20`);
    expect(again.game.standing).toMatchObject({ id: first.game.id, value: 30 });
    await solve(again);
    expect(again.game.standing.value).toBe(30);
    expect((await tables('wbrain')).map((table) => table.entries.map(({ id }) => id))).toEqual([
      [first.game.id],
      [first.game.id],
    ]);
  });

  it('a daily whose board was first solved from a link takes that result, and keeps the streak', async () => {
    const { board } = (await begin('daily=today')).game;
    const linked = await begin(board, 0);
    await linked.wait(7000);
    await solve(linked);
    await solve(await begin('daily=today'));
    expect(Object.values((await get('dailies/wbrain', database)).data)).toMatchObject([{ value: 7, inTime: true }]);
  });

  it('a puzzle’s score takes no name', async () => {
    await set('preferences', { version: 1, data: { name: 'Kim' } }, database);
    await preferences.load();
    await solve(await begin('rows=3&cols=3&seed=named'));
    expect((await tables('wbrain'))[0].entries).toMatchObject([{ name: '' }]);
  });

  it('a challenge lost with no points has a verdict, which its link finds again, and enters no table', async () => {
    const tab = openTab(atomino);
    await tab.launcher.followLink('mode=b&beat=900');
    await tab.send({ kind: 'abort' });
    const reloaded = openTab(atomino);
    await reloaded.launcher.followLink(tab.heard.address);
    expect(reloaded.game).toMatchObject({ standing: { value: 0 }, origin: { toBeat: 900 } });
    expect(await tables('atomino')).toEqual([]);
  });
});
