import { defineConfig } from 'vitest/config';

const LONG_TESTS = 'test/**/*.long.test.ts';

export default defineConfig(({ mode }) => {
  const isLong = mode === 'long';
  return {
    test: {
      include: [isLong ? LONG_TESTS : 'test/**/*.test.ts'],
      exclude: isLong ? [] : [LONG_TESTS],
      setupFiles: ['test/setup.ts'],
      testTimeout: isLong ? 600_000 : 60_000,
      reporters: ['default', ['json', { outputFile: `test-results/${isLong ? 'long' : 'unit'}.json` }]],
    },
  };
});
