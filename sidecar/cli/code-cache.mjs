// Compiling is a fifth of a start and of a first call, so the build does it ahead for the Node that runs the build.
// Any other runtime compiles as usual. This is plain JavaScript, since the build imports it too.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

export const PROGRAM = 'program.cjs';
export const CACHE = 'program.cache';

const RUNTIME = Buffer.from(`${process.version} ${process.versions.v8} ${process.platform} ${process.arch}\n`);
const SEAL_BYTES = 32;

function scriptOf(folder, source, cachedData) {
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  return new Script(wrapped, { filename: join(folder, PROGRAM), cachedData });
}

/** V8 itself checks only the length of the source, and would run a stale or damaged cache. */
function sealOf(source, code) {
  return createHash('sha256').update(source).update(code).digest();
}

/** What `CACHE` is to hold. */
export function makeCache(folder) {
  const source = readFileSync(join(folder, PROGRAM));
  // Left to itself, V8 compiles a function only when it is called. A cache is good only under the usual flags.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(folder, source);
  setFlagsFromString('--lazy');
  const code = script.createCachedData();
  return Buffer.concat([RUNTIME, sealOf(source, code), code]);
}

function cachedCode(folder, source) {
  let cache;
  try {
    cache = readFileSync(join(folder, CACHE));
  } catch {
    return undefined;
  }
  if (!cache.subarray(0, RUNTIME.length).equals(RUNTIME)) return undefined;
  const seal = cache.subarray(RUNTIME.length, RUNTIME.length + SEAL_BYTES);
  const code = cache.subarray(RUNTIME.length + SEAL_BYTES);
  return seal.equals(sealOf(source, code)) ? code : undefined;
}

/** Running the script gives the function of a CommonJS module. */
export function loadProgram(folder) {
  const source = readFileSync(join(folder, PROGRAM));
  return scriptOf(folder, source, cachedCode(folder, source));
}
