import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from '../../scripts/chromium.js';

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  timeout: 300_000,
  expect: { timeout: 15_000 },
  reporter: [['list'], ['json', { outputFile: '../../test-results/installs.json' }]],
  outputDir: '../../test-results/installs',
  use: { ...PHONE, deviceScaleFactor: 1, launchOptions: launchOptions(), actionTimeout: 20_000 },
});
