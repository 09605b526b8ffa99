import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { agreement, partOf, rewritten } from './support/documents.mjs';
import {
  answeringWith,
  button,
  card,
  cards,
  chooseFromMenu,
  expect,
  recordOpenings,
  saveButton,
  sheet,
  test,
} from './support/test.mts';

async function acceptOne(sandbox) {
  const file = sandbox.put('agreement.docx', agreement());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  await agent.propose(file, [{ old_text: 'thirty', new_text: 'sixty' }]);
  await button(card(page, 'sixty'), 'Accept').click();
  return { file, agent, page };
}

const replacing = (bytes, from, to) => rewritten(bytes, { 'word/document.xml': (xml) => xml.replace(from, to) });

test('the mode, the name and unsaved decisions last through a restart, and the save bears them', async ({
  sandbox,
}) => {
  const opened = recordOpenings(sandbox);
  const { file, agent, page: first } = await acceptOne(sandbox);
  await first.getByRole('radio', { name: 'Direct' }).check();
  await expect(saveButton(first)).toHaveText('Save directly, untracked');
  await first.getByRole('radio', { name: 'Tracked' }).check();
  await first.getByLabel('Sign as').fill('Legal & Co');
  await first.keyboard.press('Enter');
  const settings = path.join(sandbox.env.COUNTERSIGN_HOME, 'settings.json');
  await expect.poll(() => (existsSync(settings) ? readFileSync(settings, 'utf8') : '')).toContain('Legal');

  const page = await sandbox.openWindow([file]);
  await expect(page.getByText('1 change not saved yet')).toBeVisible();
  await expect(saveButton(page)).toHaveText('Save as tracked changes');
  await saveButton(page).click();
  await expect(sheet(page).locator('ins.revision', { hasText: 'sixty' })).toHaveAttribute(
    'title',
    /Inserted by Legal & Co/,
  );
  expect(await agent.read(file, 'markup')).toContain('[-thirty-]{+sixty+}');

  if (process.platform !== 'linux') return;
  await button(page, 'Open in Word').click();
  await button(page, 'Show in folder').click();
  await expect.poll(() => opened().sort()).toEqual([sandbox.documents, file]);
});

test('a file that is open in Word can be retried, copied or saved anyway', async ({ sandbox }) => {
  const { file, agent, page } = await acceptOne(sandbox);
  await agent.propose(file, [{ old_text: 'New York', new_text: 'Delaware' }]);
  sandbox.put('~$reement.docx', 'owner');
  const dialog = page.getByRole('alertdialog', { name: 'The file is open in another program' });
  await saveButton(page).click();
  await button(dialog, 'Retry').click();
  const copy = path.join(sandbox.documents, 'copy.docx');
  await answeringWith(sandbox, copy, () => button(dialog, 'Save a copy…').click());
  await expect(page.getByText('Saved 1 change to copy.docx')).toBeVisible();
  expect(await partOf(copy)).toContain('sixty');
  expect(readFileSync(file).equals(agreement())).toBe(true);

  // The review has gone on in the copy.
  await expect(page).toHaveTitle(/copy\.docx/);
  sandbox.put('~$copy.docx', 'owner');
  await button(card(page, 'Delaware'), 'Accept').click();
  await saveButton(page).click();
  await button(dialog, 'Save anyway').click();
  await expect.poll(() => partOf(copy)).toMatch(/sixty.*Delaware/s);
});

test('one template fills a copy for each applicant', async ({ sandbox }) => {
  const file = sandbox.put('template.docx', agreement());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  const copies = ['Ontario', 'Bavaria'].map((place) => [place, path.join(sandbox.documents, `${place}.docx`)]);
  for (const [new_text, output_path] of copies)
    await agent.propose(file, [{ old_text: 'New York', new_text }], { output_path });
  await card(page, 'Goes to a new file, Bavaria.docx').locator('.diff').click();
  await expect(sheet(page).locator('ins[data-owner]')).toHaveText('Bavaria');
  await button(card(page, 'Ontario'), 'Accept').click();
  await card(page, 'Goes to a new file, Bavaria.docx').locator('.diff').click();
  await page.getByRole('radio', { name: 'Result' }).check();
  await expect(page.getByText('None of the accepted changes goes to Bavaria.docx.')).toBeVisible();
  await chooseFromMenu(page, button(page, 'All shown'), 'Accept all shown');
  sandbox.put('Ontario.docx', 'theirs');
  await expect(page.getByText('2 new files')).toBeVisible();
  await saveButton(page).click();
  await expect(page.getByText(/Saved 2 changes to 2 files/)).toBeVisible();
  await expect(page.getByText('so that copy is Ontario (2).docx')).toBeVisible();
  expect(await partOf(path.join(sandbox.documents, 'Ontario (2).docx'))).toContain('Ontario');
  expect(await partOf(copies[1][1])).toContain('Bavaria');
  expect(readFileSync(file).equals(agreement())).toBe(true);
});

