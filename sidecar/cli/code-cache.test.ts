import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { CACHE, loadProgram, makeCache, PROGRAM } from './code-cache.mjs';
import { COMMAND } from './testing/command';

it('is built in a form that Node accepts', () => {
  expect(loadProgram(dirname(COMMAND)).cachedDataRejected).toBe(false);
});

it.each([
  ['of another source of the same length', (cache) => cache, 'return 2'],
  ['of another runtime', (cache) => Buffer.concat([Buffer.from('x'), cache.subarray(1)]), 'return 1'],
  ['that is cut short', (cache) => cache.subarray(0, -8), 'return 1'],
  ['that is empty', () => '', 'return 1'],
])('passes over a cache %s', (_, change, source) => {
  const folder = mkdtempSync(join(tmpdir(), 'countersign-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, PROGRAM), 'return 1');
  writeFileSync(join(folder, CACHE), change(makeCache(folder)));
  writeFileSync(join(folder, PROGRAM), source);
  const script = loadProgram(folder);
  expect(script.cachedDataRejected).toBeUndefined();
  expect(`return ${script.runInThisContext()()}`).toBe(source);
});
