import mammoth from 'mammoth';
import { describe, expect, it } from 'vitest';
import { labelsOf } from '../../model/numbering/labels';
import { placesOf } from '../../model/document/places';
import { TestFile } from '../testing/test-file';
import { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';
import { buildDocx, CLAUSES, del, field, ins, link, numbered, p, run, styled, table } from './testing';
import { STRICT, TRANSITIONAL } from './values';

const MAIN = 'word/document.xml';
const open = async (content) => TestFile.open(await buildDocx(content));
const style = (id: string, inside: string, type = 'paragraph') =>
  `<w:style w:type="${type}" w:styleId="${id}">${inside}</w:style>`;

describe('files as other programs save them', () => {
  const each = (change: (xml: string) => string | Buffer) => (archive: Archive) =>
    new Map([[MAIN, Buffer.from(change(archive.text(MAIN)))]]);
  const renamed = (archive: Archive) =>
    new Map([
      [MAIN, null],
      ['word/_rels/document.xml.rels', null],
      ['word/document2.xml', archive.bytes(MAIN)],
      ['word/_rels/document2.xml.rels', archive.bytes('word/_rels/document.xml.rels')],
      ...['_rels/.rels', '[Content_Types].xml'].map(
        (name) =>
          [name, Buffer.from(archive.text(name).replace(/\/?word\/document\.xml/, '/word/document2.xml'))] as const,
      ),
    ]);

  it.each([
    ['Strict', each((xml) => xml.replace(TRANSITIONAL, STRICT))],
    ['UTF-16', each((xml) => Buffer.from(`\ufeff${xml.replace('UTF-8', 'UTF-16')}`, 'utf16le'))],
    ['a byte-order mark', each((xml) => `\ufeff${xml}`)],
    ['another prefix', each((xml) => xml.replace(/(<\/?| )w:/g, '$1ns0:').replace('xmlns:w=', 'xmlns:ns0='))],
    [
      'no prefix',
      each((xml) => xml.replace(/(<\/?)w:/g, '$1').replace('xmlns:w=', `xmlns="${TRANSITIONAL}" xmlns:w=`)),
    ],
    ['indented XML with comments', each((xml) => xml.replace(/(<w:(p|r|tr|tc)>)/g, '\n  <!-- x -->$1\n'))],
    ['a main part under another name', renamed],
  ])('are edited in place: %s', async (_, change) => {
    const archive = new Archive(
      await buildDocx({ body: p('Pay in ', run('thirty', '<w:b/>'), ' days. 한글') + table(1, ['Cell']) + p('End') }),
    );
    const tested = await TestFile.open(rewriteArchive(archive, change(archive)));
    const { direct, tracked } = await tested.save(
      { old_text: 'thirty', new_text: 'sixty', comment: 'Why' },
      { op: 'insert_row', at: 'Cell', values: ['Row'] },
      { op: 'format', at: 'End', format: { alignment: 'right', left_indent_pt: 10 } },
    );
    expect([direct.lines(), tracked.lines('original')]).toEqual([
      ['Pay in sixty days. 한글', 'Cell', 'Row', 'End'],
      tested.lines(),
    ]);
  });
});

it('mends the order of the properties that it changes', async () => {
  const tested = await open({
    body: styled('<w:rPr><w:b/></w:rPr><w:ind w:left="0"/><w:widowControl/><w:keepNext/>', 'Text'),
  });
  const { direct } = await tested.save({ op: 'format', at: 'Text', format: { alignment: 'center' } });
  expect(direct.xml()).toMatch(/<w:keepNext.><w:widowControl.><w:ind [^>]*><w:jc [^>]*><w:rPr>/);
});

describe('reading', () => {
  it('gives the text that mammoth reads, before and after a tracked save', async () => {
    const tested = await open({
      body:
        p('See ', link('terms'), ins(' today'), del(' never'), field('PAGE', '3')) + table(2, ['a', 'b']) + p('End'),
    });
    const { tracked } = await tested.save({ old_text: 'terms today', new_text: 'rules now' });
    for (const each of [tested, tracked])
      expect(`${each.lines().join('\n\n')}\n\n`).toBe((await mammoth.extractRawText({ buffer: each.bytes })).value);
  });

  it('resolves styles through inheritance, and knows a heading by its name in any language', async () => {
    const styles = [
      style('Base', '<w:pPr><w:jc w:val="center"/></w:pPr><w:rPr><w:b/><w:sz w:val="28"/></w:rPr>'),
      style('berschrift2', '<w:name w:val="heading 2"/><w:basedOn w:val="Base"/><w:rPr><w:sz w:val="32"/></w:rPr>'),
      style('Quiet', '<w:rPr><w:b w:val="0"/><w:vanish/></w:rPr>', 'character'),
    ].join('');
    const tested = await open({
      body: styled('<w:pStyle w:val="berschrift2"/>', 'Loud', run('quiet', '<w:rStyle w:val="Quiet"/>')),
      styles,
    });
    const [{ node }] = placesOf(tested.document).paragraphs;
    expect(node.style.look).toMatchObject({ headingLevel: 2, alignment: 'center' });
    expect(node.inlines.map((inline) => inline.style!.look)).toMatchObject([
      { bold: true, size_pt: 16 },
      { bold: false, hidden: true },
    ]);
  });

  it('counts clauses by definition, restarts on an override, and skips what is deleted', async () => {
    const numbering = `${CLAUSES}<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="3"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>`;
    const inList = (id: number, more = '') =>
      styled(`<w:numPr><w:ilvl w:val="0"/><w:numId w:val="${id}"/></w:numPr>${more}`, more ? del('x') : 'x');
    const body = [
      numbered(0, 'x'),
      numbered(1, 'x'),
      numbered(2, 'x'),
      numbered(1, 'x'),
      inList(1, '<w:rPr><w:del w:id="1" w:author="A"/></w:rPr>'),
      inList(2),
      inList(3),
      inList(3),
      inList(0),
    ];
    const tested = await open({ body: body.join(''), numbering });
    expect([...labelsOf(tested.document).values()]).toEqual(['1.', '1.1', '(a)', '1.2', '2.', '7.', '8.']);
  });

  it('lists what it cannot show, and keeps it through an edit beside it', async () => {
    const objects =
      '<m:oMath><m:r><m:t>x=1</m:t></m:r></m:oMath><w:r><w:drawing><chart xmlns="urn:chart"/></w:drawing></w:r>';
    const tested = await open({ body: `${p('Text', objects)}<w:altChunk r:id="link"/>${p('End')}` });
    expect(tested.document.unmodeled).toEqual({ equations: 1, charts: 1, 'embedded documents': 1 });
    expect((await tested.save({ op: 'set_text', at: 'Text', new_text: 'Other' })).direct.xml()).toContain(objects);
  });
});

describe('markup that is taken in one match', () => {
  it.each([
    ['a repeated attribute', '<w:r><w:rPr><w:b w:val="1" w:val="1"/></w:rPr><w:t>x</w:t></w:r>'],
    ['properties that do not close', '<w:pPr><w:numPr></w:pPr>'],
    ['a bad reference', '<w:r><w:t>a & b</w:t></w:r>'],
    ['the end of a CDATA section', '<w:r><w:t>]]></w:t></w:r>'],
  ])('is still refused for %s', async (_, markup) => {
    await expect(open({ body: p(markup) })).rejects.toMatchObject({ code: 'damaged_document' });
  });

  it('reads as the same run does in another spelling', async () => {
    const body = p(run('Plain '), run('bold', '<w:b/><w:color w:val="FF0000"/>'), '<w:r><w:t>.</w:t></w:r>');
    const [usual, spaced] = [await open({ body }), await open({ body: body.replaceAll('<w:r>', '<w:r >') })];
    expect(placesOf(usual.document).paragraphs[0]!.node.inlines).toEqual(
      placesOf(spaced.document).paragraphs[0]!.node.inlines,
    );
  });
});

it.each(['276', '13.80pt'])('reads a line spacing of %s as a multiple', async (line) => {
  const body = `<w:p><w:pPr><w:spacing w:line="${line}" w:lineRule="auto"/></w:pPr></w:p>`;
  const { document } = await TestFile.open(await buildDocx({ body }));
  expect(document.stories[0].blocks[0].style.format.line_spacing).toBe(1.15);
});
