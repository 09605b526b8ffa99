import { describe, expect, it } from 'vitest';
import { opened, saved, textsOf } from '../testing/edit';
import { buildPdf } from './testing/pages';

const column = (x, y, ...lines) => lines.map((text, index) => [text, x, y - index * 12]);
const read = async (...pages) => opened(buildPdf(pages), 'a.pdf');

describe('a PDF', () => {
  it('reads column by column under its heading, joining lines and broken words', async () => {
    const file = await read([
      ...column(
        50,
        700,
        'The parties have agreed on a con-',
        'tract with a third party and its third-',
        'party agents.',
      ),
      ...column(50, 650, 'A second paragraph begins down here', 'and after a while it runs on into the'),
      ...column(320, 700, 'next column, where it ends.'),
      ...column(320, 670, '\\225 One point', '\\225 Another'),
      ['An agreement that is as wide as both of the columns', 50, 750, 18],
    ]);
    expect(textsOf(file)).toEqual([
      'An agreement that is as wide as both of the columns',
      'The parties have agreed on a contract with a third party and its third-party agents.',
      'A second paragraph begins down here and after a while it runs on into the next column, where it ends.',
      'One point',
      'Another',
    ]);
    const looks = file.document.stories[0].blocks.map(({ style }) => style.look);
    expect(looks.map((look) => look.headingLevel ?? look.numbering?.levels[0].format)).toEqual([
      1,
      undefined,
      undefined,
      'bullet',
      'bullet',
    ]);
  });

  it('parts cells by tabs, sets page numbers aside and counts pages without text', async () => {
    const page = (number, ...lines) => [...lines, [`Page ${number}`, 280, 30]];
    const file = await read(page(1, ['Rent', 50, 700], ['10', 200, 700]), page(2, ['End.', 50, 600]), []);
    expect(textsOf(file)).toEqual(['Rent\t10', 'End.', 'Page 1', 'Page 2']);
    expect(file.document).toMatchObject({
      pageCount: 3,
      unmodeled: { 'pages without text': 1 },
      stories: [{}, { kind: 'footer' }],
    });
  });

  it('says that a scan has no text', async () => {
    await expect(read([])).rejects.toMatchObject({
      code: 'unsupported_format',
      message: expect.stringMatching(/scan/),
    });
  });

  it('says when its text needs a character map that it lacks', async () => {
    const inner = '<< /Type /Font /Subtype /CIDFontType0 /FontDescriptor << /FontName /HYGoThic-Medium /Flags 4 >> >>';
    const font = `<< /Type /Font /Subtype /Type0 /BaseFont /HYGoThic-Medium /Encoding /UniKS-UCS2-H /DescendantFonts [${inner}] >>`;
    await expect(opened(buildPdf([[['\\325\\134', 50, 700]]], { font }), 'a.pdf')).rejects.toThrow(/character map/);
  });

  it('names a password, and damage', async () => {
    const key = `<${'ab'.repeat(32)}>`;
    const locked = buildPdf([[]], {
      trailer: `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O ${key} /U ${key} >>`,
    });
    await expect(opened(locked, 'a.pdf')).rejects.toMatchObject({ code: 'protected_document' });
    await expect(opened('%PDF-1.4\nnothing', 'a.pdf')).rejects.toMatchObject({ code: 'damaged_document' });
  });

  it('takes no edit', async () => {
    const edit = { op: 'replace_text', old_text: 'a', new_text: 'b' };
    await expect(saved(await read([['a', 50, 700]]), [edit])).rejects.toMatchObject({
      code: 'not_editable',
      hint: expect.stringContaining('DOCX'),
    });
  });
});
