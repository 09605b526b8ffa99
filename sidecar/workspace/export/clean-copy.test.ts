import { describe, expect, it } from 'vitest';
import * as word from '../../formats/docx/testing';
import * as hancom from '../../formats/hwpx/testing/fixtures';
import { buildDeck, shape } from '../../formats/pptx/testing/deck';
import { TestFile } from '../../formats/testing/test-file';
import { leakFindings } from '../check/leaks';
import { type Keep, makeCleanCopy } from './clean-copy';
import { makeOutgoing } from './outgoing';

const { p, run, ins, del, commented, comment, field } = word;
const { withParts } = hancom;
const hidden = (text: string) => run(text, '<w:vanish/>');
const hide = (markup: string) => markup.replaceAll('<w:r>', '<w:r><w:rPr><w:vanish/></w:rPr>');
const relationship = (id: string, kind: string, target: string, more = '') =>
  `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${target}"${more}/></Relationships>`;

async function cleaned(bytes: Buffer, keep: Keep = {}, name = 'test.docx') {
  const copy = await makeCleanCopy({ path: name, file: (await TestFile.open(bytes, name)).file }, keep);
  const { archive } = copy.file.raw;
  const everything = archive.names().map((part) => `${part} ${archive.bytes(part).toString()}`);
  return { ...copy, lines: TestFile.of(copy.file).lines('markup'), everything: everything.join('\n') };
}

/** Every secret has the word SECRET in it. */
async function negotiated(): Promise<Buffer> {
  const bytes = await word.buildDocx({
    body:
      p('Pay within ', del('SECRET ninety'), ins('thirty'), ' days', hidden(' SECRET walkaway'), '.') +
      p(commented(1, 'The cap'), ' is ', commented(2, 'fixed'), hide(word.noteMark(2)), hide(word.image())) +
      word.styled('<w:pStyle w:val="Drafting"/>', 'SECRET drafting note') +
      p(hide(field('XE "SECRET entry"')), hide(word.link('SECRET link')), field('DOCPROPERTY Matter', 'M-1')).replace(
        '<w:p>',
        '<w:p w:rsidR="00AB12CD">',
      ),
    styles: '<w:style w:type="paragraph" w:styleId="Drafting"><w:rPr><w:vanish/></w:rPr></w:style>',
    comments: comment(1, 'SECRET we can go higher') + comment(2, 'Please confirm'),
    footnotes: word.note(2, 'SECRET note') + word.note(3, 'SECRET orphan'),
    settings: '<w:attachedTemplate r:id="t"/><w:docVars><w:docVar w:name="Client" w:val="SECRET client"/></w:docVars>',
    data: '<matter>SECRET system</matter>',
    files: {
      'docProps/core.xml':
        '<coreProperties><creator>SECRET Author</creator><title>SECRET title</title></coreProperties>',
      'docProps/custom.xml':
        '<Properties><property name="Matter">M-1</property><property name="Owner">SECRET owner</property></Properties>',
      'word/_rels/settings.xml.rels': `<Relationships>${relationship('t', 'attachedTemplate', 'file:///C:/SECRET.dotx', ' TargetMode="External"')}`,
      'word/old.xml': '<old>SECRET version</old>',
    },
  });
  const lists = [
    relationship('c', 'core-properties', 'docProps/core.xml'),
    relationship('u', 'custom-properties', 'docProps/custom.xml'),
  ];
  return withParts(bytes, {
    '_rels/.rels': (xml) => lists.reduce((all, one) => all.replace('</Relationships>', one), xml),
  });
}

