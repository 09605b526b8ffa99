// Usage: npm test
// Installs what is missing, builds, and runs the unit tests and then the window's tests in each host that is here.
import { findChromium, findElectron, findOnPath, hasDisplay, installWhatIsMissing, run, runNode } from './project.mjs';

installWhatIsMissing();
runNode('scripts/build.mjs');
runNode('node_modules/vitest/vitest.mjs', ['run']);

const needsVirtualDisplay = !hasDisplay();
const lacks = {
  browser: !(await findChromium()) && 'a Chromium. Install one with: npx playwright install chromium',
  electron:
    (!findElectron() && "Electron's binary. Install it with: npx install-electron") ||
    (needsVirtualDisplay && !findOnPath('xvfb-run') && 'a display. Install one with: apt-get install xvfb xauth'),
};
const hosts = Object.keys(lacks).filter((host) => !lacks[host]);

for (const [host, lack] of Object.entries(lacks)) {
  if (lack) console.error(`SKIPPED: the window's tests in the ${host} host need ${lack}`);
}
if (hosts.length > 0) {
  const suite = [
    'node_modules/@playwright/test/cli.js',
    'test',
    '-c',
    'e2e',
    ...hosts.map((host) => `--project=${host}`),
  ];
  if (needsVirtualDisplay && hosts.includes('electron')) {
    run('xvfb-run', ['-a', '-s', '-screen 0 1440x960x24', process.execPath, ...suite]);
  } else {
    run(process.execPath, suite);
  }
}
if (process.env.CI === 'true' && hosts.length < Object.keys(lacks).length) {
  console.error('With CI=true, a skipped test is a failure.');
  process.exit(1);
}
