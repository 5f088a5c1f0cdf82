import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { snapshotsIn } from '../support/snapshots.ts';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';

const SAMPLES = 'test/samples';
const SAMPLE = readFileSync(`${SAMPLES}/backup-1.json`);

async function choose(app, buffer) {
  await app.open('#/settings');
  const [picker] = await Promise.all([app.page.waitForEvent('filechooser'), app.button('Import a backup').tap()]);
  await picker.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

async function exported(app) {
  await app.open('#/settings');
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button('Export a backup').tap()]);
  return text(await download.createReadStream());
}

test('a backup carries everything to a new phone, shows first what it brings, and adds nothing twice', async ({
  app,
  page,
  browser,
}) => {
  const { records } = JSON.parse(SAMPLE.toString());
  await app.store(records);
  const file = await exported(app);
  const gathered = JSON.parse(file).records;
  const othersIn = (all) => Object.fromEntries(Object.entries(all).filter(([key]) => !/^(saves|games)\//.test(key)));
  // A setting that the sample lacks comes out with its default.
  expect(gathered).toMatchObject(othersIn(records));
  expect(Object.keys(othersIn(gathered)).toSorted()).toEqual(Object.keys(othersIn(records)).toSorted());
  expect(snapshotsIn(gathered)).toEqual(snapshotsIn(records));

  const fresh = await browser.newContext();
  const phone = new App(await fresh.newPage(), app.url);
  await choose(phone, Buffer.from(file));
  await expect(phone.page.getByRole('dialog')).toContainText('Desk Invaders: 1 score');
  await phone.expectAccessible();
  expect(await phone.records()).toEqual({});
  await phone.button('Import').tap();
  await expect(phone.page.getByText('Backup imported.')).toBeVisible();
  expect(JSON.parse(await exported(phone)).records).toEqual(gathered);
  await fresh.close();

  await choose(app, Buffer.from(file));
  await expect(page.getByRole('dialog')).toContainText('here already');
});

test('a backup that is cut off is refused with the cause', async ({ app, page }) => {
  await choose(app, SAMPLE.subarray(0, SAMPLE.length / 2));
  await expect(page.getByRole('alert')).toContainText('cut off');
  expect(await app.records()).toEqual({});
});

test('erasing asks first', async ({ app, page }) => {
  await app.store({ preferences: { version: 1, data: { theme: 'dark' } } });
  await app.open('#/settings');
  await expect(page.getByText(/promised to keep your data/)).toBeVisible();
  await app.button('Erase all data').tap();
  await app.button('Cancel').tap();
  expect(Object.keys(await app.records())).toEqual(['preferences']);
  await app.button('Erase all data').tap();
  await app.button('Erase').tap();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  expect(Object.keys(await app.records())).toEqual(['erasure']);
});
