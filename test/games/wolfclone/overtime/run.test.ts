import { describe, expect, test } from 'vitest';
import { restore } from '../../../../src/contract/restore.ts';
import { disk } from '../../../../src/games/wolfclone/disk.ts';
import { game } from '../../../../src/games/wolfclone/game.ts';
import { daily } from '../../../../src/games/wolfclone/overtime/daily.ts';
import { countOf, PERKS } from '../../../../src/games/wolfclone/overtime/perks.ts';
import type { State } from '../../../../src/games/wolfclone/rules/state.ts';
import { storedOptions } from '../../../../src/games/wolfclone/setup/options.ts';
import { Link, queryOf } from '../../../../src/links/link.ts';
import { playFloor } from './run-bot.ts';

const FIRST = game.start({ seed: 'abc', difficulty: 'normal' });
const fresh = () => structuredClone(FIRST);
const send = (state: State, input) => game.apply(state, input, () => {});
const reloaded = (state: State) =>
  (restore(game.save, JSON.parse(JSON.stringify({ version: game.save.version, state }))) as { state: State }).state;
const fromLink = (query: string) => disk.starts.fromLink(new Link(query), storedOptions.value);

function inLift(state = fresh()) {
  state.phase = 'finished';
  state.ticks = 6000;
  return state;
}

function goDown(state: State, isRisky = false) {
  const [perk] = game.status(inLift(state)).run.offers.perks;
  send(state, { kind: 'descend', perk, isRisky });
  return perk;
}

describe('the lift', () => {
  test('is reached by the bot, and is no ending', () => {
    const state = fresh();
    expect(playFloor(state).phase).toBe('finished');
    expect(game.status(state)).toMatchObject({ ending: null, clock: 'none', run: { floor: 1 } });
    expect(game.status(state).run.offers.perks).toHaveLength(3);
  });

  test('offers the same after a reload', () => {
    const state = inLift();
    expect(game.status(reloaded(state))).toEqual(game.status(state));
  });

  test('takes health, ammunition, weapons, aids and points down, and leaves the keys', () => {
    const state = fresh();
    const carried = { health: 41, ammo: 77, weapons: ['gun', 'arc'], weapon: 'arc' };
    Object.assign(state.world.player, carried, { keys: ['key-circle'] });
    send(state, { kind: 'aids', aids: { aimAssist: true, autoFire: true } });
    const { points, offers } = game.status(inLift(state)).run;
    const perk = offers.perks.find((each) => each !== 'teaBreak');
    send(state, { kind: 'descend', perk, isRisky: true });

    expect(reloaded(state)).toMatchObject({
      phase: 'playing',
      aids: { autoFire: true },
      level: { ceiling: `${offers.floors[1].style}-ceiling` },
      world: { player: { ...carried, keys: [] } },
    });
    expect(game.status(state)).toMatchObject({ begun: true, run: { floor: 2, points, perks: [perk] } });
  });

  test('ignores a perk that it does not offer, and a second tap', () => {
    const state = inLift();
    const { perks } = game.status(state).run.offers;
    send(state, { kind: 'descend', perk: PERKS.find((perk) => !perks.includes(perk)), isRisky: false });
    expect(state.run.floor).toBe(1);
    for (const perk of perks) send(state, { kind: 'descend', perk, isRisky: false });
    expect(state.run).toMatchObject({ floor: 2, perks: [perks[0]] });
  });

  test('runs out of every perk but bonus pay', () => {
    const state = inLift();
    for (state.run.floor = 1; state.run.floor < 60; state.run.floor++) {
      state.run.perks.push(game.status(state).run.offers.perks[0]);
    }
    expect(game.status(state).run.offers.perks).toEqual(['bonus']);
    expect([countOf(state.run.perks, 'punch'), countOf(state.run.perks, 'fuse')]).toEqual([2, 1]);
  });

  test('pays half as much again for a risky floor', () => {
    const state = inLift();
    const safe = game.status(state).run.earned;
    state.run.isRisky = true;
    expect(game.status(state).run.earned).toBe(Math.round(safe * 1.5));
  });
});

test('a fall ends the run with its points, and nothing brings the player back', () => {
  const state = fresh();
  goDown(state);
  state.phase = 'down';
  send(state, { kind: 'come-back' });
  send(state, { kind: 'restart', difficulty: 'easy' });
  expect(state.run.points).toBeGreaterThan(0);
  expect(game.status(reloaded(state)).ending).toEqual({
    won: false,
    results: [{ table: 'overtime-normal', value: state.run.points, unit: 'points', best: 'highest', marks: [] }],
  });
});

test('a run with no points enters no table', () => {
  const state = fresh();
  state.phase = 'down';
  expect(game.status(state).ending.results).toMatchObject([{ table: null, value: 0 }]);
});

test('the difficulty can change until the run has begun', () => {
  const state = fresh();
  send(state, { kind: 'restart', difficulty: 'hard' });
  expect(state).toMatchObject({ difficulty: 'hard', run: { floor: 1 }, level: FIRST.level });
});

test('the daily is three floors, the last a siege, and is won in the third lift', () => {
  const state = game.start(daily('2028-02-29'));
  goDown(state);
  goDown(state, true);
  expect(state.level.things.some(({ called }) => called)).toBe(true);
  expect(game.status(inLift(state))).toMatchObject({
    ending: { won: true, results: [{ table: 'overtime-daily' }] },
    run: { floor: 3, offers: null },
  });
  expect(disk.saves.replay(state, { kind: 'daily', day: '2028-02-29' }, storedOptions.value)).toEqual(
    daily('2028-02-29'),
  );
});

describe('links', () => {
  test('a run is shared by its seed and difficulty, and measured in points', async () => {
    const query = queryOf(await disk.saves.boardOf(FIRST));
    expect(game.start((await fromLink(query)).setup)).toEqual(FIRST);
    for (const each of [query, 'daily=2028-02-29']) expect(disk.scoringOn(new Link(each)).unit).toBe('points');
    expect(disk.scoringOn(new Link('level=2'))).toBeUndefined();
  });

  test.each([
    ['mode=holiday', /“mode”.*overtime/],
    ['mode=overtime&generator=2', /“generator”/],
    [`mode=overtime&seed=${'a'.repeat(65)}`, /“seed”/],
  ])('%s is refused by name', async (query, reason) => {
    await expect(fromLink(query)).rejects.toThrow(reason);
  });
});
