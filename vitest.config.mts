import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,renderer,sidecar,scripts}/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