describe('a clean copy of a Word file', () => {
  it('has the visible text, and nothing of what was out of sight', async () => {
    const { lines, everything, remaining, removed } = await cleaned(await negotiated());
    expect(lines).toEqual(['Pay within thirty days.', 'The cap is fixed', 'M-1']);
    expect(everything).not.toMatch(/SECRET|Counsel|confirm|rsid|comments|image1|example\.com|customXml/);
    expect(everything).toContain('>Pay within thirty days.<');
    expect(removed).toMatchObject({ comment: 2, revision: 1 });
    expect(remaining).toEqual(['The document shows its property “Matter”, which holds “M-1”.']);
  });

  it('keeps the tracked changes and just the picked comment', async () => {
    const { lines, everything, file } = await cleaned(await negotiated(), { changes: true, comments: ['m2'] });
    expect(lines[0]).toBe('Pay within [-SECRET ninety-]{+thirty+} days.');
    expect(file.document.comments.map(({ text }) => text)).toEqual(['Please confirm']);
    expect(everything.match(/SECRET \w+/g)).toEqual(['SECRET ninety']);
    await expect(cleaned(await negotiated(), { comments: ['m9'] })).rejects.toMatchObject({
      code: 'element_not_found',
    });
  });

  it('keeps a field of which only a part is hidden, and drops a header that no page shows', async () => {
    const body = p(field('REF a', hidden('SECRET '), 'clause 2').replace('<w:r>', '<w:r><w:rPr><w:vanish/></w:rPr>'));
    const bytes = withParts(await word.buildDocx({ body, header: p('SECRET client') }), {
      'word/document.xml': (xml) => xml.replace('w:type="default"', 'w:type="first"'),
    });
    const { lines, everything } = await cleaned(bytes);
    expect(lines).toEqual(['clause 2']);
    expect(everything.match(/fldCharType|SECRET/g)).toEqual(['fldCharType', 'fldCharType', 'fldCharType']);
  });

  it("takes a file's path out of a picture's description", async () => {
    const body = p(word.image().replace('name="Picture"', '$& descr="C:\\Users\\SECRET\\logo.png"'));
    const { everything } = await cleaned(await word.buildDocx({ body }));
    expect(everything.match(/SECRET|r:embed/g)).toEqual(['r:embed']);
  });

  it('says where removed words still are, also in UTF-16', async () => {
    const body = p(del('Project Falcon'), word.image());
    const files = { 'word/media/image1.png': `?${Buffer.from('Project Falcon', 'utf16le').toString('latin1')}` };
    expect((await cleaned(await word.buildDocx({ body, files }))).remaining).toEqual([
      '“Project Falcon” was removed, but the same words are also in word/media/image1.png.',
    ]);
  });

  it('is refused if the cleaning left something, or took visible text', async () => {
    const { file } = await TestFile.open(await word.buildDocx({ body: p('Seen', hidden('SECRET')) }));
    for (const result of [file.raw.bytes, await word.buildDocx({ body: p('See') })]) {
      const faulty = { ...file, cleaner: { traces: () => [], clean: () => result } };
      await expect(makeCleanCopy({ path: 'a.docx', file: faulty }, {})).rejects.toMatchObject({ code: 'gate_refused' });
    }
  });

  it('does not accept changes that protection guards, and is refused for other formats', async () => {
    const settings = '<w:documentProtection w:edit="trackedChanges" w:enforcement="1"/>';
    const bytes = await word.buildDocx({ body: p(ins('new')), settings });
    await expect(cleaned(bytes)).rejects.toMatchObject({ code: 'protected_document' });
    expect((await cleaned(bytes, { changes: true })).lines).toEqual(['{+new+}']);
    await expect(cleaned(Buffer.from('# Notes'), {}, 'a.md')).rejects.toThrow(/Markdown/);
  });
});

