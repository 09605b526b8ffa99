import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import mammoth from 'mammoth';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Refusal } from '../../model/refusal';
import { buildDocx } from '../docx/testing';
import { buildPdf } from '../pdf/testing/pages';
import { sampleDeck } from '../pptx/testing/deck';
import { opened, textsOf } from '../testing/edit';
import { convert, reviewReport } from '.';

const BRIEF = `# Brief

Growth of *30 percent*, **bold**, ~~old~~ and \\*stars\\* in [the plan](https://example.com).

3. three
   - inner
4. four

| **a** | **b** |
| - | - |
| x\\|y | 한글<br>2 |
`;
const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

const converted = async (content, name, to, options) => convert(await opened(content, name), to, options);
const htmlOf = async (buffer) => (await mammoth.convertToHtml({ buffer })).value;

describe('from Markdown', () => {
  it('makes a Word file with real headings, lists, tables, links and notes, as another reader sees it', async () => {
    const html = await htmlOf((await converted(`${BRIEF}\nz[^a]\n\n[^a]: A note.`, 'a.md', 'docx')).bytes);
    for (const piece of [
      '<h1>Brief</h1>',
      '<em>30 percent</em>',
      '<a href="https://example.com">the plan</a>',
      '<ol><li>three<ul><li>inner</li></ul></li><li>four</li></ol>',
      '<td><p>한글</p><p>2</p></td>',
      '<li id="footnote-1"><p> A note.',
    ]) {
      expect(html).toContain(piece);
    }
  });

  it.each(['docx', 'hwpx'])('comes back the same from %s', async (format) => {
    const { bytes, dropped } = await converted(BRIEF, 'a.md', format);
    expect(dropped).toEqual([]);
    expect((await converted(bytes, `a.${format}`, '.MD')).bytes.toString()).toBe(BRIEF);
  });

  it('says what it drops', async () => {
    const { dropped } = await converted('---\na: b\n---\n<i class="c">x</i> [y](javascript:z) \x01', 'a.md', 'docx');
    expect(dropped).toEqual(['front matter', 'HTML tags (2)', 'links that are no web or mail address (1)']);
  });

  it('takes images from within bounds only', async () => {
    const scratch = await mkdtemp(path.join(tmpdir(), 'convert-'));
    onTestFinished(() => rm(scratch, { recursive: true }));
    const folder = path.join(scratch, 'root');
    await mkdir(folder);
    for (const name of ['root/a b.gif', 'outside.gif']) await writeFile(path.join(scratch, name), PIXEL);
    await writeFile(path.join(folder, 'text.png'), 'no picture');
    const resolve = (file) => {
      if (!file.startsWith(folder + path.sep)) throw new Refusal('outside_roots', 'Outside.');
      return file;
    };
    const addresses = [
      'a%20b.gif',
      '../outside.gif',
      'https://example.invalid/x.gif',
      '//example.invalid/x.gif',
      'text.png',
      'gone.png',
    ];
    const source = addresses.map((address) => `![alt](${address})`).join(' ');
    const { bytes, dropped } = await converted(source, 'a.md', 'docx', { images: { folder, resolve } });
    expect((await htmlOf(bytes)).match(/<img/g)).toHaveLength(1);
    expect(dropped.map((line) => line.split(': ')[1])).toEqual([
      'it lies outside the roots',
      'remote images are never fetched',
      'remote images are never fetched',
      'it is not PNG, JPEG, GIF or BMP',
      'it was not found',
    ]);
  });
});

it('makes Markdown of slides, with their notes as quotes', async () => {
  const text = (await converted(await sampleDeck(), 'a.pptx', 'markdown')).bytes.toString();
  expect(text).toContain(
    '# Review\n\n- **Sales** [grew](https://example.com/)\\\n  fast\n  - Detail\n\n> Speak slowly\n\n---\n',
  );
  expect(text).toContain('| Rent | 10 |');
});

it('makes Word and Markdown of a PDF', async () => {
  const pdf = buildPdf([
    [
      ['Terms', 50, 700, 20],
      ['Pay *now* or later on.', 50, 650],
    ],
  ]);
  expect(await htmlOf((await converted(pdf, 'a.pdf', 'docx')).bytes)).toBe(
    '<h1>Terms</h1><p>Pay *now* or later on.</p>',
  );
  expect((await converted(pdf, 'a.pdf', 'md')).bytes.toString()).toBe('# Terms\n\nPay \\*now\\* or later on.\n');
});

it('makes a web page in which text stays text', async () => {
  const word = await converted('\\<script> &amp; 한글', 'a.md', 'docx');
  const page = (await converted(word.bytes, 'a.docx', 'html', { title: '</title>' })).bytes.toString();
  expect(page).toContain('<title>&lt;/title&gt;</title>');
  expect(page).toContain('<p>&lt;script&gt; &amp; 한글</p>');
});

it('keeps the result of a simple field in a web page', async () => {
  const body = '<w:p><w:fldSimple w:instr="REF a"><w:r><w:t>Section 2</w:t></w:r></w:fldSimple></w:p>';
  const { bytes, dropped } = await converted(await buildDocx({ body }), 'a.docx', 'html');
  expect(bytes.toString()).toContain('<p>Section 2</p>');
  expect(dropped).toHaveLength(1);
});

it.each(['pdf', 'html', 'markdown'])('lists the conversions when asked for Markdown to %s', async (to) => {
  await expect(converted('a', 'a.md', to)).rejects.toMatchObject({
    code: 'export_error',
    hint: expect.stringContaining('pdf to docx'),
  });
});

it('writes a review report with a redline and no revisions', async () => {
  const change = {
    heading: '2.2',
    before: 'in thirty days',
    after: 'in sixty days',
    facts: [{ label: 'Reason', value: 'A & <b>\f' }],
  };
  const bytes = await reviewReport({
    documentName: 'a.docx',
    facts: [],
    disclosures: ['Unreviewed.'],
    changes: [change],
  });
  expect(await htmlOf(bytes)).toContain('in <s>thirty</s>sixty days');
  expect(textsOf(await opened(bytes, 'r.docx'))).toEqual(
    expect.arrayContaining(['Unreviewed.', 'Change 1: 2.2', 'A & <b>\ufffd']),
  );
});
