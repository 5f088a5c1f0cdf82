import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { serve } from '../../scripts/serve.js';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';

const read = (file: string) => readFileSync(file, 'utf8');
const words = (text: string) => text.trim().replace(/\s+/g, ' ');

/** By the source maps of the pages, the workers and the service worker, which the notices are not made from. */
function bundledLibraries(folder: string): string[] {
  const maps = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.map'));
  const sources = maps.flatMap((map) => JSON.parse(read(`${folder}/${map}`)).sources);
  return [...new Set(sources.flatMap((source) => source.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []))];
}

test('every bundled library has its own licence in the notices', () => {
  const folder = test.info().outputPath('mapped');
  execSync(`npx vite build --logLevel error --sourcemap --outDir "${folder}"`);
  const libraries = bundledLibraries(folder);
  expect(libraries).toEqual(expect.arrayContaining(['preact', 'valibot', 'workbox-routing']));

  const notices = read('dist/notices.txt').split(/^=+$/m).map(words);
  // The bundlers' helpers have no source to map.
  for (const name of [...libraries, 'vite', 'rolldown']) {
    const home = `node_modules/${name}`;
    const { version } = JSON.parse(read(`${home}/package.json`));
    const file = readdirSync(home).find((one) => /^licen[cs]e/i.test(one));
    const [licence] = read(`${home}/${file}`).split('# Licenses of bundled dependencies');
    const notice = notices.find((one) => one.includes(`${name} ${version}`)) ?? '';
    expect(notice, name).toContain(words(licence));
  }
});

test('the Apache licence, to which a library only points, is given in full', () => {
  expect(read('dist/notices.txt')).toMatch(
    /Version 2\.0, January 2004.*4\. Redistribution.*END OF TERMS AND CONDITIONS\n$/s,
  );
});

test('About says when the notices will not load, and tries again', async ({ app, page }) => {
  await page.route('**/notices.txt', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await app.open('#/about');
  const fold = page.getByText('Licences of the libraries');
  await fold.tap();
  await expect(page.getByRole('alert').filter({ hasText: 'could not be loaded' })).toBeVisible();
  await fold.tap();
  await fold.tap();
  await expect(page.getByRole('heading', { name: /^preact \d/ })).toBeVisible();
});

test.describe('offline, in German, on a narrow phone', () => {
  test.use({ serviceWorkers: 'allow', locale: 'de-DE', viewport: { width: 320, height: 568 } });

  test('About shows all of the notices within the page', async ({ page }) => {
    const server = await serve();
    const app = new App(page, server.url);
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.stop();

    await app.open('#/about');
    await page.getByText('Lizenzen der Bibliotheken').tap();
    await expect(page.getByRole('heading', { name: /workbox-core \d/ })).toBeVisible();
    const shown = await page.locator('details section').allInnerTexts();
    expect(words(shown.join(' '))).toBe(words(read('dist/notices.txt').replace(/^=+$/gm, '')));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await app.expectAccessible();
  });
});
