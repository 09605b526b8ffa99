import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  buildDocx,
  CLAUSES,
  comment,
  commented,
  image,
  note,
  noteMark,
  numbered,
  p,
  run,
  styled,
} from '../../formats/docx/testing';
import { PNG } from '../../formats/testing/picture';
import { TestFile } from '../../formats/testing/test-file';
import { Archive } from '../../formats/zip/archive';
import { rewriteArchive } from '../../formats/zip/rewrite';
import { openSandbox } from '../testing/test-server';

const TYPES = '[Content_Types].xml';
const CONTRACT =
  '# Terms\n\nWe **agree**.[^1]\n\n1. Fees\n   1. Late sums\n      1. Interest\n2. Term\n\n[^1]: For now.\n';

async function buildTemplate(content) {
  const archive = new Archive(await buildDocx(content));
  return rewriteArchive(
    archive,
    new Map([[TYPES, Buffer.from(archive.text(TYPES).replace('document.main', 'template.main'))]]),
  );
}

const labelsIn = async ({ call }, path) =>
  (await call('read_document', { path, format: 'blocks' })).blocks.flatMap(({ label }) => label ?? []);

describe('create_document', () => {
  it('numbers nested lists as clauses, and answers with what an edit needs', async () => {
    const sandbox = openSandbox();
    const { path, doc_hash } = await sandbox.call('create_document', { output_path: 'terms.docx', markdown: CONTRACT });
    expect(await labelsIn(sandbox, path)).toEqual(['1.', '1.1', '(a)', '2.']);
    expect(await sandbox.call('get_outline', { path })).toMatchObject({ doc_hash, headings: [{ text: 'Terms' }] });
  });

  it('makes a document of a template, whose text stays as it is', async () => {
    const { call, put } = openSandbox();
    const template = await buildTemplate({ body: p('Dear Sir') });
    const { path } = await call('create_document', {
      output_path: 'letter.docx',
      template_path: put('firm.dotx', template),
    });
    const made = await TestFile.open(readFileSync(path));
    expect(made.xml(TYPES)).toContain('document.main+xml');
    expect(made.xml()).toBe(new Archive(template).text('word/document.xml'));
  });

  it("writes Markdown in a template's font and numbering, under its header, and keeps nothing of its text", async () => {
    const sandbox = openSandbox();
    const font = '<w:rFonts w:ascii="Garamond"/>';
    const body = [
      styled('<w:jc w:val="both"/>', run('Sample running text. '.repeat(3), font), noteMark(1), image()),
      p(commented(1, run('Sample guidance, which is longer than the running text. '.repeat(3), '<w:i/>'))),
      numbered(1, 'Sample clause. '.repeat(8)),
    ].join('');
    const numbering = CLAUSES.replace('"%1."', '"Article %1"');
    const content = {
      body,
      numbering,
      header: p('Smith LLP'),
      footnotes: note(1, ' Sample note.'),
      comments: comment(1, 'Sample comment'),
    };
    const template_path = sandbox.put('firm.dotx', await buildTemplate(content));
    const { path } = await sandbox.call('create_document', {
      output_path: 'terms.docx',
      template_path,
      markdown: CONTRACT,
    });

    const { file } = await TestFile.open(readFileSync(path));
    const names = file.parts.names();
    expect(await labelsIn(sandbox, path)).toEqual(['Article 1', '1.1', '(a)', 'Article 2']);
    expect(file.parts.text('word/document.xml')).toMatch(/"both".*Garamond.*We .*<w:headerReference/);
    expect(names.filter((name) => /media|comments/.test(name) || file.parts.text(name).includes('Sample'))).toEqual([]);
    expect(file.parts.text('word/footnotes.xml')).toContain('For now.');
    expect(file.danglingReferences!(names)).toEqual([]);
  });

  it('takes pictures from within the roots only', async () => {
    const { call, put, scratch } = openSandbox();
    put('seal.png', PNG);
    writeFileSync(join(scratch, 'private.png'), PNG);
    const { path, dropped } = await call('create_document', {
      output_path: 'a.docx',
      markdown: '![Seal](seal.png)\n\n![Other](../private.png)\n',
    });
    expect((await call('get_outline', { path })).counts.images).toBe(1);
    expect(dropped).toEqual([expect.stringContaining('outside the roots')]);
  });

  it('refuses a taken name, no content, and a template or an extension of another format', async () => {
    const { refusal, put, putDocx } = openSandbox();
    const taken = await putDocx(p('Mine'));
    const before = readFileSync(taken);
    await refusal('create_document', { output_path: taken, markdown: 'x' });
    expect(readFileSync(taken)).toEqual(before);
    expect((await refusal('create_document', { output_path: 'b.docx' })).code).toBe('validation_error');
    expect((await refusal('create_document', { output_path: 'b.hwpx', template_path: taken })).message).toContain(
      '.docx',
    );
    expect((await refusal('create_document', { output_path: 'b.docx', template_path: put('t.md', 'x') })).code).toBe(
      'unsupported_format',
    );
  });
});
