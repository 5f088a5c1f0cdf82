import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  workers: 2,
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