test('an outside change shows as a redline, and is restored or kept', async ({ sandbox }) => {
  const { file, page } = await acceptOne(sandbox);
  const differences = page.getByRole('list', { name: 'Differences' }).getByRole('listitem');
  writeFileSync(file, await replacing(agreement(), 'New York', 'Texas'));
  await button(page, 'See what changed').click();
  await expect(differences.locator('ins')).toHaveText('Texas');
  await expect(sheet(page).locator('del')).toHaveText('New York');
  await button(page, 'Restore the earlier version').click();
  await expect(page.getByText('The other version is kept as')).toBeVisible();
  expect(readFileSync(file).equals(agreement())).toBe(true);
  expect(readdirSync(sandbox.documents)).toHaveLength(2);

  writeFileSync(file, await replacing(agreement(), 'New York', 'Ohio'));
  await expect(page.getByText('Another program changed this file.')).toBeVisible();
  await saveButton(page).click();
  await expect(differences).toHaveText([/Ohio/]);
  writeFileSync(file, await replacing(readFileSync(file), 'thirty', 'about thirty'));
  await expect(differences).toHaveText([/about/, /Ohio/]);
  await button(page, 'Keep these changes').click();
  await expect(card(page, 'sixty')).toContainText('changed the text around it');
  await button(card(page, 'sixty'), 'Accept').click();
  await saveButton(page).click();
  await expect.poll(() => partOf(file)).toMatch(/sixty.*Ohio/s);
});

test('compare singles out what was not tracked', async ({ sandbox }) => {
  const page = await sandbox.openWindow([sandbox.put('ours.docx', agreement())]);
  const tracked = '</w:t></w:r><w:ins w:id="90" w:author="Them"><w:r><w:t> and Mars</w:t></w:r></w:ins><w:r><w:t>.';
  const theirs = await replacing(await replacing(agreement(), 'New York.', `New York${tracked}`), '12,500', '19,500');
  await expect(sheet(page)).toContainText('12,500');
  await answeringWith(sandbox, sandbox.put('theirs.docx', theirs), () =>
    chooseFromMenu(page, button(page, 'Menu'), 'Compare…'),
  );
  const differences = page.getByRole('list', { name: 'Differences' }).getByRole('listitem');
  await expect(differences).toHaveText([/19,500.*Not tracked/, /Tracked.*Mars/]);
  await page.getByLabel('Only those').check();
  await expect(differences).toHaveCount(1);
  await button(page, 'Back to the review').click();
  await expect(sheet(page)).toContainText('12,500');
});

test('history verifies, exports, undoes and forgets', async ({ sandbox }) => {
  const { file, agent, page } = await acceptOne(sandbox);
  await saveButton(page).click();
  await page.getByRole('tab', { name: 'History' }).click();
  const saves = page.getByRole('list', { name: 'Saves' }).getByRole('listitem');
  await expect(saves).toHaveText([/Verified.*sixty/]);

  const [receipt, report] = ['receipt.json', 'report.docx'].map((name) => path.join(sandbox.documents, name));
  await answeringWith(sandbox, receipt, () => button(page, 'Export receipt…').click());
  await expect(page.getByText('Wrote receipt.json')).toBeVisible();
  await answeringWith(sandbox, report, () => button(page, 'Export a review report…').click());
  await expect(page.getByText('Wrote report.docx')).toBeVisible();
  expect(readFileSync(receipt, 'utf8')).toContain('sixty');
  expect(await partOf(report)).toContain('sixty');

  await button(page, 'Undo this save…').click();
  await button(page, 'Undo the save').click();
  await expect(saves).toHaveText([/Verified.*Undid a save/, /Undone/]);
  expect(readFileSync(file).equals(agreement())).toBe(true);

  await button(page, 'Forget this document…').click();
  await button(page, 'Forget it').click();
  await expect(page.getByText('Drop a document here')).toBeVisible();
  await expect(page.getByText('agreement.docx')).toHaveCount(0);
  expect((await agent.call('list_receipts', { path: file })).receipts ?? []).toEqual([]);
  expect(existsSync(file)).toBe(true);
  await expect(cards(page)).toHaveCount(0);
});
