import { defineConfig } from 'vitest/config';

const LONG_TESTS = 'test/**/*.long.test.ts';

export default defineConfig(({ mode }) => {
  const isLong = mode === 'long';
  return {
    test: {
      include: [isLong ? LONG_TESTS : 'test/**/*.test.ts'],
      exclude: isLong ? [] : [LONG_TESTS],
      // By default one core is left idle, which on two halves the speed.
      maxWorkers: '100%',
      setupFiles: ['test/setup.ts'],
      testTimeout: isLong ? 600_000 : 60_000,
      reporters: ['default', ['json', { outputFile: `test-results/${isLong ? 'long' : 'unit'}.json` }]],
    },
  };
});
