import { defineConfig } from 'vitest/config';

// Tests on real files, which are no part of the project. COUNTERSIGN_CORPUS names their folder.
export default defineConfig({
  test: { include: ['corpus-tests/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 60_000 },
});
