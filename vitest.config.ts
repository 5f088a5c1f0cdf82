import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** Stubs, mocks and a fake database would reach whichever file came next. */
const CHANGES_ITS_PROCESS = /\bvi\.|fake-indexeddb/;

export default defineConfig(({ mode }) => {
  const isLong = mode === 'long';
  const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts') && file.endsWith('.long.test.ts') === isLong)
    .map((file) => `test/${file.replaceAll('\\', '/')}`);
  const isolated = files.filter((file) => CHANGES_ITS_PROCESS.test(readFileSync(file, 'utf8')));
  return {
    test: {
      // The others share their processes, and so load each module once.
      projects: [
        { extends: true, test: { name: 'isolated', include: isolated } },
        { extends: true, test: { name: 'shared', include: files, exclude: isolated, isolate: false } },
      ],
      // By default one core is left idle, which on two halves the speed.
      maxWorkers: '100%',
      setupFiles: ['test/setup.ts'],
      testTimeout: isLong ? 600_000 : 60_000,
      reporters: ['default', ['json', { outputFile: `test-results/${isLong ? 'long' : 'unit'}.json` }]],
    },
  };
});
