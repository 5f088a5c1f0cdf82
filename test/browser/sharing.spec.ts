import { CAMPAIGN } from '../../src/games/wolfclone/campaign/index.ts';
import { packLevel } from '../../src/games/wolfclone/level/pack.ts';
import { expect, test } from './support/fixtures.ts';
import { GAMES } from './support/games.ts';
import { doomed, openQuietGame } from './support/invaders.ts';

/** Runs in the page. A sheet that stays open, takes only plain text for a file, and refuses a second call. */
function mockSheet() {
  const shares = [];
  async function share({ files = [], ...rest }) {
    if (shares.length > 0) throw new DOMException('', 'InvalidStateError');
    if (files.some(({ name, type }) => !name.endsWith('.txt') || type !== 'text/plain')) {
      throw new DOMException('', 'NotAllowedError');
    }
    shares.push({ ...rest, file: await files[0]?.text() });
    await new Promise(() => {});
  }
  Object.assign(navigator, { share });
  Object.assign(window, { shares });
}

function refuseClipboard() {
  const refuse = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  Object.defineProperty(navigator, 'clipboard', { value: { writeText: refuse, readText: refuse } });
}

const sharesOf = (page) => expect.poll(() => page.evaluate(() => Reflect.get(window, 'shares')));

test("a double tap sends one backup through Android's sheet, and downloads nothing", async ({ app, page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.addInitScript(mockSheet);
  await app.open('#/settings');
  await app.button('Export a backup').dblclick();
  await sharesOf(page).toEqual([{ file: expect.stringContaining('"records"') }]);
  await expect(page.locator('.notices_toast')).toHaveCount(0);
  expect(downloads).toEqual([]);
});

test('with no sheet, the app says where a file went, on top of the dialog', async ({ app, page }) => {
  await app.open('#/wolfclone/editor');
  await app.button('Share').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Save file').tap()]);
  const notice = `“${download.suggestedFilename()}” is in your downloads.`;
  await expect(page.getByRole('dialog').getByText(notice)).toBeInViewport({ ratio: 1 });
  await app.button('Close').tap();
  await expect(page.getByText(notice)).toBeVisible();
});

test("a result's link is in its text, which is all that iOS's Copy keeps", async ({ app, page }) => {
  await page.addInitScript(mockSheet);
  await openQuietGame(app, { change: doomed(1230) });
  await app.button('Play').tap();
  await app.button('Share result').tap();
  await sharesOf(page).toEqual([{ title: 'Desk Invaders', text: expect.stringMatching(/\nhttp.*#\/invaders.*\w$/) }]);
});

test('a refused clipboard says so', async ({ app, page }) => {
  await page.addInitScript(refuseClipboard);
  await app.open(GAMES.wbrain.link);
  await app.button('Pause').tap();
  await page.getByRole('button', { name: /^Share/ }).tap();
  await expect(page.getByRole('alert')).toContainText(/refused the clipboard.*#\/wbrain\?rows=8/);
  await app.open('#/paste');
  await app.button('From the clipboard').tap();
  await expect(page.getByRole('alert')).toContainText('refused the clipboard');
});

test('a level of the size of the campaign’s gets a warning', async ({ app, page }) => {
  const routes = await Promise.all(CAMPAIGN.map(packLevel));
  const map = routes.find(({ length }) => length > 2000 && length < 4000);
  await app.open(`#/wolfclone/editor?map=${map}`);
  await app.button('Share').tap();
  await expect(page.getByText('This link is long')).toBeVisible();
});

test('a mangled link opens its board, tapped or pasted', async ({ app, page }) => {
  await app.open('#/wbrain?daily%3D2026-01-06%26beat%3D65).');
  await expect(page.getByText('1:05')).toBeVisible();
  await app.open('#/paste');
  await page.getByLabel('Link').fill(`「${app.url}#/daily」。`);
  await app.button('Open').tap();
  await expect(page.getByRole('heading', { name: /^Today/ })).toBeVisible();
});

test('a game whose seed ends in a full stop keeps its link, and otherwise the stop is dropped', async ({ app }) => {
  async function playOnce(route, square) {
    await app.open(route);
    await expect(app.button(square)).toBeEnabled();
    await app.button(square).tap();
  }
  const moves = () =>
    expect.poll(async () => (await app.savedGames('wbrain')).map(({ state }) => state.history.past.length));

  await playOnce('#/wbrain?seed=abc', 'Row 1, column 1');
  await moves().toEqual([1]);
  await playOnce('#/wbrain?seed=abc.', 'Row 5, column 5');
  await moves().toEqual([2]);
  await playOnce('#/wbrain?seed=abc.&x', 'Row 1, column 1');
  await moves().toEqual([1, 2]);
  await playOnce('#/wbrain?seed=abc.', 'Row 5, column 5');
  await moves().toEqual([2, 2]);
});
