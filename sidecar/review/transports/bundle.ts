import { join } from 'node:path';

/** The built sidecar, and what the build puts around it. These hold only inside the bundle. */
export const bundle = {
  script: (): string => __filename,
  renderer: (): string => join(__dirname, '..', 'renderer'),
  samples: (): string => join(__dirname, '..', 'samples'),
  /** The folder with package.json, in a checkout or an npm package. */
  project: (): string => join(__dirname, '..', '..'),
};
