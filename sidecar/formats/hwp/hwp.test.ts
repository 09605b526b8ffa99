import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { HwpDocument, initSync } from '@rhwp/core';
import * as CFB from 'cfb';
import { beforeAll, describe, expect, it } from 'vitest';
import { buildHwpx } from '../hwpx/build';
import { hwpxBytes, memo, p, SECTION } from '../hwpx/testing/fixtures';
import { opened, saved, textsOf } from '../testing/edit';
import { runEngine } from './engine';

const toHwp = (hwpx: Buffer) => Buffer.from(new HwpDocument(hwpx).exportHwp());

function withStream(bytes: Buffer, name: string, change: (content: Buffer) => void): Buffer {
  const container = CFB.read(Buffer.from(bytes), { type: 'buffer' });
  const entry = CFB.find(container, name);
  entry.content = Buffer.from(entry.content);
  change(entry.content);
  return Buffer.from(CFB.write(container, { type: 'buffer' }));
}

let hwpx: Buffer;
let hwp: Buffer;
const withFlag = (bit: number) =>
  withStream(hwp, 'FileHeader', (header) => header.writeUInt32LE(header.readUInt32LE(36) | (1 << bit), 36));

beforeAll(async () => {
  initSync({ module: readFileSync(createRequire(import.meta.url).resolve('@rhwp/core/rhwp_bg.wasm')) });
  hwpx = await buildHwpx({ blocks: [{ type: 'paragraph', runs: [{ text: '옛 문서의 글' }] }] });
  hwp = toHwp(hwpx);
});

describe('binary HWP', () => {
  it('opens as HWPX, whatever its name, and saves as HWPX', async () => {
    const file = await opened(hwp, 'a.doc');
    expect(file.format.name).toBe('hwpx');
    expect(file.converted).toEqual({ from: 'hwp', original: hwp, losses: [] });
    const result = await saved(file, [{ op: 'replace_text', old_text: '옛', new_text: '새' }]);
    expect(textsOf(await opened(result.bytes, 'a.hwpx'))).toEqual(['새 문서의 글']);
  });

  it('converts to the same bytes each time, so that ids and digests hold', async () => {
    expect((await opened(hwp, 'a.hwp')).raw.bytes).toEqual((await opened(hwp, 'a.hwp')).raw.bytes);
  });

  it('says that tracked changes are lost', async () => {
    expect((await opened(withFlag(14), 'a.hwp')).converted.losses).toEqual([
      expect.stringContaining('tracked changes'),
    ]);
  });

  it("says that a memo's text is lost, and keeps its range", async () => {
    const file = await opened(toHwp(await hwpxBytes(p(memo(1, '메모', '글')))), 'a.hwp');
    expect(file.converted.losses).toEqual(['the text of 1 memo']);
    expect(file.faults(SECTION)).toEqual([]);
  });

  it.each([
    [1, /password/],
    [4, /DRM/],
    [8, /certificate/],
  ])('names the protection of flag %i', async (bit, message) => {
    await expect(opened(withFlag(bit), 'a.hwp')).rejects.toMatchObject({
      code: 'protected_document',
      message: expect.stringMatching(message),
    });
  });

  it('calls a file damaged that does not convert', async () => {
    const broken = withStream(hwp, 'DocInfo', (content) => content.fill(0xff));
    await expect(opened(broken, 'a.hwp')).rejects.toMatchObject({ code: 'damaged_document' });
  });

  it('stops a job at the time limit, and runs the next', async () => {
    await expect(runEngine('convert', hwp, { timeLimitMs: 1 })).rejects.toMatchObject({ code: 'limit_exceeded' });
    expect(textsOf(await opened(hwp, 'a.hwp'))).toEqual(['옛 문서의 글']);
  });
});
