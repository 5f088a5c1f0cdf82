import { defineConfig } from '@playwright/test';
import browserTests, { LONG } from '../../playwright.config.ts';

export default defineConfig({
  ...browserTests,
  workers: 2,
  projects: [
    { name: 'sweeps', testDir: '.' },
    { name: 'browser', testDir: '../browser', grep: LONG },
  ],
  reporter: [['list'], ['json', { outputFile: '../../test-results/sweeps.json' }]],
  outputDir: '../../test-results/sweeps',
});
