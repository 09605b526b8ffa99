import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeSandbox, refusal, replace, wordFile } from '../testing/sandbox';

const bytes = await wordFile();
const sha256 = createHash('sha256').update(bytes).digest('hex');
const piece = (start, end) => ({ name: '보고서.docx', contentBase64: bytes.subarray(start, end).toString('base64') });

describe('an import', () => {
  it('goes on from where it was after a refused chunk, in any process', async () => {
    const sandbox = makeSandbox();
    const send = (chunk) => sandbox.agent({ autoAccept: true }).importDocument(chunk);
    const { uploadId } = await send({ ...piece(0, 100), final: false });
    await send({ ...piece(100, 200), uploadId, offset: 100, final: false });
    const refused = [
      { ...piece(100, 200), offset: 100, final: false },
      { ...piece(300), offset: 300, sha256 },
      { ...piece(200), sha256 },
      { ...piece(200), offset: 200 },
      { ...piece(200), offset: 200, sha256: '0'.repeat(64) },
      { ...piece(200), offset: 200, sha256, name: 'other.docx' },
    ];
    for (const chunk of refused) expect(await refusal(send({ uploadId, ...chunk }))).toBe('validation_error');
    expect(fs.readdirSync(sandbox.root)).toEqual([]);

    const { status } = await send({ ...piece(200), uploadId, offset: 200, sha256 });
    expect(status.path).toBe(join(sandbox.root, '_inbox', '보고서.docx'));
    expect(fs.readFileSync(status.path)).toEqual(bytes);
    expect(fs.readdirSync(join(sandbox.home, 'uploads'))).toEqual([]);

    const agent = sandbox.agent({ autoAccept: true });
    for (const word of ['thirty', 'York']) {
      await replace(agent, status.path, word, 'x');
      expect(JSON.stringify((await agent.apply(status.path, {})).files[0].disclosures)).toContain(sha256);
    }
  });

  it('expires after an hour', async () => {
    const sandbox = makeSandbox();
    const { uploadId } = await sandbox.agent().importDocument({ ...piece(0, 100), final: false });
    const [name] = fs.readdirSync(join(sandbox.home, 'uploads'));
    const earlier = new Date(Date.now() - 61 * 60_000);
    fs.utimesSync(join(sandbox.home, 'uploads', name), earlier, earlier);
    const rest = { ...piece(100), uploadId, offset: 100, sha256 };
    await expect(sandbox.agent().importDocument(rest)).rejects.toThrow(/expire/);
  });

  it.each([
    ...['../a.docx', 'x\\a.docx', '.a.docx', 'C:a.docx', 'nul.docx', 'a\u202excod.docx', 'a.exe', ''].map((name) => [
      { name },
      'validation_error',
    ]),
    [{ contentBase64: 'not base64!' }, 'validation_error'],
    [piece(0, 200), 'damaged_document'],
    [{ contentBase64: Buffer.alloc(100_001).toString('base64') }, 'limit_exceeded'],
  ])('is refused, and leaves nothing: case %#', async (fault, code) => {
    const sandbox = makeSandbox();
    expect(await refusal(sandbox.agent({ importMaxBytes: 100_000 }).importDocument({ ...piece(0), ...fault }))).toBe(
      code,
    );
    expect(fs.readdirSync(sandbox.root)).toEqual([]);
  });

  it('never overwrites, and is deleted on closing only if nothing would be lost', async () => {
    const sandbox = makeSandbox();
    const agent = sandbox.agent();
    const imported = await Promise.all([1, 2, 3].map(() => agent.importDocument(piece(0))));
    const [untouched, staged, edited] = imported.map(({ status }) => status.path);
    await replace(agent, staged, 'thirty', 'sixty');
    fs.writeFileSync(edited, await wordFile(['Edited in Word.']));
    const own = sandbox.put('_inbox/own.docx', bytes);

    for (const path of [untouched, staged, edited, own]) {
      expect((await agent.close(path)).deleted).toBe(path === untouched);
      expect(fs.existsSync(path)).toBe(path !== untouched);
    }
  });
});
