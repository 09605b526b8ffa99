// npm runs this before it packs the project or installs it from a folder or a git URL. The package is the build alone.
import path from 'node:path';
import { installWhatIsMissing, root, runNode } from './project.mjs';

const isSet = (setting) => process.env[`npm_config_${setting}`] === 'true';

// npm would report success, and leave a link to the temporary clone that it then deletes.
if (path.basename(root).startsWith('git-clone') && isSet('global') && !isSet('install_links')) {
  console.error('To install globally from a git URL, add --install-links.');
  process.exit(1);
}

// `npm install --global` hands its flag down, and so has left out what the build needs.
process.env.npm_config_global = 'false';
process.env.npm_config_location = 'project';
installWhatIsMissing();
runNode('scripts/build.mjs');
