import { expect, it } from 'vitest';
import { disk } from '../../../../src/games/invaders/disk.ts';
import { game } from '../../../../src/games/invaders/game.ts';
import { Link, queryOf } from '../../../../src/links/link.ts';

const { starts, saves, options } = disk;
const open = (query) => game.start(starts.fromLink(new Link(query)).setup);

it.each([
  ['seed=abc', { mode: 'classic' }],
  ['seed=abc&wave=7', { mode: 'classic', level: 1 }],
  ['mode=classic&seed=abc', { mode: 'classic' }],
  ['mode=WEEK&seed=abc&bunkers=off', { mode: 'week', level: 1, practice: null, bunkers: [] }],
  ['mode=week&wave=20', { level: 20, practice: { isOneDay: false } }],
  ['mode=week&day=3', { level: 9, practice: { isOneDay: true } }],
])('%s opens its game, which a shared link and Restart give again', (query, expected) => {
  const state = open(query);
  expect(state).toMatchObject(expected);
  expect(open(queryOf(saves.boardOf(state)))).toEqual(state);
  expect(game.start(saves.replay(state))).toEqual(state);
  expect(game.status(state).begun).toBe(false);
});

it.each([
  ['mode=month', /“mode” must be .*week.*classic/],
  ['mode=week&wave=0', /“wave” must be .* 1 to 20/],
  ['mode=week&wave=21', /“wave”/],
  ['mode=week&day=6', /“day” must be .* 1 to 5/],
  ['mode=week&day=2&wave=5', /“wave” must be left out/],
])('%s is refused by name', (query, message) => {
  expect(() => open(query)).toThrow(message);
});

it('a newcomer gets the week, and New game is another of the kind on screen', () => {
  const after = (query) => starts.choose(options.value, game.status(open(query)));
  expect(starts.choose(options.value, 'arrival')).toEqual({ mode: 'week' });
  expect(['seed=a', 'mode=week&wave=6', 'mode=week&day=2'].map(after)).toEqual([
    { mode: 'main' },
    { mode: 'week' },
    { mode: 'day', board: 2 },
  ]);
});

it('the daily page is told that the weekend has no bunkers, and a par of its own', () => {
  expect(starts.previewDaily('2026-01-02')).toMatchObject({ holds: 'Classic', par: 5000 });
  expect(starts.previewDaily('2026-01-03')).toMatchObject({ holds: 'Classic, no bunkers', par: 7000 });
});
