import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildDocx, p } from '../../formats/docx/testing';
import { hwpxBytes, p as line } from '../../formats/hwpx/testing/fixtures';
import { openSandbox } from '../testing/test-server';

async function withVersions(mode?) {
  const sandbox = openSandbox(mode);
  const redline_from = await sandbox.putDocx(p('Due in thirty days.'), 'old.docx');
  return { ...sandbox, pair: { redline_from, path: await sandbox.putDocx(p('Due in ten days.'), 'new.docx') } };
}

it('exports a redline whose receipt names both sources', async () => {
  const { call, pair } = await withVersions();
  const { output_path: path } = await call('export_document', { ...pair, author: 'Kim', output_path: 'redline.docx' });
  expect((await call('get_comments', { path })).revisions).toMatchObject([
    { author: 'Kim', old_text: 'thirty', new_text: 'ten' },
  ]);
  const { verdict, disclosures } = await call('verify_document', { path });
  expect(verdict).toBe('verified');
  expect(disclosures.map(({ message }) => message).join()).toMatch(/old\.docx.*new\.docx/);
});

it('hands a redline or a table back when it may write nothing', async () => {
  const { attempt, pair, root } = await withVersions('read-only');
  for (const more of [{}, { as_table: true, target_format: 'hwpx' }]) {
    const { resources } = await attempt('export_document', { ...pair, ...more });
    expect(resources.map(({ uri }) => uri.split('.').at(-1))).toEqual([more.target_format ?? 'docx', 'json']);
  }
  expect(readdirSync(root).sort()).toEqual(['new.docx', 'old.docx']);
});

it('refuses what makes no redline, and leaves no file', async () => {
  const { refusal, pair, put, root } = await withVersions();
  const settings = '<w:documentProtection w:edit="readOnly" w:enforcement="1"/>';
  const cases = [
    [{ redline_from: put('other.hwpx', await hwpxBytes(line('가'))) }, 'export_error'],
    [{ redline_from: put('a.md', 'a'), path: put('b.md', 'b') }, 'export_error'],
    [{ redline_from: put('cut.docx', readFileSync(pair.path).subarray(0, 300)) }, 'damaged_document'],
    [{ path: put('locked.docx', await buildDocx({ body: p('a'), settings })) }, 'protected_document'],
    [{ redline_from: 'absent.docx' }, 'document_not_found'],
    [{ redline_from: join(root, '..', 'beyond.docx') }, 'outside_roots'],
    [{ output_path: 'old.docx' }, 'validation_error'],
    [{ output_path: 'redline.hwpx' }, 'validation_error'],
    [{ author: 'two\nlines' }, 'validation_error'],
    [{ as_table: true, output_path: 'table.md' }, 'export_error'],
  ];
  const files = readdirSync(root);
  for (const [args, code] of cases) {
    expect([args, (await refusal('export_document', { ...pair, output_path: 'redline.docx', ...args })).code]).toEqual([
      args,
      code,
    ]);
  }
  expect(readdirSync(root)).toEqual(files);
});
