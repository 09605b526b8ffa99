import JSZip from 'jszip';
import { expect, it } from 'vitest';
import { identify, openFile } from '../registry';

function workbook(name, created) {
  const zip = new JSZip();
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml';
  zip.file('[Content_Types].xml', `<Types><Override PartName="/xl/workbook.xml" ContentType="${type}"/></Types>`);
  zip.file(
    '_rels/.rels',
    '<Relationships><Relationship Id="a" Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>',
  );
  zip.file('xl/workbook.xml', `<workbook><sheet name="${name}"/></workbook>`);
  zip.file('docProps/core.xml', `<created>${created}</created>`);
  return zip.generateAsync({ type: 'nodebuffer' });
}

async function manifestOf(bytes) {
  const { format, raw } = identify(bytes, 'a.xlsx');
  return format.manifest(raw);
}

it('digests a workbook by its content', async () => {
  const manifest = await manifestOf(await workbook('a', 1));
  expect(await manifestOf(await workbook('a', 2))).toEqual(manifest);
  expect(await manifestOf(await workbook('b', 1))).not.toEqual(manifest);
});

it('names Excel when asked to open one, whatever its extension', async () => {
  await expect(openFile(await workbook('a', 1), 'a.docx')).rejects.toMatchObject({
    code: 'unsupported_format',
    message: expect.stringContaining('Excel'),
  });
});
