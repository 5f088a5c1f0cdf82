// What real browsers and phones do to a page, replayed or mocked in Chromium.
import { launchOptions } from '../../scripts/chromium.js';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { GAMES } from './support/games.ts';
import { doomed, openQuietGame, play } from './support/invaders.ts';
import { HALL, open, SIDEWAYS } from './support/wolfclone.ts';

const fromPage = (page, name) => page.evaluate((wanted) => Reflect.get(window, wanted), name);

/** Runs in the page. How many colours each canvas shows. */
function countColours() {
  return [...document.querySelectorAll('canvas')].map((canvas) => {
    const copy = new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0, 32, 32);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 32, 32).data.buffer)).size;
  });
}

for (const [route, opening] of [
  [GAMES.wbrain.link, ['Pause', 'Help']],
  [GAMES.wolfclone.link, []],
  ['#/wolfclone/editor', []],
] as const) {
  test(`every canvas at ${route} is redrawn after a crash of the GPU process`, { tag: '@sweep' }, async ({
    playwright,
    site,
  }) => {
    // The crash must not reach other tests.
    const browser = await playwright.chromium.launch(launchOptions());
    const app = new App(await browser.newPage(), site);
    const blank = async () => (await app.page.evaluate(countColours)).filter((colours) => colours < 3).length;
    await app.open(route);
    for (const name of opening) await app.button(name).tap();
    await app.expectDrawn();
    await expect.poll(blank).toBe(0);

    const devtools = await browser.newBrowserCDPSession();
    const gpuProcess = async () =>
      (await devtools.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'GPU')?.id;
    const crashed = await gpuProcess();
    await devtools.send('Browser.crashGpuProcess');
    await expect.poll(async () => ((await gpuProcess()) ?? crashed) !== crashed).toBe(true);
    await app.page.screenshot();
    await expect.poll(blank).toBe(0);
    await browser.close();
  });
}

test('a touch at the edge of a play screen is kept from iOS, and buttons there still work', async ({
  app,
  page,
  fingers,
}) => {
  async function isKept(point) {
    await page.evaluate(() => {
      const kept = new Promise((resolve) =>
        addEventListener('touchstart', (event) => resolve(event.defaultPrevented), { once: true }),
      );
      Object.assign(window, { kept });
    });
    await fingers.down(1, point);
    const kept = await fromPage(page, 'kept');
    await fingers.cancel();
    return kept;
  }

  await open(app, HALL);
  expect([await isKept({ x: 2, y: 700 }), await isKept({ x: 388, y: 300 })]).toEqual([true, true]);
  await app.open(GAMES.wbrain.link);
  await app.expectDrawn();
  expect([await isKept({ x: 2, y: 200 }), await isKept({ x: 195, y: 200 })]).toEqual([true, false]);
  await fingers.tap({ x: 365, y: 28 });
  await app.button('Options').tap();
  expect(await isKept({ x: 25, y: 700 })).toBe(false);
  await app.open('#/wolfclone/editor');
  await app.expectDrawn();
  expect(await isKept({ x: 2, y: 300 })).toBe(true);
});

/** Runs in the page. As on iOS, sound and the wake lock are had only once a tap has been made, and no slide will do. */
function mockIos() {
  const seen = { startedInSilence: 0, started: 0, locks: 0 };
  let hasTapped = false;
  addEventListener('touchend', (event) => (hasTapped ||= event.changedTouches[0].clientY > 600), true);
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function resumeAfterTap() {
    return hasTapped ? resume.call(this) : new Promise(() => {});
  };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function count(time) {
    seen[this.context.state === 'running' ? 'started' : 'startedInSilence']++;
    start.call(this, time);
  };
  async function request() {
    if (!hasTapped) throw new DOMException('', 'NotAllowedError');
    seen.locks++;
    return { released: false, release: async () => seen.locks-- };
  }
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  Object.assign(window, { seen });
}

test('no sound piles up before iOS allows it, and a refused wake lock is asked for again', async ({
  app,
  page,
  fingers,
}) => {
  await page.addInitScript(mockIos);
  await openQuietGame(app);
  await page.keyboard.press('Enter');
  await page.locator('.frame_countIn').waitFor({ state: 'detached' });
  await fingers.swipe({ x: 200, y: 400 }, { x: 5, y: 0 });
  await fingers.down(1, { x: 200, y: 400 });
  await expect(app.readout('Score')).not.toHaveText('0');
  await fingers.up(1);
  expect(await fromPage(page, 'seen')).toEqual({ startedInSilence: 0, started: 0, locks: 0 });

  await fingers.tap({ x: 200, y: 700 });
  await expect.poll(async () => (await fromPage(page, 'seen')).started).toBeGreaterThan(0);
  expect(await fromPage(page, 'seen')).toMatchObject({ startedInSilence: 0, locks: 1 });
  await app.button('Pause').tap();
  await expect.poll(async () => (await fromPage(page, 'seen')).locks).toBe(0);
});

