import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  testMatch: '*.spec.mts',
  outputDir: '../test-results',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // The hosts run side by side. Two windows of the app would take the focus from each other.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // The second try only tells a flaky test from a broken one. Both fail the run.
  retries: process.env.CI ? 1 : 0,
  failOnFlakyTests: true,
  reporter: 'list',
  projects: [
    { name: 'browser', workers: 1 },
    { name: 'electron', workers: 1 },
  ],
});
