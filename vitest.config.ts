import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['tests/{core,cli,main,renderer}/**/*.test.ts'],
          setupFiles: 'tests/support/seed.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['tests/app/**/*.test.ts'],
          globalSetup: 'tests/app/support/global-setup.ts',
          // A window that loses the focus pauses, so only one is open at a time.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 10_000, interval: 30 } },
        },
      },
    ],
  },
});
