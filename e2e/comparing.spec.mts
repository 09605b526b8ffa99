import { existsSync } from 'node:fs';
import path from 'node:path';
import { agreement, partOf, rewritten } from './support/documents.mjs';
import { answeringWith, button, chooseFromMenu, expect, sheet, test } from './support/test.mjs';

test('a comparison says what was hidden, and is saved as a redline and as a table', async ({ sandbox }) => {
  const page = await sandbox.openWindow([sandbox.put('ours.docx', agreement())]);
  const hidden = '</w:t></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>New York</w:t></w:r><w:r><w:t>.';
  const tracked =
    '</w:t></w:r><w:ins w:id="90" w:author="Them"><w:r><w:t>net</w:t></w:r></w:ins><w:r><w:t xml:space="preserve"> 19,500';
  const edit = (xml) => xml.replace('New York.', hidden).replace('12,500', tracked);
  const theirs = sandbox.put('theirs.docx', await rewritten(agreement(), { 'word/document.xml': edit }));
  await expect(sheet(page)).toContainText('12,500');
  await answeringWith(sandbox, theirs, () => chooseFromMenu(page, button(page, 'Menu'), 'Compare…'));
  const differences = page.getByRole('list', { name: 'Differences' }).getByRole('listitem');
  await expect(differences).toHaveText([/Not tracked: this part of it.*19,500/, /Hidden “New York”: off → on/]);

  await button(page, 'Swap old and new').click();
  await expect(page.getByRole('heading', { name: 'theirs.docx → ours.docx' })).toBeVisible();
  await expect(differences.last()).toContainText('Hidden “New York”: on → off');
  await button(page, 'Swap old and new').click();
  await expect(differences.last()).toContainText('Hidden “New York”: off → on');

  const [redline, table] = ['redline.docx', 'table.hwpx'].map((name) => path.join(path.dirname(theirs), name));
  await answeringWith(sandbox, redline, () => button(page, 'Make a redline…').click());
  await expect(page.getByText('Wrote redline.docx.')).toBeVisible();
  expect(await partOf(redline)).toMatch(/<w:delText[^>]*>[^<]*12,500/);

  await answeringWith(sandbox, table, () => button(page, 'Make a table of changes…').click());
  await expect(page.getByText('Wrote table.hwpx.')).toBeVisible();
  expect(existsSync(table)).toBe(true);
});