it('cleans an HWPX file of memos, changes, hidden comments, names and stored versions', async () => {
  const { tracked, memo, control, list } = hancom;
  const paragraphs =
    hancom.p(`기한은 ${tracked('delete', 'SECRET 구십')}${tracked('insert', '삼십')}일`) +
    hancom.p(memo(1, 'SECRET 내부 의견', '상한'), hancom.run(control('hiddenComment', list(hancom.p('SECRET 설명')))));
  const bytes = withParts(await hancom.hwpxBytes(paragraphs), {
    'DocHistory/versionlog0.xml': '<log>SECRET</log>',
    'Preview/PrvText.txt': 'SECRET',
    'Contents/content.hpf': (xml) => xml.replace('</opf:metadata>', '<opf:meta name="creator">SECRET</opf:meta>$&'),
  });
  const { lines, everything, remaining } = await cleaned(bytes, {}, 'a.hwpx');
  expect(lines).toEqual(expect.arrayContaining(['기한은 삼십일', '상한']));
  expect(everything).not.toMatch(/SECRET|김검토|MEMO|fieldEnd|DocHistory/);
  expect(remaining).toEqual([]);
  const marked = await cleaned(bytes, { changes: true }, 'a.hwpx');
  expect(marked.lines).toContain('기한은 [-SECRET 구십-]{+삼십+}일');
  expect(marked.everything.match(/SECRET|김검토/g).sort()).toEqual(['SECRET', '김검토']);
});

it('cleans a deck of speaker notes, hidden shapes and hidden slides', async () => {
  const shapes = shape(['Results']) + shape(['SECRET shape']).replace('name="Shape"', '$& hidden="1"');
  const deck = await buildDeck([
    { shapes, notes: shape(['SECRET notes'], 'body') },
    { shapes: shape(['SECRET slide']) },
  ]);
  const bytes = withParts(deck, { 'ppt/slides/slide1.xml': (xml) => xml.replace('<p:sld ', '$&show="0" ') });
  const { lines, everything, file } = await cleaned(bytes, {}, 'a.pptx');
  expect([lines, file.document.pageCount]).toEqual([['Results'], 1]);
  expect(everything).not.toContain('SECRET');
});

it('finds what would leak, with edits that mend it', async () => {
  const original = await TestFile.open(await negotiated());
  const findings = leakFindings(original.file);
  expect(findings.map(({ message }) => message)).toEqual(
    expect.arrayContaining([
      'A comment by “Counsel” says “Please confirm”.',
      'There is a tracked change by “Counsel”.',
      'Hidden text says “SECRET walkaway”.',
      "The file's properties name “SECRET Author”.",
    ]),
  );
  let mended = original;
  for (const words of ['walkaway', 'go higher', 'tracked change']) {
    const { edit } = leakFindings(mended.file).find(({ message }) => message.includes(words));
    mended = await mended.write(mended.plan(edit), 'direct');
    expect(leakFindings(mended.file).filter(({ message }) => message.includes(words))).toEqual([]);
  }
  expect(mended.lines('markup')[0]).toBe('Pay within thirty days.');
});

it('puts only the picked comments, and no hidden text, into a redline or a list of changes', async () => {
  const comments = comment(1, 'SECRET we can go higher') + comment(2, 'Please confirm');
  const named = async (...content: string[]) => ({
    path: 'a.docx',
    file: (await TestFile.open(await word.buildDocx({ body: p(...content), comments }))).file,
  });
  const older = await named('Pay within ninety days', hidden(' SECRET old'));
  const newer = await named(
    commented(1, 'Pay'),
    commented(2, ' within '),
    del('ninety'),
    ins('thirty'),
    ' days',
    hidden(' SECRET'),
  );
  for (const order of [
    { product: 'redline', older, author: 'Me', keep: { comments: ['m2'] } },
    { product: 'list', older, comments: ['m2'], to: 'docx' },
    { product: 'list', comments: ['m2'], to: 'docx' },
  ] as const) {
    const { parts } = (await TestFile.open((await makeOutgoing(newer, order)).bytes)).file;
    const everything = parts.names().map((part) => parts.text(part));
    expect(new Set(everything.join().match(/SECRET|ninety|thirty|Please confirm/g))).toEqual(
      new Set(['ninety', 'thirty', 'Please confirm']),
    );
  }
});
