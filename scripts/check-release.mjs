// Usage, on Linux with a display, Chromium and Electron's binary: node scripts/check-release.mjs [CHECK...]
// Builds everything that we ship, and uses each as its user would. All that it installs goes to temporary homes.
import { findChromium, findElectron, hasDisplay, runNode } from './project.mjs';
import { checkApp } from './release-checks/app.mjs';
import { checkInspector, checkVersion2Client } from './release-checks/clients.mjs';
import { checkExtension } from './release-checks/extension.mjs';
import { checkGitUrl, checkTarball } from './release-checks/package.mjs';
import { checkReadme } from './release-checks/readme.mjs';
import { User } from './release-checks/user.mjs';

const CHECKS = {
  app: checkApp,
  mcpb: checkExtension,
  tarball: checkTarball,
  git: checkGitUrl,
  inspector: checkInspector,
  v2: checkVersion2Client,
  readme: checkReadme,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
const obstacle =
  (chosen.some((name) => !Object.hasOwn(CHECKS, name)) && `The checks are ${Object.keys(CHECKS).join(', ')}.`) ||
  (process.platform !== 'linux' && 'These checks run on Linux.') ||
  (!hasDisplay() && 'There is no display. Run this under xvfb-run.') ||
  (!findElectron() && "Electron's binary is missing. Install it with: npx install-electron") ||
  (!(await findChromium()) && 'Chromium is missing. Install it with: npx playwright install chromium');
if (obstacle) {
  console.error(obstacle);
  process.exit(2);
}

runNode('scripts/build.mjs');
for (const name of chosen) {
  const started = Date.now();
  const user = new User();
  const failure = await CHECKS[name](user).catch((error) => error);
  await user.clear();
  console.log(`${failure ? 'FAILED' : 'ok'} ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
  if (!failure) continue;
  console.error(failure);
  process.exitCode = 1;
}