/** Runs in the page. Swaps text nodes as a browser's translation does, and counts them. */
function translatePage() {
  const texts = [...document.querySelectorAll('body *')]
    .filter((element) => element.translate)
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()));
  for (const text of texts) text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  return texts.length;
}

test('a browser may translate the help, and nothing that changes', async ({ app, page }) => {
  await app.open(GAMES.antimatter.link);
  await app.expectDrawn();
  expect(await page.evaluate(translatePage)).toBe(0);
  await app.button('Menu').tap();
  await app.button('Help').tap();
  await page.getByRole('dialog').waitFor();
  expect(await page.evaluate(translatePage)).toBeGreaterThan(10);
  await app.open('#/help');
  await page.getByText('In every game').waitFor();
  expect(await page.evaluate(translatePage)).toBeGreaterThan(5);
  await page.getByText('WBrain').tap();
  await expect(page.getByText('About this game')).toBeVisible();
});

test("the light theme is not recoloured by the browser's automatic dark mode", async ({ app, page, context }) => {
  // A phone has that mode only while it prefers dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.store({ preferences: { version: 1, data: { theme: 'light' } } });
  await app.open(GAMES.wbrain.link);
  await app.expectDrawn();
  const shot = () => page.locator('.wbrain-screen_size').screenshot({ animations: 'disabled' });
  const before = await shot();
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await shot()).equals(before)).toBe(true);
});

test("Desk Invaders follows a thumb from arrow to arrow, and the thumb that's moving", async ({ app, fingers }) => {
  const base = () => expect.poll(async () => (await app.saved('invaders')).base.x);
  await openQuietGame(app, { options: { scheme: 'buttons' } });
  await play(app);
  await fingers.down(1, app.button('Move left'));
  await base().toBeLessThan(60);
  await fingers.move({ 1: app.button('Move right') });
  await base().toBeGreaterThan(180);
  await expect(app.button('Move left')).not.toHaveAttribute('data-held');
  await fingers.up(1);

  await openQuietGame(app);
  await play(app);
  await fingers.down(1, { x: 60, y: 700 });
  await fingers.move({ 1: { x: 62, y: 720 } });
  await fingers.down(2, { x: 200, y: 700 });
  await fingers.move({ 2: { x: 320, y: 700 } });
  await base().toBeGreaterThan(180);
});

for (const [name, link] of [
  ['WolfClone', GAMES.wolfclone.link],
  ['Atomino', '#/atomino?mode=b&seed=abc'],
]) {
  test(`${name} pauses on a quarter turn and on a half turn`, async ({ app, page }) => {
    await app.open(link);
    await play(app);
    await page.setViewportSize(SIDEWAYS);
    await play(app);
    await page.evaluate(() => screen.orientation.dispatchEvent(new Event('change')));
    await expect(app.button('Play')).toBeVisible();
  });
}

test("the Enter that confirms an input method's word leaves the focus in the field", async ({ app, page, context }) => {
  const devtools = await context.newCDPSession(page);
  await openQuietGame(app, { change: doomed(1230) });
  await app.button('Play').tap();
  const field = page.getByRole('textbox');
  await field.tap();
  await devtools.send('Input.imeSetComposition', { text: 'さくら', selectionStart: 3, selectionEnd: 3 });
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await devtools.send('Input.insertText', { text: '桜' });
  // Safari ends the composition first.
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await expect(field).toBeFocused();
  await expect(field).toHaveValue('桜');
  await page.keyboard.press('Enter');
  await expect(field).not.toBeFocused();
});

test('WolfClone dims only for a player who has asked for that, or for less motion or flicker', async ({
  app,
  page,
}) => {
  const dimming = page.getByLabel('Dim while moving');
  async function showOptions(options, preferences = {}) {
    await app.store({
      'options/wolfclone': { version: 1, data: { picture: 'amiga', ...options } },
      preferences: { version: 1, data: preferences },
    });
    await app.open(GAMES.wolfclone.link);
    await app.button('Options').tap();
  }

  await showOptions({ dimming: true });
  await expect(dimming).not.toBeChecked();
  await dimming.tap();
  await expect(dimming).toBeChecked();
  await showOptions({}, { flickerGuard: true });
  await expect(dimming).toBeChecked();
  await showOptions({ dimming: false }, { flickerGuard: true });
  await expect(dimming).not.toBeChecked();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await showOptions({});
  await expect(dimming).toBeChecked();
});
