import { expect, test } from '../browser/support/fixtures.ts';
import { GAME_IDS, MODES } from '../browser/support/games.ts';
import { switchGames, watchLeaks } from '../browser/support/leaks.ts';
import { monkey } from '../browser/support/monkey.ts';

// The long versions of these are in the benchmarks `endurance` and `leaks`.
const MONKEY_STEPS = 60;

for (const route of [...Object.values(MODES).map(({ link }) => link), '#/wolfclone/editor']) {
  test(`a monkey breaks nothing in ${route}`, async ({ app }) => {
    expect(await monkey(app, route, route, MONKEY_STEPS)).toEqual([]);
  });
}

/** Short-lived listeners outlast the last worker, so a count stands only once it repeats. */
async function atRest(count) {
  let latest = null;
  await expect(async () => {
    const earlier = latest;
    latest = await count();
    expect(latest).toEqual(earlier);
  }).toPass({ intervals: [500], timeout: 15_000 });
  return latest;
}

test('switching games leaves no worker, listener, element or audio node behind', async ({ app }) => {
  const count = await watchLeaks(app);
  const held = async () => ({ ...(await count()), heapBytes: 0 });
  await app.open();
  await switchGames(app, GAME_IDS.length);
  await expect.poll(held).toMatchObject({ workers: 0, audioNodes: 0 });
  expect(await app.page.evaluate('audioNodes.length')).toBeGreaterThan(0);
  const before = await atRest(held);
  await switchGames(app, 2 * GAME_IDS.length);
  await expect.poll(held).toEqual(before);
});
