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
  // Precaching the whole app for every test would only cost time. The tests of offline play allow it.
  use: { ...PHONE, launchOptions: launchOptions(), serviceWorkers: 'block', actionTimeout: 20_000 },
});
