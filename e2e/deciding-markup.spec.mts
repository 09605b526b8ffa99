import { expectAccessible } from './support/axe.mts';
import { agreement, paragraph, partOf, run, withBody } from './support/documents.mjs';
import { button, chooseFromMenu, chosenCard, expect, selectText, test, trackedCards } from './support/test.mts';

let lastId = 900;
const tracked = (tag, author, content) =>
  `<w:${tag} w:id="${++lastId}" w:author="${author}" w:date="2026-01-05T10:00:00Z">${content}</w:${tag}>`;
const ins = (author, text) => tracked('ins', author, run(text));
const del = (author, text) => tracked('del', author, run(text).replaceAll(/\bw:t\b/g, 'w:delText'));

function markedUp() {
  const clauses = [
    run('Pay within ') + del('Ann', '15') + ins('Ann', '30') + run(' days.'),
    run('Notice is given ') + ins('Bob', 'by post ') + run('to the office.'),
    run('The cap is ') + del('Ann', 'low') + ins('Ann', 'high') + run('.'),
    run('The Buyer audits') + del('Bob', ' on site') + run('.'),
    run('The Seller reports ') + ins('Bob', 'rarely') + run('.'),
  ];
  return withBody(clauses.map((clause) => paragraph(clause)).join(''));
}

const trackedCard = (page, text) => trackedCards(page).filter({ hasText: text });
const notice = (page) => page.locator('.toast');
const marginSign = (page, text) =>
  page.locator('.sheet p', { hasText: text }).evaluate((line) => getComputedStyle(line, '::before').content);
const textOf = async (file) => (await partOf(file)).replaceAll(/<w:delText.*?<\/w:delText>|<[^>]*>/g, '');

async function save(page) {
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText(/^Saved \d+ change/)).toBeVisible();
}

test("the other side's changes are accepted, countered and rejected by author, with no agent", async ({ sandbox }) => {
  const file = sandbox.put('theirs.docx', await markedUp());
  const page = await sandbox.openWindow([file]);
  await expect(trackedCards(page)).toHaveText([/Ann/, /Bob/, /Ann/, /Bob/, /Bob/]);
  await expect(page.getByText('Nothing to review')).toBeHidden();
  const term = trackedCard(page, 'Pay within');
  await expect(term.locator('.flag')).toHaveText('Number 15 days → 30 days');
  await expect(button(term, 'Accept')).toHaveAccessibleDescription('Becomes “30”');
  await expect(button(term, 'Reject')).toHaveAccessibleDescription('Stays “15”');

  await page.keyboard.press('j');
  await page.keyboard.press('e');
  await page.keyboard.type('20');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Halfway');
  await expectAccessible(page, '.panel');
  await page.keyboard.press('Enter');
  await expect(term).toContainText('Your wording instead');
  await expect(chosenCard(page)).toContainText('Notice is given');
  await expect(chosenCard(page)).toBeFocused();
  for (const key of ['a', 'r']) await page.keyboard.press(key);
  await expect(page.getByText('2 of 5 left')).toBeVisible();
  await expect.poll(() => marginSign(page, 'Notice is given')).toContain('✓');
  await expect.poll(() => marginSign(page, 'The cap is')).toContain('✕');
  await chooseFromMenu(page, button(page, 'All shown'), 'Reject all by Bob (2)');
  await expect(notice(page)).toContainText('Rejected 2 changes.');
  await expect(page.getByText('All decided')).toBeVisible();
  await expect(page.getByText('rejecting a tracked change leaves no mark')).toBeVisible();

  await save(page);
  await expect(page.getByText(/^Saved/)).toContainText('5 settling tracked changes, the rest tracked.');
  expect(await textOf(file)).toContain(
    'Pay within 20 days.Notice is given by post to the office.The cap is low.The Buyer audits on site.The Seller reports .',
  );
  expect(await partOf(file)).not.toMatch(/w:author="(Ann|Bob)"/);
  expect(await partOf(file, 'word/comments.xml')).toContain('Halfway');
  await expect(trackedCards(page)).toHaveCount(0);
  await button(page, 'List them').click();
  await expect(trackedCards(page)).toHaveText([/20/]);
});

test("advice shares their change's card, and the buttons stay about their text", async ({ sandbox }) => {
  const file = sandbox.put('theirs.docx', await markedUp());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  const { revisions } = await agent.call('get_comments', { path: file });
  await agent.propose(file, [
    { op: 'accept_revision', element_id: revisions[0].id, reason: 'It is usual' },
    { op: 'reject_revision', element_id: revisions[1].id },
    { op: 'reject_revision', element_id: revisions[2].id, group: 'cap' },
    { old_text: 'high', new_text: 'fair', group: 'cap' },
  ]);
  await expect(trackedCard(page, 'It is usual')).toContainText('Claude advises accepting it');
  await expect(page.getByRole('list', { name: 'Proposals' }).getByRole('listitem')).toHaveCount(5);

  await button(trackedCard(page, 'Pay within'), 'Reject').click();
  await expect(trackedCard(page, 'Pay within')).toContainText('(not followed)');
  await button(trackedCard(page, 'Notice is given'), 'Reject').click();
  await button(trackedCard(page, 'The cap is'), 'Use Claude’s wording').click();
  await expect(button(page, 'Use Claude’s wording')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page, '.panel');
  await save(page);
  expect(await textOf(file)).toContain('Pay within 15 days.Notice is given to the office.The cap is fair.');
});

test('comments are added, answered, edited, resolved and deleted, and show before they are saved', async ({
  sandbox,
}) => {
  const file = sandbox.put('agreement.docx', agreement());
  const page = await sandbox.openWindow([file]);
  const threads = page.getByRole('list', { name: 'Comments' }).getByRole('listitem');
  const write = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  await expect(trackedCards(page)).toHaveCount(1);
  await page.keyboard.press('m');
  await selectText(page, 'New York');
  await button(page, 'New comment').click();
  await write('Which courts?');
  const [theirs, mine] = [threads.first(), threads.filter({ hasText: 'New York' })];
  await expect(mine).toContainText('Not saved yet');

  await expect(mine).toBeFocused();
  await page.keyboard.press('k');
  await expect(theirs).toBeFocused();
  await button(theirs, 'Reply').press('Enter');
  await write('We accept it.');
  await button(mine, 'Edit the comment').click();
  await write('Which state?');
  await expect(mine).toContainText('Which state?');
  await button(theirs, 'Resolve').click();
  await expect(theirs).toContainText('Resolved, not saved yet');
  await expectAccessible(page, '.panel');
  await save(page);
  expect(await partOf(file, 'word/comments.xml')).toMatch(/We accept it\./);
  await expect(theirs.getByText('Resolved', { exact: true })).toBeVisible();

  await button(mine, 'Edit the comment').click();
  await write('Which forum?');
  await expect(mine).toContainText('Edited, not saved yet');
  await button(theirs, 'Delete the comment').first().click();
  await expect(theirs).toContainText('Deleted, not saved yet');
  await save(page);
  await expect(threads).toHaveText([/Which forum\?/]);
  expect(await partOf(file, 'word/comments.xml')).not.toMatch(/insurer|We accept/);
});
