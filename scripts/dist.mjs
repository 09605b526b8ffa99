// Usage: npm run dist [-- OPTIONS OF ELECTRON-BUILDER]
// Builds this system's installers into release/.
import { installWhatIsMissing, runNode } from './project.mjs';

// A workflow passes a secret that was never set as an empty variable, which electron-builder would take for a path.
const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== ''));
const hasCertificate = Boolean(env.CSC_LINK || env.CSC_NAME);
// Without any signature, macOS calls a downloaded app damaged, and offers no way to open it.
const adHoc =
  process.platform === 'darwin' && !hasCertificate ? ['-c.mac.identity=-', '-c.mac.hardenedRuntime=false'] : [];

installWhatIsMissing();
runNode('scripts/build.mjs');
runNode('node_modules/electron-builder/cli.js', ['--publish', 'never', ...adHoc, ...process.argv.slice(2)], { env });
