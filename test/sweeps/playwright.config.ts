import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config.ts';

export default defineConfig({
  ...browserTests,
  testDir: '.',
  reporter: [['list'], ['json', { outputFile: '../../test-results/sweeps.json' }]],
  outputDir: '../../test-results/sweeps',
});
