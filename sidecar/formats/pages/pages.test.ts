import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { callTool } from '../../mcp/dispatch';
import { makeFolders } from '../../mcp/testing/test-server';
import { placesOf } from '../../model/document/places';
import { pageOf } from '../../model/reading/page-of';
import { createAgentApi } from '../../workspace/agent/agent';
import { convert } from '../convert';
import * as word from '../docx/testing';
import { hwpxBytes, memo, p, tracked, withParts } from '../hwpx/testing/fixtures';
import { TestFile } from '../testing/test-file';
import { Pages } from '.';
import { findLibreOffice } from './find-libreoffice';
import { printWithLibreOffice } from './libreoffice';

const SLOW = { timeout: 180_000 };
afterEach(() => vi.unstubAllEnvs());

const form = async () =>
  TestFile.open(
    await hwpxBytes(
      p(`기한은 ${tracked('delete', '구십')}${tracked('insert', '삼십')}일`) + p(memo(1, '확인 바람', '비고')),
    ),
    'a.hwpx',
  );

function viewer(name: string, bytes: Buffer) {
  const { root, home } = makeFolders();
  writeFileSync(join(root, name), bytes);
  const api = createAgentApi({ roots: [root], home });
  onTestFinished(() => api.dispose());
  return async (args = {}) => {
    const call = { api, mode: 'review', signal: new AbortController().signal } as const;
    const [text, image] = (await callTool('view_page', { path: name, ...args }, call)).content;
    return { ...JSON.parse(text.text), png: image && PNG.sync.read(Buffer.from(image.data, 'base64')) };
  };
}

describe('HWPX', () => {
  it('goes back to HWP with its changes accepted, and its losses named', SLOW, async () => {
    const { bytes, dropped } = await convert((await form()).file, 'hwp');
    expect((await TestFile.open(bytes, 'a.hwp')).lines()).toContain('기한은 삼십일');
    expect(dropped).toEqual([
      'tracked changes, taken as accepted (1)',
      'the text of memos, which could not be read back (1)',
      'the exact lines: an empty one is added',
    ]);
  });

  it('gives a PDF with the new words as text, and no LibreOffice', SLOW, async () => {
    vi.stubEnv('COUNTERSIGN_LIBREOFFICE', '/nowhere');
    const { bytes } = await convert((await form()).file, 'pdf');
    const [text] = await (await Pages.of((await TestFile.open(bytes, 'a.pdf')).file)).texts();
    expect(text.replace(/\s/g, '')).toContain('기한은삼십일비고');
  });

  it('shows an agent the page of a block, and refuses a page past the end', SLOW, async () => {
    const bytes = await hwpxBytes(p('같은 글') + p('같은 글').replace('pageBreak="0"', 'pageBreak="1"'));
    const view = viewer('a.hwpx', bytes);
    const second = placesOf((await TestFile.open(bytes, 'a.hwpx')).document).paragraphs.findLast(({ node }) =>
      node.inlines.some(({ text }) => text === '같은 글'),
    );
    const { page, page_count, png } = await view({ element_id: second.node.id });
    expect([page, page_count]).toEqual([2, 2]);
    expect(png.data.some((value) => value < 100)).toBe(true);
    expect(await view({ page: 3 })).toMatchObject({ code: 'validation_error', details: { page_count: 2 } });
  });
});

it('tells repeated words apart by counting, and places an empty block by its neighbour', async () => {
  const { document } = await TestFile.open(
    await word.buildDocx({ body: ['Signed', 'Annex', 'Signed', ''].map((text) => word.p(text)).join('') }),
  );
  const pages = placesOf(document).paragraphs.map((place) =>
    pageOf(document, place, ['1. Sig-\nned', 'ANNEX', 'Signed']),
  );
  expect(pages).toEqual([1, 2, 3, 3]);
});

describe('Word', () => {
  it('says that LibreOffice is missing, and still shows a picture by its own id', SLOW, async () => {
    vi.stubEnv('COUNTERSIGN_LIBREOFFICE', '/nowhere');
    const bytes = await word.buildDocx({ body: word.p(word.image()) });
    const view = viewer('a.docx', bytes);
    expect(await view()).toMatchObject({ code: 'export_error', hint: expect.stringContaining('in Word') });
    const picture = placesOf((await TestFile.open(bytes)).document).all.find(({ node }) => node.type === 'image');
    expect((await view({ element_id: picture.node.id })).png).toMatchObject({ width: 1, height: 1 });
  });

  it.skipIf(process.platform === 'win32')(
    'stops a renderer that hangs, with its children, and leaves no file',
    SLOW,
    async () => {
      const { file } = await TestFile.open(await word.buildDocx({ body: word.p('Text') }));
      const folder = mkdtempSync(join(tmpdir(), 'countersign-'));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      const [program, log] = [join(folder, 'soffice'), join(folder, 'log')];
      writeFileSync(program, `#!/bin/sh\n(while echo beat >> '${log}'; do sleep 0.01; done) &\nwait\n`, {
        mode: 0o755,
      });
      vi.stubEnv('COUNTERSIGN_LIBREOFFICE', program);
      vi.stubEnv('TMPDIR', folder);
      await expect(printWithLibreOffice(file, { timeLimitMs: 1000 })).rejects.toMatchObject({ code: 'limit_exceeded' });
      expect(readdirSync(folder).filter((name) => name !== 'log')).toEqual(['soffice']);
      let last: string | undefined;
      await expect
        .poll(() => last === (last = readFileSync(log, { encoding: 'utf8', flag: 'a+' })), { interval: 200 })
        .toBe(true);
    },
  );

  it.skipIf(!findLibreOffice())('prints the final text, and loads nothing that the file links to', SLOW, async () => {
    const asked: string[] = [];
    const server = createServer((request, response) => response.end(void asked.push(request.url))).listen(
      0,
      '127.0.0.1',
    );
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const address = `http://127.0.0.1:${server.address().port}`;
    const body =
      word.p('Pay in ', word.del('ninety'), word.ins('thirty'), ' days', word.run(' walkaway', '<w:vanish/>')) +
      word.p(
        word.image(),
        word.field(`INCLUDETEXT "${address}/text"`, 'Included'),
        ' ',
        word.field('FILENAME \\p', 'Lease.docx'),
      );
    const bytes = withParts(await word.buildDocx({ body }), {
      'word/document.xml': (xml) => xml.replace('r:embed', 'r:link'),
      'word/_rels/document.xml.rels': (xml) =>
        xml.replace('"media/image1.png"', `"${address}/a.png" TargetMode="External"`),
    });
    const texts = await (await Pages.of((await TestFile.open(bytes)).file)).texts();
    expect(texts.map((text) => text.replace(/\s+/g, ' ').trim())).toEqual(['Pay in thirty days Included Lease.docx']);
    expect(asked).toEqual([]);
  });
});
