import { test as base, expect } from '@playwright/test';
import { App } from './app.ts';
import { seedChance } from './chance.ts';
import { tapDeliberately } from './deliberate.ts';
import { Fingers } from './fingers.ts';
import { hostSite } from './site.ts';

export { expect };

export const test = base.extend<{ app: App; fingers: Fingers }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await hostSite();
      await use(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  page: async ({ context, page }, use) => {
    await seedChance(context);
    await tapDeliberately(context, page);
    await use(page);
  },

  /** An uncaught error, or a breach of the page's security policy, fails the test. */
  app: async ({ context, page, site }, use) => {
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(event.error().message));
    context.on('console', (message) => message.text().includes('Content Security') && errors.push(message.text()));
    await use(new App(page, site));
    expect(errors).toEqual([]);
  },

  fingers: async ({ page }, use) => {
    await use(await Fingers.on(page));
  },
});
