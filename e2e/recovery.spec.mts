import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { agreement, partOf, rewritten } from './support/documents.mjs';
import { answeringWith, button, card, chooseFromMenu, expect, saveButton, test } from './support/test.mts';

const SIXTY = { old_text: 'thirty', new_text: 'sixty' };
const DELAWARE = { old_text: 'New York', new_text: 'Delaware' };

async function staged(sandbox, edits = [SIXTY, DELAWARE]) {
  const file = sandbox.put('agreement.docx', agreement());
  const agent = await sandbox.connectAgent();
  for (const edit of edits) await agent.propose(file, [edit]);
  return { file, agent };
}

function journalOf(sandbox) {
  const folder = path.join(sandbox.env.COUNTERSIGN_HOME, 'journals');
  return path.join(folder, readdirSync(folder)[0]);
}

async function accept(page, words, total) {
  await button(card(page, words), 'Accept').click();
  await expect(page.getByText(new RegExp(`^${total} changes? not saved yet`))).toBeVisible();
}

test('the review follows its file when that is moved, edited elsewhere and deleted', async ({ sandbox }) => {
  const { file } = await staged(sandbox);
  const page = await sandbox.openWindow([file]);
  await accept(page, 'sixty', 1);
  const folder = path.join(sandbox.documents, 'sent');
  const [moved, edited, copy] = ['moved', 'edited', 'copy'].map((name) => path.join(folder, `${name}.docx`));
  mkdirSync(folder);
  renameSync(file, moved);
  await expect(page.getByText('The file is not there.')).toBeVisible();
  await answeringWith(sandbox, moved, () => chooseFromMenu(page, button(page, 'Menu'), 'Open…'));
  await expect(page).toHaveTitle(/moved\.docx/);
  await expect(button(page, /^Close .*\.docx/)).toHaveCount(1);

  writeFileSync(edited, await rewritten(agreement(), { 'word/document.xml': (xml) => xml.replace('12,500', '9') }));
  rmSync(moved);
  await answeringWith(sandbox, edited, () => button(page, 'Locate…').click());
  await button(page, 'See what changed').click();
  await button(page, 'Keep these changes').click();
  await expect(button(page, /^Close .*\.docx/)).toHaveCount(1);

  await expect(card(page, 'sixty')).toBeVisible();
  rmSync(edited);
  await answeringWith(sandbox, copy, () => button(page, 'Save a copy…').click());
  await expect(page.getByText('Saved 1 change to copy.docx')).toBeVisible();
  await expect(card(page, 'Delaware')).toBeVisible();
  expect(await partOf(copy)).toContain('sixty');

  rmSync(copy);
  await button(page, /^Close .*\.docx/).click();
  await button(page.getByRole('list', { name: 'Waiting for you' }), 'Forget…').click();
  await button(page, 'Forget it').click();
  await button(page, 'Remove from the list').click();
  await expect(page.getByText('No longer there')).toHaveCount(0);
});

test('an error page names its file and says what to do, and a damaged journal has a way on', async ({ sandbox }) => {
  const { file } = await staged(sandbox);
  const journal = journalOf(sandbox);
  writeFileSync(journal, readFileSync(journal, 'utf8').replace('Delaware', 'Delawire'));
  const page = await sandbox.openWindow([file]);
  await expect(page.getByRole('alert')).toContainText(/review is damaged.*agreement\.docx/);
  await button(page, 'Carry on from the last good line').click();
  await expect(card(page, 'sixty')).toBeVisible();
  await expect(page.getByText('The damaged journal is kept.')).toBeVisible();

  const signature = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  const legacy = sandbox.put(
    'old.docx',
    Buffer.concat([signature, Buffer.alloc(504), Buffer.from('WordDocument\0', 'utf16le')]),
  );
  await answeringWith(sandbox, legacy, () => chooseFromMenu(page, button(page, 'Menu'), 'Open…'));
  await expect(page.getByRole('alert')).toContainText(/old\.docx.*Save it as \.docx/);
  await expect(page.getByText('These formats work')).toHaveCount(0);
});

/** Puts into a staged step what no writer can write, as a fault that shows only at the gate. */
function plantFault(journal, words) {
  let prev = '';
  const lines = readFileSync(journal, 'utf8').replaceAll(words, `${words}\\u0001`).trimEnd().split('\n');
  const chained = lines.map((line) => {
    const content = JSON.stringify({ ...JSON.parse(line), prev, hash: undefined }).slice(0, -1);
    prev = createHash('sha256').update(content).digest('hex');
    return `${content},"hash":"${prev}"}\n`;
  });
  writeFileSync(journal, chained.join(''));
}

test('a refused save offers the rest, and what is said of saves is true', async ({ sandbox }) => {
  const { file, agent } = await staged(sandbox);
  plantFault(journalOf(sandbox), 'Delaware');
  const page = await sandbox.openWindow([file]);
  await expect(saveButton(page)).toHaveText('Save as tracked changes');
  await accept(page, 'sixty', 1);
  await accept(page, 'Delaware', 2);
  await saveButton(page).click();
  await button(page, 'Save the rest (1 change)').click();
  await expect(page.getByText('Saved 1 change to agreement.docx, tracked.')).toBeVisible();
  await expect(card(page, 'Delaware')).toContainText('could not be written');
  const earlier = readFileSync(file);

  const { doc_hash, matches } = await agent.call('find_text', { path: file, query: '12,500' });
  const column = { op: 'insert_column', element_id: matches[0].element_id, position: 'after', values: ['Notes'] };
  await agent.call('propose_edits', { path: file, doc_hash, edits: [column] });
  await agent.propose(file, [{ old_text: 'material', new_text: 'serious' }]);
  await accept(page, 'Notes', 1);
  await accept(page, 'serious', 2);
  await saveButton(page).click();
  await expect(page.getByText('Saved 2 changes to agreement.docx, 1 tracked and 1 not.')).toBeVisible();

  writeFileSync(file, earlier);
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByText('This is not the version that was last saved.')).toBeVisible();
  await expect(page.getByText('Saved 2 changes')).toHaveCount(0);
  const saves = page.getByRole('list', { name: 'Saves' }).getByRole('listitem');
  await expect(saves).toHaveText([/No longer in the file/, /Verified/]);
});
