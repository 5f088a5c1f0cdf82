// Each sample was written by a build of a release, and must open whole in every later one.
import { readFileSync } from 'node:fs';
import { expect, test } from '../browser/support/fixtures.ts';
import { GAME_IDS } from '../browser/support/games.ts';
import { snapshotsIn } from '../support/snapshots.ts';

const SAMPLES = 'test/samples';
const recordsIn = (sample) => JSON.parse(readFileSync(`${SAMPLES}/${sample}`, 'utf8')).records;

/** Every game is listed and readable, the latest opens, and nothing has been set aside. */
async function expectWhole(app, records) {
  const { page } = app;
  for (const game of GAME_IDS) {
    const expected = snapshotsIn(
      Object.fromEntries(Object.entries(records).filter(([key]) => key.split('/')[1] === game)),
    );
    if (Object.keys(expected).length === 0) continue;
    await app.open(`#/${game}`);
    await app.expectDrawn();
    const saved = await app.savedGames(game);
    expect(saved.map(({ id }) => id).toSorted()).toEqual(Object.keys(expected).toSorted());
    // The one on screen may have run on.
    for (const { id, state } of saved.slice(1)) expect(state).toEqual(expected[id].state);
    await page.locator('.panel_panel, .frame_corner.frame_menu').first().waitFor();
    if (await page.locator('.frame_corner.frame_menu').isVisible()) await page.keyboard.press('Escape');
    await app.button('Your games').tap();
    await expect(page.locator('.your-games_yourGames li')).toHaveCount(saved.length);
    await expect(page.getByText('cannot be read')).toHaveCount(0);
  }
  expect(Object.keys(await app.records()).filter((key) => key.startsWith('aside/'))).toEqual([]);
}

for (const sample of ['backup-1.json', 'backup-1-challenges.json', 'records-1.json']) {
  const records = recordsIn(sample);
  test(`what was stored as in ${sample} opens whole`, async ({ app }) => {
    await app.store(records);
    await expectWhole(app, records);
  });
}

test('what was stored as in records-2.json opens whole, as the backup made from it says', async ({ app }) => {
  await app.store(recordsIn('records-2.json'));
  await expectWhole(app, recordsIn('backup-2.json'));
});

for (const sample of ['backup-1-replaced.json', 'backup-2.json']) {
  test(`${sample} imports whole`, async ({ app, page }) => {
    await app.open('#/settings');
    await page.locator('input[type=file]').setInputFiles(`${SAMPLES}/${sample}`);
    await app.button('Import').tap();
    await page.getByText('Backup imported.').waitFor();
    await expectWhole(app, recordsIn(sample));
  });
}
