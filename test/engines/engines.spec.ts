import { expect, test } from '@playwright/test';
import { serve } from '../../scripts/serve.js';
import { MODES } from '../browser/support/games.ts';
import { readPicture, readRecords } from '../browser/support/in-page.ts';
import { savedGamesIn } from '../browser/support/saves.ts';
import { PINNED_FLOORS } from '../games/wolfclone/generator/pins.ts';
import { ENGINES } from './drivers.ts';
import { pinsInPage } from './pinned-floors.ts';

/** Runs in the page. The button is named in whole, or up to a colon. */
function findButton(name) {
  const nameOf = (button) => button.getAttribute('aria-label') ?? button.textContent;
  const button = [...document.querySelectorAll('button')].find((one) => nameOf(one).split(':')[0] === name);
  if (!button || button.getAttribute('aria-disabled') === 'true') return null;
  const { x, y, width, height } = button.getBoundingClientRect();
  return { name: nameOf(button), x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

for (const { name, program, launch } of ENGINES) {
  test.describe(name, () => {
    test.describe.configure({ mode: 'default' });
    test.skip(!program && !process.env.DISKBOX_ALL_ENGINES, `${name} is not installed`);
    if (!program) console.log(`${name} is not installed, so its tests are skipped. See docs/architecture.md.`);

    let browser;
    let url;
    const until = (read) => expect.poll(read, { timeout: 40_000 });
    const expectDrawn = () => until(async () => (await browser.run(readPicture)).colours).toBeGreaterThan(8);

    async function button(label) {
      await until(() => browser.run(findButton, label)).not.toBeNull();
      return browser.run(findButton, label);
    }

    test.beforeAll(async () => {
      const server = await serve();
      url = server.url;
      browser = await launch(program);
      console.log(browser.version);
      await browser.go(url);
      await until(() => browser.run(() => document.body.textContent)).toContain('Ready to play offline');
      await until(() => browser.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');
      await server.stop();
    });
    test.afterAll(() => browser?.close());

    test('Overtime’s seeds keep their floors', async () => {
      expect(await pinsInPage(browser.run)).toEqual(PINNED_FLOORS);
    });

    for (const [mode, game] of Object.entries(MODES)) {
      test(`${mode} opens offline, draws, takes a move, and resumes after a reload`, async () => {
        const allSaved = async () => savedGamesIn(await browser.run(readRecords), game.id);
        await browser.go(url);
        const earlier = (await allSaved()).map(({ id }) => id);
        const saved = async () => (await allSaved()).filter(({ id }) => !earlier.includes(id));
        const hasMoved = async () => (await saved()).some(({ state }) => game.hasMoved(state));
        await browser.go('about:blank');
        await browser.go(url + game.link);
        await expectDrawn();
        expect(await saved()).toEqual([]);

        if (game.againstClock) {
          await browser.click(await button('Play'));
          await button('Pause');
          await browser.key(game.key, true);
          await until(hasMoved).toBe(true);
          await browser.key(game.key, false);
        } else {
          await browser.click(await button(game.button));
          await until(hasMoved).toBe(true);
        }

        const [before] = await saved();
        const shown = await button(game.button ?? 'Pause');
        await browser.reload();
        await expectDrawn();
        // A new holder shows that this is what the reloaded game has saved.
        await until(async () => (await saved())[0].holder).not.toBe(before.holder);
        expect((await saved()).map((one) => one.id)).toEqual([before.id]);
        expect(await hasMoved()).toBe(true);
        expect((await button(game.button ?? 'Play')).name).toBe(game.button ? shown.name : 'Play');
      });
    }
  });
}
