import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { builtScript } from './thread';

/** The build copies a package's module beside the bundle. Run from source, it is still in the package. */
export function webAssemblyPath(specifier: string): string {
  return builtScript(posix.basename(specifier)) ?? createRequire(__filename).resolve(specifier);
}
