import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './scripts/chromium.js';

/** The tags of tests that `test:long` runs: a bot that plays a whole chapter or board, and one trial made on every screen. */
export const LONG = /@bot|@sweep/;

export default defineConfig({
  projects: [{ testDir: 'test/browser', grepInvert: LONG }],
  fullyParallel: true,
  // A test waits for about half of its time, so it takes two to keep a core busy.
  workers: '200%',
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: [['list'], ['json', { outputFile: 'test-results/browser.json' }]],
  outputDir: 'test-results/browser',
  // More pixels, or precaching the whole app for every test, would only cost time. Tests that need either ask for it.
  use: {
    ...PHONE,
    deviceScaleFactor: 1,
    launchOptions: launchOptions(),
    serviceWorkers: 'block',
    actionTimeout: 20_000,
  },
});
