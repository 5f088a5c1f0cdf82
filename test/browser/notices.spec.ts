import { readFileSync } from 'node:fs';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { hostSite } from './support/site.ts';

const read = (file: string) => readFileSync(file, 'utf8');
const words = (text: string) => text.trim().replace(/\s+/g, ' ');

test('About says when the notices will not load, and tries again', async ({ app, page }) => {
  let isMissing = true;
  await page.route('**/notices.txt', (route) => (isMissing ? route.fulfill({ status: 404 }) : route.continue()));
  await app.open('#/about');
  const fold = page.getByText('Licences of the libraries');
  await fold.tap();
  const failure = page.getByRole('alert').filter({ hasText: 'could not be loaded' });
  await expect(failure).toBeVisible();
  isMissing = false;
  await fold.tap();
  await expect(failure).toBeHidden();
  await fold.tap();
  await expect(page.getByRole('heading', { name: /^preact \d/ })).toBeVisible();
});

test('About shows its fold only with every credit above it, so that it stays under a finger', async ({ app, page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('summary'))
        window.creditsAtFirst ??= document.querySelectorAll('main section p').length;
    }).observe(document, { childList: true, subtree: true });
  });
  await app.open('#/about');
  await expect.poll(() => page.evaluate('window.creditsAtFirst')).toBe(5);
});

test.describe('offline, in German, on a narrow phone', () => {
  test.use({ serviceWorkers: 'allow', locale: 'de-DE', viewport: { width: 320, height: 568 } });

  test('About shows all of the notices within the page', async ({ page }) => {
    const server = await hostSite();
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
