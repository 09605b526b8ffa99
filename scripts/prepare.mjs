// npm runs this before it packs the project or installs it from a folder or a git URL. The package is the build alone.
import { installWhatIsMissing, runNode } from './project.mjs';

// `npm install --global` hands its flag down, and so has left out what the build needs.
process.env.npm_config_global = 'false';
process.env.npm_config_location = 'project';
installWhatIsMissing();
runNode('scripts/build.mjs');
