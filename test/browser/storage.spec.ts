import { text } from 'node:stream/consumers';
import { starterLevel } from '../../src/games/wolfclone/editor/starter.ts';
import { levelRecord } from '../support/large-levels.ts';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';

const EDITOR = '#/wolfclone/editor';
const MINE = { 'levels/mine': levelRecord(starterLevel('Mine')) };

const levelKeys = async (app) => Object.keys(await app.records()).filter((key) => key.startsWith('levels/'));
const allowStorage = (page) => page.evaluate('delete indexedDB.open');

function denyStorage(page) {
  return page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
}

test('an export that another tab holds up fails and says why, and then is whole', async ({ app, page, context }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  const hog = new App(await context.newPage(), app.url);
  await hog.store(MINE);
  await app.open('#/settings');
  await app.button('Export a backup').waitFor();
  await hog.page.evaluate(async () => {
    const opening = indexedDB.open('diskbox');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const records = opening.result.transaction('records', 'readwrite').objectStore('records');
    const keepBusy = () => records.get('').addEventListener('success', keepBusy);
    keepBusy();
  });
  await app.button('Export a backup').tap();
  await expect(page.getByRole('alert')).toContainText(/No backup was made.*storage is blocked/);
  expect(downloads).toEqual([]);

  await hog.page.close();
  await app.button('Close').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Export a backup').tap()]);
  expect(JSON.parse(await text(await download.createReadStream())).records).toEqual(MINE);
});

for (const route of [EDITOR, `${EDITOR}?id=mine`]) {
  test(`${route} says when levels cannot be read, and makes none up`, async ({ app, page }) => {
    await app.store(MINE);
    await denyStorage(page);
    await app.open(route);
    await expect(page.getByRole('alert')).toContainText('Your levels cannot be read');
    await allowStorage(page);
    await app.button('Try again').tap();
    await expect(app.button('Your levels: Mine')).toBeVisible();
    expect(await levelKeys(app)).toEqual(['levels/mine']);
  });
}

test('scores and dailies that cannot be read are not shown as none', async ({ app, page }) => {
  const main = page.getByRole('main');
  await denyStorage(page);
  for (const route of ['#/daily', '#/scores', '#/scores/invaders']) {
    await app.open(route);
    await expect(main).toContainText('cannot be read just now');
    await expect(main).not.toContainText(/No scores yet|Longest/);
    await expect(page.getByText('your data cannot be read')).toBeVisible();
  }
  await allowStorage(page);
  await expect(main).toContainText('No scores yet');
  await expect(main).not.toContainText('cannot be read');
});

test('with no storage a new level can be built, and the list says that it is not whole', async ({ app, page }) => {
  await app.store(MINE);
  await denyStorage(page);
  await app.open(EDITOR);
  await app.button('New level').tap();
  await app.button('Your levels').tap();
  const list = page.getByRole('dialog');
  await expect(list.getByRole('alert')).toContainText('cannot be read');
  await expect(list).toContainText('My level 1');
  await allowStorage(page);
  await app.button('Try again').tap();
  await expect(list).toContainText(/My level 1.*Mine/);
  await expect(list.getByRole('alert')).toBeHidden();
});

test('erasing stops a game in another tab, which writes nothing back', async ({ app, page, context }) => {
  await app.open('#/invaders');
  await app.button('Play').tap();
  await page.keyboard.press('Space');
  await expect.poll(async () => Object.keys(await app.records())).not.toEqual([]);

  const other = new App(await context.newPage(), app.url);
  await other.open('#/settings');
  await other.button('Erase all data').tap();
  await other.button('Erase').tap();
  await expect(page.getByRole('alert')).toContainText('has been erased');
  await app.expectAccessible();
  await app.button('All games').tap();
  await expect(page.getByRole('link', { name: /Desk Invaders/ })).toBeVisible();
  expect(Object.keys(await app.records())).toEqual(['erasure']);
});

test('Resize asks before it cuts anything built, and not for solid ground', async ({ app, page }) => {
  const width = async () => (await app.records())['levels/mine'].data.level.rows[0].length;
  async function resizeTo(blocks) {
    await app.button('Level settings').tap();
    await page.getByRole('slider', { name: 'Width' }).fill(String(blocks));
    await page.getByText('Top left').tap();
    await app.button('Resize').tap();
  }

  await app.store(MINE);
  await app.open(EDITOR);
  await resizeTo(20);
  await expect.poll(width).toBe(20);
  await resizeTo(15);
  await expect(page.getByRole('dialog', { name: /Cut off/ })).toContainText('Blocks: 15');
  await app.button('Cancel').tap();
  expect(await width()).toBe(20);
  await app.button('Resize').tap();
  await app.button('Cut it off').tap();
  await expect.poll(width).toBe(15);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
