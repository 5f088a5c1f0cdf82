import { readFileSync, writeFileSync } from 'node:fs';
import { App } from '../browser/support/app.ts';
import { tapDeliberately } from '../browser/support/deliberate.ts';
import { expect, test } from '../browser/support/fixtures.ts';
import { begin, MODES } from '../browser/support/games.ts';

/** `SAMPLE=3` also writes `backup-3.json` and `records-3.json` among the samples, for a new format. */
const { SAMPLE } = process.env;
const LEVEL = 'test/games/wolfclone/level/samples/version-2.wolfclone.json';

async function earnStars(app: App) {
  await app.open('#/atomino?journey=1');
  for (const square of [4, 3, 5]) {
    const button = app.page.locator('[data-square]').nth(square);
    await expect(button).toBeEnabled();
    await button.tap({ force: true });
  }
  await app.button('Next board').waitFor();
}

test('a backup carries the stars, a level and a game of every mode, to a new phone', async ({ app, page, browser }) => {
  test.slow();
  await earnStars(app);
  const begun = [];
  for (const mode of Object.values(MODES)) begun.push({ mode, game: await begin(app, mode) });
  await app.open('#/wolfclone/levels');
  await page.locator('input[type=file]').setInputFiles(LEVEL);
  await expect.poll(async () => Object.keys(await app.records()).join()).toMatch(/\blevels\//);
  await app.open('#/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Export a backup').tap()]);
  const file = await download.path();
  if (SAMPLE) {
    writeFileSync(`test/samples/backup-${SAMPLE}.json`, readFileSync(file));
    writeFileSync(`test/samples/records-${SAMPLE}.json`, JSON.stringify({ records: await app.records() }));
  }

  const context = await browser.newContext();
  const phone = new App(await context.newPage(), app.url);
  await tapDeliberately(context, phone.page);
  await phone.open('#/settings');
  await phone.page.locator('input[type=file]').setInputFiles(file);
  await phone.button('Import').tap();
  await phone.page.getByText('Backup imported.').waitFor();
  await phone.open();
  await expect(phone.page.getByRole('link', { name: /Atomino.*3 of \d+ stars/ })).toBeVisible();
  await phone.open('#/scores/atomino');
  await expect(phone.page.getByText(/3 of \d+ stars/)).toBeVisible();
  await phone.open('#/wolfclone/levels');
  await expect(phone.page.getByText('Kühlraum').first()).toBeVisible();

  for (const { mode, game } of begun) {
    const savedOn = async (one: App) => (await one.savedGames(mode.id)).find(({ id }) => id === game.id);
    const arrived = await savedOn(phone);
    expect(arrived.state, mode.link).toEqual((await savedOn(app)).state);
    await phone.open(mode.link);
    await phone.expectDrawn();
    // A game that has been opened again has a new holder.
    await expect.poll(async () => (await savedOn(phone)).holder, mode.link).not.toBe(arrived.holder);
  }
  await context.close();
});
