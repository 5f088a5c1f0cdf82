import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { longUseRecords } from '../support/long-use.ts';
import { expect, test } from './support/fixtures.ts';

test('the first screen is within 20 KB gzipped, and the whole app within 650 KB', () => {
  const kilobytes = (files) =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;
  const named = readFileSync('dist/index.html', 'utf8').match(/assets\/[^"]+\.(js|css)/g);
  const all = readdirSync('dist', { recursive: true }).filter(
    (file) => file.includes('.') && !file.includes('screenshots'),
  );
  expect(kilobytes(['index.html', ...named])).toBeLessThanOrEqual(20);
  expect(kilobytes(all)).toBeLessThanOrEqual(650);
});

test('settings take effect at once, and are kept', async ({ app, page }) => {
  await app.open('#/settings');
  await page.getByLabel('Dark').tap();
  await page.getByLabel('Music').fill('0');
  await page.getByLabel('Deutsch').tap();
  await expect(page.getByRole('heading', { name: 'Einstellungen' })).toBeVisible();
  await expect.poll(async () => (await app.records()).preferences?.data.language).toBe('de');
  await page.reload();
  await expect(page.getByLabel('Musik')).toHaveValue('0');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});

test('a pasted link opens its game, and anything else is refused', async ({ app, page }) => {
  await app.open();
  await page.getByRole('link', { name: 'Paste a link' }).tap();
  await page.getByLabel('Link').fill('https://example.org/');
  await app.button('Open').tap();
  await expect(page.getByRole('alert')).toContainText('not a link to one of these games');
  await page.getByLabel('Link').fill('Beat this: https://example.org/box/#/invaders?seed=abc&bunkers=off!');
  await app.button('Open').tap();
  await expect(page.getByText('From a link · Classic, no bunkers')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Paste a link' })).toBeVisible();
});

test('Install opens the prompt of the browser, or else gives the steps for iOS', async ({ app, page }) => {
  await app.open();
  await app.button('Install').waitFor();
  await page.evaluate(() => {
    const prompt = () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await app.button('Install').tap();
  expect(await page.evaluate('prompted')).toBe(true);
  await app.button('Install').tap();
  await expect(page.getByText('Choose Add to Home Screen.')).toBeVisible();
});

test('on an address without https the games play, and home says why it cannot install', async ({ app, page }) => {
  // The page only believes itself to be at this address: every request is answered from the test's own server.
  const insecure = 'http://diskbox.test/';
  await page.route(`${insecure}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(insecure, app.url) }) }),
  );
  await page.goto(insecure);
  await expect(page.getByText('need an https address')).toBeVisible();
  await page.getByRole('link', { name: /Desk Invaders/ }).tap();
  await app.button('Play').tap();
  await expect(app.readout('Bonus')).toHaveText(/^[1-3]\d$/);
});

test('a browser without OffscreenCanvas is told what it lacks', async ({ app, page }) => {
  await page.addInitScript(() => delete HTMLCanvasElement.prototype.transferControlToOffscreen);
  await app.open('#/invaders');
  await expect(page.getByRole('alert')).toContainText('OffscreenCanvas');
});

test('a disk goes in with a sound, unless the sound is off', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.voices = 0;
    OscillatorNode.prototype.start = function (time) {
      window.voices++;
      start.call(this, time);
    };
  });
  for (const soundVolume of [1, 0]) {
    await app.store({ preferences: { version: 1, data: { soundVolume } } });
    await Promise.all([page.waitForResponse(/assets\/records-.*\.js/), app.open()]);
    await page.waitForLoadState('networkidle');
    await page.getByRole('link', { name: /WBrain/ }).tap();
    await app.expectDrawn();
    expect(await page.evaluate('voices > 0')).toBe(soundVolume > 0);
  }
});

test('a long name of a score table neither widens its disk nor is cut off', async ({ app, page }) => {
  await app.store(longUseRecords());
  await app.open();
  const table = page.getByText('5 × 5, level 0, no guessing: best time');
  expect(await table.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  const widths = await page.locator('.home_floppy').evaluateAll((disks) => disks.map((disk) => disk.clientWidth));
  expect(widths).toEqual(Array(6).fill(widths[0]));
});
