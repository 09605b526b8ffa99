import { existsSync } from 'node:fs';
import path from 'node:path';
import { expectAccessible } from './support/axe.mts';
import { agreement, longContract, paragraph, partOf, rewritten, run, withBody } from './support/documents.mjs';
import { button, card, cards, chooseFromMenu, chosenCard, expect, saveButton, sheet, test } from './support/test.mts';

async function review(sandbox, content, edits) {
  const file = sandbox.put('agreement.docx', await content);
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  await agent.propose(file, edits);
  await expect(cards(page).first()).toBeVisible();
  const statuses = async () => (await agent.call('get_changes', { path: file })).changes.map(({ status }) => status);
  return { file, agent, page, statuses };
}

const notice = (page) => page.locator('.toast');
const EDITS = [
  { old_text: 'skill and care', new_text: 'diligence' },
  { old_text: 'reduce', new_text: 'mitigate' },
  { old_text: 'New York', new_text: 'Ontario' },
];

test('one history undoes and redoes all that she does, and half-typed words are neither lost nor passed over', async ({
  sandbox,
}) => {
  const { page, statuses } = await review(sandbox, agreement(), EDITS);
  await button(card(page, 'diligence'), 'Accept').click();
  await page.keyboard.press('e');
  await page.keyboard.type('les');
  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('tab', { name: 'Proposals' }).click();
  await button(card(page, 'Ontario'), 'Decline with a note').click();
  await page.keyboard.type('Too far');
  await page.keyboard.press('Enter');
  await expect(chosenCard(page)).toContainText('mitigate');
  await page.keyboard.press('a');
  await expect(notice(page)).toContainText('First finish or cancel');
  await page.keyboard.type('sen');
  await page.keyboard.press('Enter');
  await expect(card(page, 'lessen')).toContainText('You reworded this');
  await expect(chosenCard(page)).toBeFocused();
  await expect.poll(statuses).toEqual(['accepted', 'pending', 'rejected']);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(notice(page)).toContainText('Undid rewording “mitigate”');
  await expect(card(page, 'lessen')).toHaveCount(0);
  expect(await statuses()).toEqual(['accepted', 'pending', 'rejected']);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(notice(page)).toContainText('Redid rewording');
  await button(card(page, 'Ontario'), 'Take back').click();
  await expect.poll(statuses).toEqual(['accepted', 'pending', 'pending']);
  await expect(card(page, 'Ontario')).toContainText('Your note: Too far');

  await chooseFromMenu(page, button(page, 'All shown'), 'Accept all shown');
  await expect(notice(page)).toContainText('Accepted 2 changes.');
  await button(card(page, 'diligence'), 'Reject').click();
  await button(notice(page), 'Take back').click();
  await expect.poll(statuses).toEqual(['rejected', 'pending', 'pending']);

  await page.keyboard.press('p');
  await expect(cards(page)).toHaveCount(0);
  await expect(page.getByText('3 left', { exact: true })).toBeVisible();
  await expectAccessible(page, '.panel');
  await page.keyboard.press('a');
  await expect(chosenCard(page)).toBeVisible();
  await button(page, 'Filter').click();
  await page.getByRole('combobox', { name: 'Status' }).selectOption({ label: 'Undecided' });
  await button(card(page, 'lessen'), 'Reject').click();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect.poll(statuses).toEqual(['rejected', 'accepted', 'accepted']);
});

test('a double click decides one card, like changes fold, and accepting all picks no alternative', async ({
  sandbox,
}) => {
  const { file, page, statuses } = await review(sandbox, longContract(1), [
    { find: 'REF-1.', old_text: 'deliver', new_text: 'provide' },
    { find: 'REF-2.', old_text: 'deliver', new_text: 'furnish' },
    { find: 'REF-3.', old_text: 'deliver', new_text: 'present' },
    { find: 'REF-4.', old_text: 'deliver', new_text: 'forward' },
  ]);
  const codex = await sandbox.connectAgent('Codex');
  await codex.propose(file, [
    { find: 'REF-4.', old_text: 'deliver', new_text: 'send' },
    { old_text: 'auditors', new_text: 'advisers', all: true },
  ]);
  await expect(cards(page)).toHaveCount(6);
  await button(page, 'Filter').click();
  await page.getByRole('combobox', { name: 'Status' }).selectOption({ label: 'Undecided' });
  await button(card(page, 'furnish'), 'Accept').dblclick({ delay: 60 });
  await expect(cards(page)).toHaveCount(5);
  await button(page, 'Show all').click();

  await button(card(page, '12 places'), 'Show all 12').click();
  await button(card(page, 'advisers').last(), 'Reject').click();
  await button(card(page, '12 places'), 'Show all 12').click();
  await chooseFromMenu(page, button(page, 'All shown'), 'Accept all shown');
  await expect(notice(page)).toContainText('Accepted 13 changes. Left out 2 with an alternative');
  await expect(card(page, '12 places')).toContainText('Accepted 11 · Rejected 1');
  await button(card(page, 'forward'), 'Accept').click();
  await expect(card(page, 'Conflict.')).toContainText('It overlaps Claude’s “forward” (1.4), which is accepted.');
  expect((await statuses()).filter((status) => status === 'accepted')).toHaveLength(15);
  await expectAccessible(page, '.panel');
});

