import { defineConfig } from '@playwright/test';

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  timeout: 150_000,
  reporter: [['list'], ['json', { outputFile: '../../test-results/engines.json' }]],
  outputDir: '../../test-results/engines',
});
