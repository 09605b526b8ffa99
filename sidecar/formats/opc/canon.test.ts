import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { hashJson, sha256 } from '../../ledger/digest';
import { Archive } from '../zip/archive';
import { ooxmlManifest } from './canon';
import { W } from './canon-elements';

async function fileOf(parts) {
  const zip = new JSZip();
  for (const [name, content] of Object.entries(parts)) zip.file(name, Buffer.from(content), { createFolders: false });
  const bytes = await zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
  return { bytes, extension: '.docx', archive: new Archive(bytes) };
}

const manifestOf = async (parts, earlier?) => (await ooxmlManifest(await fileOf(parts), earlier)).parts;
const digestOf = async (parts) => hashJson(await manifestOf(parts));
const part = (name, root, inner) => ({ [name]: `<w:${root} xmlns:w="${W}" xmlns:w14="urn:w14">${inner}</w:${root}>` });
const body = (inner) => part('word/document.xml', 'document', inner);
const settings = (inner) => part('word/settings.xml', 'settings', inner);
const notes = (inner) => ({ ...body(''), ...part('word/footnotes.xml', 'footnotes', inner) });
const separator = (attributes = '') =>
  `<w:footnote w:type="separator"><w:p${attributes}><w:r><w:separator/></w:r></w:p></w:footnote>`;
const NOTE = '<w:footnote><w:p><w:r><w:t>See</w:t></w:r></w:p></w:footnote>';
const workbook = (inner) => ({
  'xl/workbook.xml': `<b xmlns:x="http://schemas.microsoft.com/office/spreadsheetml/2010/11/ac">${inner}</b>`,
});

describe('ooxml-canon/1', () => {
  it('gives the published check value', async () => {
    expect(await digestOf({ 'word/document.xml': '<a/>' })).toBe(
      'sha256:1956af2d1c2e0d7727ab8123c9397940388b3580299e7976ed25da9614b9cd6f',
    );
  });

  it.each([
    ['the order of entries', { 'a.xml': '<a/>', 'b.xml': '<b/>' }, { 'b.xml': '<b/>', 'a.xml': '<a/>' }],
    ['the declaration', { 'a.xml': '<?xml version="1.0" encoding="UTF-8"?>\r\n<a/>' }, { 'a.xml': '<a/>' }],
    [
      'properties and thumbnails',
      { ...body(''), 'docProps/core.xml': '<a/>', 'docProps/thumbnail.jpeg': 'x' },
      body(''),
    ],
    ['session ids', body('<w:p w:rsidR="01"  w:x="a>b"\nw:rsidP=\'02\' />'), body('<w:p  w:x="a>b" />')],
    ['the list of sessions', settings('<w:rsids><w:rsidRoot/><w:rsid/></w:rsids>'), settings('')],
    ['proofing marks', body('<w:p><w:proofErr w:type="spellStart"/></w:p>'), body('<w:p></w:p>')],
    ['proofing marks under any prefix', body(`<w:p><x:proofErr xmlns:x="${W}"/></w:p>`), body('<w:p></w:p>')],
    ['notes that are only separators', notes(separator()), body('')],
    ["a separator's paragraph id", notes(separator(' w14:paraId="01"') + NOTE), notes(separator() + NOTE)],
    ["a workbook's own path", workbook('<x:absPath url="C:\\"/>'), workbook('')],
  ])('ignores %s', async (_, one, other) => {
    expect(await digestOf(one)).toBe(await digestOf(other));
  });

  it.each([
    ['text', body('<w:t>a</w:t>'), body('<w:t>b</w:t>')],
    ['text that looks like a session id', body('<w:t> w:rsidR="01"</w:t>'), body('<w:t> w:rsidR="02"</w:t>')],
    ['a tag inside CDATA', body('<![CDATA[<w:p w:rsidR="01"/>]]>'), body('<![CDATA[<w:p w:rsidR="02"/>]]>')],
    ['a proofing mark with content', body('<w:proofErr><w:t>a</w:t></w:proofErr>'), body('')],
    [
      'a proofing mark of another namespace',
      body('<a xmlns:w="u"><w:proofErr w:type="gramEnd"/></a>'),
      body('<a xmlns:w="u"></a>'),
    ],
    ['content among the sessions', settings('<w:rsids><w:trackRevisions/></w:rsids>'), settings('')],
    ['a real note', notes(separator() + NOTE), notes(separator())],
    ['a part that nothing refers to', { ...body(''), 'extra.bin': 'x' }, body('')],
    ['custom properties', { ...body(''), 'docProps/custom.xml': '<a/>' }, body('')],
    ['another encoding', { 'a.xml': '<?xml version="1.0" encoding="ISO-8859-1"?><a/>' }, { 'a.xml': '<a/>' }],
  ])('changes with %s', async (_, one, other) => {
    expect(await digestOf(one)).not.toBe(await digestOf(other));
  });

  it.each([
    ['as Word spells it', '<w:p w:rsidR="00A10001" w:x="1"><w:proofErr w:type="gramEnd"/><w:r w:rsidR="00A10001"/>'],
    ['spelled otherwise', '<w:p w:rsidR=\'1\' w:x="1"><w:proofErr></w:proofErr><w:r/>'],
  ])('takes the churn out of a long part, %s', async (_, churned) => {
    const long = (paragraph) => body(`${paragraph}한😀</w:p>`.repeat(3000));
    const [plain] = Object.values(long('<w:p w:x="1"><w:r/>'));
    expect(await manifestOf(long(churned))).toEqual({ 'word/document.xml': sha256(plain) });
  });

  it.each([
    ['a word', 'Other', 'Other'],
    ['a comment', '<!--<w:r w:rsidR="00A10001"/>-->', '<!--<w:r w:rsidR="00A10001"/>-->'],
    ['an unusual proofing mark', '<w:proofErr></w:proofErr>', ''],
  ])('is the same with an earlier version at hand, where a long part has gained %s', async (_, added, left) => {
    const long = (tag, end) => body(`${`<w:p${tag}>${added.length}</w:p>`.repeat(5000)}${end}`);
    const earlier = await fileOf(long(' w:rsidR="00A10001"', ''));
    await ooxmlManifest(earlier);
    const [plain] = Object.values(long('', left));
    expect(await manifestOf(long(' w:rsidR="00A10001"', added), earlier)).toEqual({
      'word/document.xml': sha256(plain),
    });
  });

  it('hides no change that follows a proofing mark in a UTF-16 part', async () => {
    const utf16 = (tag) => {
      const xml = body(`<w:proofErr/><w:${tag}/>`)['word/document.xml'];
      return { 'word/document.xml': Buffer.from(`\ufeff${xml}`, 'utf16le') };
    };
    expect(await digestOf(utf16('b'))).not.toBe(await digestOf(utf16('i')));
  });

  it('digests a part that is not well-formed, or whose main part has another name', async () => {
    const manifest = await manifestOf({ 'word/document2.xml': '<a', 'word/settings.xml': '' });
    expect(Object.keys(manifest)).toEqual(['word/document2.xml', 'word/settings.xml']);
  });
});
