// A date or a shared result must give everyone the same board, in every release.
import { describe, expect, it, vi } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { withText } from '../../src/i18n/catalogue.ts';
import { fingerprint } from '../../src/lib/chance.ts';
import { dayAfter } from '../../src/lib/days.ts';
import { range } from '../../src/lib/numbers.ts';
import { Link, queryOf } from '../../src/links/link.ts';

vi.mock('../../src/engine/search-client.ts', () => import('../support/search-here.ts'));

async function load(id) {
  const { game } = await import(`../../src/games/${id}/game.ts`);
  const { disk } = await import(`../../src/games/${id}/disk.ts`);
  return { game, disk };
}

function ticked(game, state, seconds) {
  for (const _ of range(seconds * game.clock.ticksPerSecond)) {
    if (game.clock.runs(state)) game.clock.tick(state, () => {});
  }
  return state;
}

/** Enough of each board to tell it from any other. */
const SKETCHES = {
  invaders(game, state) {
    const { bombs, mothershipIn, withBunkers } = ticked(game, state, 5.5);
    return `${withBunkers ? 'bunkers' : 'open'}, bombs at ${bombs.map(({ x }) => Math.round(x))}, ship in ${mothershipIn}`;
  },
  antimatter: (_game, { layout, source }) => `${source} ${layout.size}: ${layout.atoms}`,
  wbrain: (_game, { puzzle }) => `${puzzle.rows}x${puzzle.cols} level ${puzzle.level}: ${puzzle.goal.join('')}`,
  atomino(game, state) {
    const { mode, pit } = ticked(game, state, 24).history.present;
    return `${mode}: ${pit}`;
  },
  wolfclone: (_game, { level }) => `${level.rows.length} rows, ${fingerprint(level.rows.join())}`,
};

async function sketchOf(id, day) {
  const { game } = await load(id);
  return SKETCHES[id](game, game.start(await GAMES.find((listing) => listing.id === id).daily(day)));
}

const PINNED = {
  '2026-12-25': {
    invaders: 'bunkers, bombs at 121,197, ship in 1203',
    antimatter: 'fair 9: 2,23,61,75,77',
    wbrain: '4x4 level 1: 3122242332414122',
    atomino: 'b: 4,1,1,3,4,3',
    wolfclone: '41 rows, 36b8dw-pa82v4',
  },
  '2027-03-28': {
    invaders: 'open, bombs at 121,98, ship in 1017',
    antimatter: 'fair 10: 8,20,21,28,60,71',
    wbrain: '5x5 level 1: 1324123343323112212131414',
    atomino: 'b: 3,1,1,2,1,1',
    wolfclone: '41 rows, 1iyw42w-e7g5k8',
  },
  '2028-02-29': {
    invaders: 'bunkers, bombs at 223,180, ship in 434',
    antimatter: 'fair 8: 1,34,51,60',
    wbrain: '5x5 level 0: 3234131223324122131413141',
    atomino: 'b: 1,2,4,3,3,2',
    wolfclone: '55 rows, 1wn7qrr-15hywuf',
  },
};

const STARRED_MODES = {
  invaders: ['day'],
  antimatter: ['journey'],
  wbrain: ['journey'],
  atomino: ['journey', 'a', 'extra'],
  wolfclone: ['campaign'],
};

describe.each(GAMES)('$title', ({ id, daily, boards }) => {
  it('has a daily challenge, and says what it holds', async () => {
    const { disk } = await withText(load(id));
    expect(daily).toBeDefined();
    for (const later of range(7)) {
      const { holds, minutes, par } = disk.starts.previewDaily(dayAfter('2028-02-28', later));
      expect([holds.length, minutes, par].every((figure) => Number.isInteger(figure) && figure > 0)).toBe(true);
    }
  });

  it('counts on its label every board that gives stars', async () => {
    const { modes } = (await load(id)).disk.starts;
    expect(boards).toBe(STARRED_MODES[id].reduce((sum, mode) => sum + modes[mode].boards, 0));
  });

  it('links to the very board that was played', async () => {
    const { game, disk } = await load(id);
    const options = disk.options.value;
    const state = game.start(await Object.values(disk.starts.modes)[0].setup(options, 1));
    const link = new Link(queryOf(await disk.saves.boardOf(state)));
    const again = game.start((await disk.starts.fromLink(link, options)).setup);
    const boardIn = (one) => one.layout ?? one.puzzle ?? one.world ?? one;
    expect(boardIn(again)).toEqual(boardIn(state));
  });
});

describe.each(Object.keys(SKETCHES))('the daily challenge of %s', (id) => {
  it.each(Object.keys(PINNED))('is pinned for %s', async (day) => {
    expect(await sketchOf(id, day)).toBe(PINNED[day][id]);
  });

  it('is new on each day of a week', async () => {
    const week = await Promise.all(range(7).map((later) => sketchOf(id, dayAfter('2028-02-26', later))));
    expect(new Set(week).size).toBe(7);
  });
});
