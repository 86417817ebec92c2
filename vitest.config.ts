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
          maxWorkers: '100%',
        },
      },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['tests/app/**/*.test.ts'],
          globalSetup: 'tests/app/support/global-setup.ts',
          setupFiles: 'tests/app/support/own-display.ts',
          // Only Linux has virtual screens. Elsewhere one window is open at a time.
          maxWorkers: process.platform === 'linux' ? 2 : 1,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 10_000, interval: 30 } },
        },
      },
    ],
  },
});
