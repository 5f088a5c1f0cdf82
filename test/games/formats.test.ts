// What holds for every game: its samples open, and its save and link readers refuse cleanly or give a game that plays.

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { restore } from '../../src/contract/restore.ts';
import { GAMES as LISTINGS } from '../../src/games/index.ts';
import { BadLink, Link } from '../../src/links/link.ts';
import { readRoute } from '../../src/links/route.ts';
import { GAME_IDS } from '../browser/support/games.ts';
import { mangled } from '../support/mangle.ts';
import { snapshotsIn } from '../support/snapshots.ts';

vi.mock('../../src/engine/search-client.ts', () => import('../support/search-here.ts'));

const readSample = (file) => JSON.parse(readFileSync(`test/samples/${file}`, 'utf8'));
const RECORDS = readdirSync('test/samples')
  .filter((file) => file.startsWith('backup-'))
  .flatMap((file) => Object.entries(readSample(file).records));
const LINKS = readSample('links.json');

/** Runs a game for two seconds, and checks that what it would then save can be opened again. */
function expectPlayable(game, state) {
  game.clock?.release?.(state);
  for (let tick = 0; tick < 2 * (game.clock?.ticksPerSecond ?? 0) && game.clock.runs(state); tick++)
    game.clock.tick(state, () => {});
  if (game.status(state).ending) return;
  expect(restore(game.save, { version: game.save.version, state: structuredClone(state) })).toHaveProperty('state');
}

it('every game in the box is among those that the shared tests drive', () => {
  expect(LISTINGS.map(({ id }) => id).toSorted()).toEqual(GAME_IDS.toSorted());
});

describe.each(LISTINGS)('$title', async ({ id, load }) => {
  const { game } = await import(`../../src/games/${id}/game.ts`);
  const { disk } = await load();
  const snapshots = RECORDS.filter(([key]) => key.split('/')[1] === id).flatMap((record) =>
    Object.values(snapshotsIn(Object.fromEntries([record]))),
  );
  const links = LINKS.filter((link) => readRoute(link).place === id);
  const open = async (query) => game.start((await disk.starts.fromLink(new Link(query), disk.options.value)).setup);

  it('opens every sample save', () => {
    expect(snapshots.length).toBeGreaterThan(0);
    for (const snapshot of snapshots) expectPlayable(game, restore(game.save, structuredClone(snapshot)).state);
  });

  it('opens every sample link', async () => {
    expect(links.length).toBeGreaterThan(0);
    for (const link of links) expectPlayable(game, await open(readRoute(link).query));
  });

  it('refuses a save with any one number made huge, or plays it', () => {
    const { state } = snapshots[0];
    const text = JSON.stringify(state);
    // Only numbers with a name: the long lists are all alike.
    for (const { index, 0: found } of [...text.matchAll(/(?<=":)-?[\d.]+(?=[,}])/g)].slice(0, 60)) {
      const huge = JSON.parse(`${text.slice(0, index)}1e9${text.slice(index + found.length)}`);
      const opened = restore(game.save, { version: game.save.version, state: huge });
      if ('state' in opened) expectPlayable(game, opened.state);
    }
  });

  it('refuses a mangled save, or plays it', () => {
    const anyState = fc.oneof(...snapshots.map(({ state }) => mangled(state)));
    fc.assert(
      fc.property(anyState, (state) => {
        const opened = restore(game.save, { version: game.save.version, state });
        if ('state' in opened) expectPlayable(game, opened.state);
        else expect(opened.refusal).toBe('damaged');
      }),
      { numRuns: 150 },
    );
  });

  it('refuses a mangled link by the name of a parameter, or plays it', async () => {
    const edit = fc.record({
      at: fc.nat(),
      cut: fc.nat(3),
      put: fc.oneof(fc.constantFrom(...'0123459-.&=%j'), fc.string({ maxLength: 3 })),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...links),
        fc.array(edit, { minLength: 1, maxLength: 3 }),
        async (link, edits) => {
          const query = edits.reduce((text, { at, cut, put }) => {
            const place = at % (text.length + 1);
            return text.slice(0, place) + put + text.slice(place + cut);
          }, readRoute(link).query);
          const outcome = await open(query).catch((error) => error);
          if (!(outcome instanceof Error)) return expectPlayable(game, outcome);
          expect(outcome).toBeInstanceOf(BadLink);
          expect(outcome.message).toMatch(new RegExp(disk.starts.parameters.join('|')));
        },
      ),
      { numRuns: 80 },
    );
  });
});