test("a long card's warnings stay in sight, a new row can be reworded, and references are mended", async ({
  sandbox,
}) => {
  const longClause = { kind: 'list_item', level: 2, new_text: 'A long addition. '.repeat(150) };
  const cite = (xml) => xml.replace('without notice', 'despite clause 3.2');
  const { file, agent, page, statuses } = await review(sandbox, rewritten(agreement(), { 'word/document.xml': cite }), [
    { op: 'insert_row', find: 'USD 180', position: 'before', values: ['Export', 'Once', 'Free'] },
    { op: 'insert_block', find: 'total liability', position: 'after', ...longClause },
    { old_text: 'New York', new_text: 'Ontario', comment: 'Closer' },
    { op: 'insert_block', find: 'New York', position: 'after', ...longClause },
  ]);
  await expect(card(page, 'Export').locator('.place')).toHaveText('Below row “Hosting”');
  await button(card(page, 'Export'), 'Reword').click();
  await page.getByLabel('Cell 3').fill('At cost');
  await page.keyboard.press('Enter');
  await expect(sheet(page).locator('ins', { hasText: 'At cost' })).toBeVisible();
  await expect(chosenCard(page)).toBeFocused();
  await page.keyboard.press('a');

  const warning = chosenCard(page).locator('.remark.warning').first();
  await expect(warning).toBeInViewport({ ratio: 1 });
  await expect(warning).toContainText('"clause 3.2" in 4.2 is typed text');
  await expect(async () => {
    await cards(page)
      .last()
      .evaluate((last) => last.scrollIntoView({ block: 'end' }));
    await expect(warning).not.toBeInViewport({ timeout: 200 });
  }).toPass();
  await page.keyboard.press('a');
  await expect(warning).toBeInViewport({ ratio: 1 });
  await expect.poll(statuses).toEqual(['accepted', 'pending', 'pending', 'pending']);

  await button(card(page, 'Ontario'), 'Reword').click();
  await page.getByLabel('Comment in the file').fill('Nearer to both');
  await page.keyboard.press('Enter');
  await expect(chosenCard(page)).toBeFocused();
  await page.keyboard.press('a');

  const newClause = card(page, 'goes stale');
  await button(newClause, 'Accept').click();
  await button(page, 'Mend references').click();
  await expect(notice(page)).toContainText('Mended 1 reference.');
  await button(newClause, 'Take back').click();
  await saveButton(page).click();
  await expect(notice(page)).toContainText('First mend the references again');
  await button(page, 'Undo').click();
  await expect(button(newClause, 'Accept')).toHaveAttribute('aria-pressed', 'true');
  await saveButton(page).click();
  await expect(page.getByText(/^Saved 4 changes/)).toBeVisible();
  expect(await agent.read(file)).toContain('despite clause 3.3');
  expect(await partOf(file)).toContain('At cost');
  expect(await partOf(file, 'word/comments.xml')).toContain('Nearer to both');
});

test('many copies are one table, whose rows show on the sheet and are accepted singly or together', async ({
  sandbox,
}) => {
  const file = sandbox.put(
    'letter.docx',
    await withBody(paragraph(run('Name: ________')) + paragraph(run('Town: ________'))),
  );
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  const { targets, doc_hash } = await agent.call('list_template_targets', { path: file, target_kinds: ['blank'] });
  const names = ['Ann', 'Bob', 'Cyd', 'Dee'];
  const copyOf = (name) => path.join(sandbox.documents, `${name}.docx`);
  await agent.call('propose_copies', {
    path: file,
    doc_hash,
    element_ids: targets.map(({ element_id }) => element_id),
    copies: names.map((name) => ({ output_path: copyOf(name), values: [name, `${name}ton`] })),
  });
  const table = page.getByRole('table', { name: 'Copies' });
  await expect(cards(page)).toHaveCount(1);
  await expect(table.getByRole('columnheader')).toHaveText(['File', 'Name', 'Town', 'Decision']);
  await table.getByRole('cell', { name: 'Bobton' }).click();
  await expect(sheet(page).locator('ins')).toHaveText([/Bob/, /Bobton/]);
  await page.keyboard.press('r');
  await expect(sheet(page).locator('ins')).toHaveText([/Cyd/, /Cydton/]);
  await button(table, 'Accept Ann.docx').click();
  await expectAccessible(page, '.panel');
  await button(page, 'Accept all copies').click();
  await expect(notice(page)).toContainText('Accepted 2 copies.');
  await saveButton(page).click();
  await expect(page.getByText(/^Saved .* to 3 files/)).toBeVisible();
  expect(names.filter((name) => existsSync(copyOf(name)))).toEqual(['Ann', 'Cyd', 'Dee']);
});
