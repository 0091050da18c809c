import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/e2e/**'],
    // The engine keeps no state between tables, so test files can share their imports.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
