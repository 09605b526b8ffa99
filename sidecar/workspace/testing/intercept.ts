import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

export function systemError(code) {
  return Object.assign(new Error(code), { code, syscall: 'injected' });
}

/** A write that fails has got half way. A close that fails has closed all the same. */
function doPartly(name, original, self, args) {
  if (name === 'closeSync') return original(...args);
  if (name === 'writeSync') return original(args[0], args[1], args[2], args[3] >> 1, args[4]);
  const half = (content) => content.slice(0, content.length >> 1);
  if (name === 'handle.writeFile') return original.call(self, half(args[0]));
  if (/^writeFile(Sync)?$/.test(name)) return original(args[0], half(args[1]), args[2]);
}

/**
 * Runs `work` on the real file system, asking `before` ahead of every call to it.
 * If that returns an error, the call fails with it.
 */
export async function intercepting(before, work) {
  const handle = await fs.promises.open(process.execPath);
  const handles = Object.getPrototypeOf(handle);
  await handle.close();
  const functionsOf = (owner) => Object.keys(owner).filter((key) => typeof owner[key] === 'function');
  const isSyncCall = (key) => key.endsWith('Sync') && key !== 'existsSync' && key !== 'realpathSync';
  const targets = [
    ...Object.keys(fs)
      .filter(isSyncCall)
      .map((key) => ({ owner: fs, key, name: key, isSync: true })),
    { owner: fs.realpathSync, key: 'native', name: 'realpathSync', isSync: true },
    ...functionsOf(fs.promises).map((key) => ({ owner: fs.promises, key, name: key })),
    ...['writeFile', 'sync', 'chmod', 'chown'].map((key) => ({ owner: handles, key, name: `handle.${key}` })),
  ].map((target) => ({ ...target, original: target.owner[target.key] }));

  let isInside = false;
  for (const { owner, key, name, isSync, original } of targets) {
    owner[key] = function (...args) {
      if (isInside) return original.apply(this, args);
      isInside = true;
      try {
        const error = before(name, args);
        if (!error) return original.apply(this, args);
        const partly = doPartly(name, original, this, args);
        if (isSync) throw error;
        return Promise.resolve(partly).then(() => Promise.reject(error));
      } finally {
        isInside = false;
      }
    };
  }
  syncBuiltinESMExports();
  try {
    return await work();
  } finally {
    for (const { owner, key, original } of targets) owner[key] = original;
    syncBuiltinESMExports();
  }
}
