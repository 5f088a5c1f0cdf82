import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { readSite } from '../../cli/site.js';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { GAME_IDS } from './support/games.ts';
import { openQuietGame, play } from './support/invaders.ts';
import { hostSite } from './support/site.ts';

test.use({ serviceWorkers: 'allow' });

/** The app on a server of its own, which the test may stop or put a new version on. */
async function hosted(page, base?: string) {
  const server = await hostSite('dist', base);
  const app = new App(page, server.url);
  await app.open();
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { app, server };
}

test('every file that play needs is precached', () => {
  const worker = readFileSync('dist/sw.js', 'utf8');
  const needed = ['index.html', 'icon.svg', ...readdirSync('dist/assets').map((file) => `assets/${file}`)];
  expect(needed.filter((file) => !worker.includes(file))).toEqual([]);
});

test('every picture that the manifest names is there', () => {
  const { icons, screenshots } = JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8'));
  for (const { src } of [...icons, ...screenshots]) expect(readFileSync(`dist/${src}`).length).toBeGreaterThan(1000);
});

test('after one visit every game opens with the server stopped, and nothing asks another origin', {
  tag: '@sweep',
}, async ({ page, context }) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  const { app, server } = await hosted(page);
  await server.stop();
  for (const game of GAME_IDS) {
    await app.open(`#/${game}`);
    await app.expectDrawn();
  }
  expect([...origins]).toEqual([new URL(server.url).origin]);
});

test.describe('in a French browser', () => {
  test.use({ locale: 'fr-FR' });

  test('a page loads that language alone, and can change it with the server stopped', async ({ app, page }) => {
    const server = await hostSite();
    const languagesLoaded = new Set();
    page.on('request', (request) => languagesLoaded.add(/assets\/(en|de|es|fr)-/.exec(request.url())?.[1]));
    await page.goto(`${server.url}#/wbrain`);
    await app.expectDrawn();
    expect([...languagesLoaded].filter(Boolean)).toEqual(['fr']);

    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await server.stop();
    await page.getByRole('link', { name: 'Réglages' }).tap();
    await page.getByLabel('Español').tap();
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await page.goto(`${server.url}#/wbrain`);
    await expect(app.button('Pista')).toBeVisible();
  });
});

for (const base of ['/', '/games/diskbox/']) {
  test(`hosted at ${base}, the service worker answers for the app and for no other page`, async ({ page }) => {
    const { server } = await hosted(page, base);
    const another = {
      body: Buffer.from('<h1>Another page</h1>'),
      type: 'text/html',
      cacheControl: 'no-cache',
      etag: '"1"',
    };
    const others = { 'blog/index.html': 'blog/index.html', 'blog/?page=2': 'blog/index.html', 'cv.html': 'cv.html' };
    for (const [address, file] of Object.entries(others)) {
      server.files.set(`/${file}`, another);
      await page.goto(server.url + address);
      await expect(page.getByRole('heading')).toHaveText('Another page');
    }

    await server.stop();
    for (const address of ['', 'index.html', '?ref=chat&a=1', 'index.html?source=pwa']) {
      await page.goto(`${server.url + address}#/about`);
      await expect(page.getByRole('heading', { name: /^Diskbox \d/ })).toBeVisible();
    }
  });
}

test.describe('a new version', () => {
  test.describe.configure({ mode: 'default' });
  const NEXT = '99.0.0';
  let nextBuild;

  test.beforeAll(() => {
    nextBuild = test.info().outputPath('next');
    execSync(`npx vite build --logLevel error --outDir "${nextBuild}"`, {
      env: { ...process.env, DISKBOX_VERSION: NEXT },
    });
  });

  function publish({ files }) {
    files.clear();
    for (const [path, file] of readSite(nextBuild)) files.set(path, file);
  }

  /** An app that comes back into view looks for an update. */
  const lookForUpdate = (app) => app.setHidden(false);
  const isWaiting = (page) =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting));
  const mark = (page) => page.evaluate('window.notReloaded = true');
  const isMarked = (page) => page.evaluate('window.notReloaded === true');

  /** Waits for the whole reload. Chromium forgets to close a tab that is between two documents, so no test may end there. */
  async function expectReload(page, cause: () => Promise<unknown>) {
    await Promise.all([page.waitForEvent('load'), cause()]);
    expect(await isMarked(page)).toBe(false);
  }

  async function expectVersion(app, matcher) {
    await app.open('#/about');
    await expect(app.page.getByRole('heading', { name: /^Diskbox \d/ })).toHaveText(matcher);
  }

  test('waits until the player leaves the game, which then resumes', async ({ page }) => {
    const { app, server } = await hosted(page);
    await openQuietGame(app, { change: { score: 480 } });
    await play(app);
    await mark(page);
    publish(server);
    await lookForUpdate(app);
    await expect.poll(() => isWaiting(page)).toBe(true);
    expect(await isMarked(page)).toBe(true);

    await expectReload(page, () => app.button('All games').tap());
    await page.getByRole('link', { name: /Desk Invaders.*Continue/ }).tap();
    await expect(app.readout('Score')).toHaveText('480');
    await expectVersion(app, `Diskbox ${NEXT}`);
    await server.stop();
  });

  test('is taken up by a tab at home, also on its first visit, while a tab in a game plays on', async ({
    page,
    context,
  }) => {
    const { app: atHome, server } = await hosted(page);
    const playing = new App(await context.newPage(), server.url);
    await openQuietGame(playing);
    await Promise.all([mark(page), mark(playing.page)]);
    publish(server);
    await expectReload(page, () => lookForUpdate(atHome));

    await play(playing);
    await playing.page.keyboard.press('Space');
    await expect(playing.readout('Score')).toHaveText('10');
    expect(await isMarked(playing.page)).toBe(true);
    await expectReload(playing.page, () => playing.button('All games').tap());
    await playing.page.getByRole('link', { name: 'About' }).tap();
    await expect(playing.page.getByRole('heading', { name: `Diskbox ${NEXT}` })).toBeVisible();
    await server.stop();
  });

  test('that is only half there leaves the old one working offline', async ({ page }) => {
    const { app, server } = await hosted(page);
    publish(server);
    const known = readSite('dist');
    server.files.delete([...server.files.keys()].findLast((path) => !known.has(path)));
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing.state;
    });
    expect(outcome).toBe('redundant');
    await server.stop();
    await app.open('#/invaders');
    await app.expectDrawn();
    await expectVersion(app, /^Diskbox (?!99)/);
  });
});
