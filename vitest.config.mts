import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 60_000,
    projects: [
      // Loading the engine afresh for each file would take as long as its tests do.
      { extends: true, test: { name: 'sidecar', include: ['sidecar/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'app', include: ['{main,renderer,scripts}/**/*.test.{ts,tsx}'] } },
    ],
  },
});
