import { execSync } from 'node:child_process';
import { type BrowserContext, type BrowserContextOptions, chromium } from '@playwright/test';
import { launchOptions, PHONE } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { App } from '../../test/browser/support/app.ts';

let built = false;

/** Builds the app, and opens it on an emulated phone. */
export async function onPhone<Result>(
  work: (app: App, context: BrowserContext) => Promise<Result>,
  options: BrowserContextOptions = {},
): Promise<Result> {
  if (!built) execSync('npx vite build --logLevel error');
  built = true;
  const server = await serve();
  const browser = await chromium.launch(launchOptions());
  try {
    const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block', ...options });
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await context.addInitScript('globalThis.__name = (named) => named');
    return await work(new App(await context.newPage(), server.url), context);
  } finally {
    await browser.close();
    await server.stop();
  }
}
