import { agreement, longContract } from './support/documents.mjs';
import { button, card, cards, chooseFromMenu, chosenCard, expect, selectText, sheet, test } from './support/test.mts';

async function review(sandbox, edits, options) {
  const file = sandbox.put('agreement.docx', agreement());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  await agent.propose(file, edits, options);
  await expect(cards(page)).toHaveCount(edits.length);
  const statuses = async () => (await agent.call('get_changes', { path: file })).changes.map(({ status }) => status);
  return { file, agent, page, statuses };
}

const EDITS = [
  { old_text: 'skill and care', new_text: 'diligence' },
  { old_text: 'thirty', new_text: 'sixty' },
  { old_text: 'reduce', new_text: 'mitigate' },
];

test('keys decide, advance and take back, under a Korean layout too, and never while composing', async ({
  sandbox,
}) => {
  const { page, statuses } = await review(sandbox, EDITS);
  await page.keyboard.press('j');
  await expect(chosenCard(page)).toContainText('diligence');
  await expect(chosenCard(page)).toBeFocused();
  await page.keyboard.press('a');
  await expect(chosenCard(page)).toContainText('sixty');
  await page.keyboard.press('r');
  await expect(page.getByText('2 of 4 left')).toBeVisible();
  await expect.poll(statuses).toEqual(['accepted', 'rejected', 'pending']);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(chosenCard(page)).toContainText('sixty');
  await page.keyboard.press('k');
  await expect(chosenCard(page)).toContainText('diligence');
  await button(chosenCard(page), 'Take back').click();
  await expect.poll(statuses).toEqual(['pending', 'pending', 'pending']);

  const press = (init) => chosenCard(page).dispatchEvent('keydown', init);
  await press({ key: 'ㄱ', code: 'KeyR', isComposing: true });
  await press({ key: 'r', code: 'KeyR', repeat: true });
  await press({ key: 'ㅁ', code: 'KeyA' });
  await expect.poll(statuses).toEqual(['accepted', 'pending', 'pending']);

  await page.keyboard.press('e');
  await page.getByLabel('Your wording').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await page.keyboard.type('a jar');
  await expect(page.getByLabel('Your wording')).toHaveValue('a jar');
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await page.keyboard.press('a');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(async () => (await statuses()).sort()).toEqual(['applied', 'pending', 'pending']);
});

test('flags come from the diff, and accepting in bulk leaves them out until asked again', async ({ sandbox }) => {
  const { file, agent, page } = await review(
    sandbox,
    [
      { old_text: 'skill and care', new_text: 'diligence' },
      { old_text: 'may notify', new_text: 'shall not notify', reason: 'Only a typo' },
      { old_text: '12,500', new_text: '15,200' },
      { old_text: 'Acceptable', new_text: 'Fair' },
      { old_text: 'New York', new_text: 'N\u0435w Yo\u200brk' },
    ],
    { title: 'First pass' },
  );
  await expect(card(page, 'Only a typo').locator('.flag')).toHaveText([
    'Negation adds “not”',
    'Obligation may → shall',
  ]);
  await expect(card(page, '15,200').locator('.flag')).toHaveText('Amount USD 12,500 → USD 15,200');
  await expect(card(page, 'Fair').locator('.flag')).toContainText('Link');
  await expect(card(page, 'Look-alike')).toContainText('U+200B');
  await (await sandbox.connectAgent('Codex')).propose(file, [{ op: 'delete_block', find: 'raise its fees' }], {
    title: 'Cuts',
  });
  await expect(cards(page)).toHaveCount(6);

  await button(page, 'Filter').click();
  const filters = [
    ['Author', 'Codex', 'raise its fees'],
    ['Kind', 'Deletions', 'raise its fees'],
    ['Section', '2. Fees and payment', '15,200'],
    ['Flag', 'Not flagged', 'diligence'],
  ];
  for (const [name, label, shown] of filters) {
    await page.getByRole('combobox', { name, exact: true }).selectOption({ label });
    await expect(cards(page)).toHaveText([new RegExp(shown)]);
    await button(page, 'Show all').click();
  }

  await chooseFromMenu(page, button(card(page, 'raise its fees'), 'Decide the whole batch'), 'Reject this batch');
  await chooseFromMenu(page, button(page, 'All shown'), 'Accept all shown');
  await expect(page.getByText('Accepted 1 change. Left out 4 with flags or warnings.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Status' }).selectOption({ label: 'Undecided' });
  await expect(cards(page)).toHaveCount(4);
  await chooseFromMenu(page, button(page, 'All shown'), 'Accept all shown');
  await button(page.getByRole('alertdialog', { name: 'Accept 4 changes with flags or warnings?' }), 'Cancel').click();
  await button(page, 'Accept those too').click();
  await expect(page.getByText('1 of 7 left')).toBeVisible();
  const accepted = async () => (await agent.call('get_changes', { path: file, status: 'accepted' })).changes?.length;
  await expect.poll(accepted).toBe(5);
});

test('alternatives and groups are shown and decided as such', async ({ sandbox }) => {
  const { file, page } = await review(sandbox, [
    { old_text: 'thirty', new_text: 'sixty', group: 'term' },
    { old_text: '(30)', new_text: '(60)', group: 'term' },
  ]);
  await (await sandbox.connectAgent('Codex')).propose(file, [{ old_text: 'thirty', new_text: 'ninety' }]);
  await expect(card(page, 'ninety')).toContainText('Alternative to 1 other proposal');
  const proposed = sheet(page).locator('ins[data-owner]');
  await expect(proposed).toHaveText(['sixty', '60']);
  await card(page, 'ninety').locator('.diff').click();
  await expect(proposed.first()).toHaveText('ninety');

  await button(card(page, 'sixty'), 'Accept').click();
  await expect(page.getByText('2 changes not saved yet')).toBeVisible();
  await expect(card(page, 'ninety')).toContainText('Conflict.');
  await expect(button(card(page, 'ninety'), 'Accept')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('4 of 4 left')).toBeVisible();
});

test('rewordings, notes, own edits and requests reach the agent', async ({ sandbox }) => {
  const { file, agent, page } = await review(sandbox, EDITS);
  await button(card(page, 'sixty'), 'Reword').click();
  await page.keyboard.type('ninety');
  await page.keyboard.press('Enter');
  await expect(sheet(page).locator('ins', { hasText: 'ninety' })).toBeVisible();
  await expect(chosenCard(page)).toBeFocused();
  await page.keyboard.press('a');
  await page.keyboard.press('Shift+R');
  await page.keyboard.type('Keep it plain');
  await page.keyboard.press('Enter');
  await expect(card(page, 'mitigate')).toContainText('Your note: Keep it plain');

  await selectText(page, 'New York');
  await button(page, 'Suggest an edit').click();
  await page.getByLabel('Replace with').fill('Ontario');
  await page.keyboard.press('Enter');
  await expect(button(card(page, 'Ontario'), 'Accept')).toHaveAttribute('aria-pressed', 'true');

  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('one hour');
  await expect(page.getByRole('search')).toContainText('1 of 1');
  await button(page, 'Ask about this match').press('Enter');
  await page.keyboard.type('Is that usual?');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'No agent is listening' })).toContainText('wait_for_review');
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.keyboard.press('Escape');

  const wait = (seconds) => agent.call('wait_for_review', { path: file, timeout_seconds: seconds });
  const updates = JSON.stringify(await wait(1));
  for (const words of ['ninety', 'Keep it plain', 'Ontario', 'Is that usual?', 'one hour'])
    expect(updates).toContain(words);
  await expect(page.getByText('The agent has your request')).toBeVisible();

  const waiting = wait(40);
  await expect(page.getByText('An agent is listening')).toBeVisible();
  await button(card(page, 'diligence'), 'Accept').click();
  expect(JSON.stringify(await waiting)).toContain('accepted');
});

test('card and text scroll to each other, and arrivals move neither the view nor the focus', async ({ sandbox }) => {
  const file = sandbox.put('long.docx', await longContract(40));
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  const edit = (clause, new_text) => ({ find: `REF-${clause}.`, old_text: 'promptly', new_text });
  const clauses = Array.from({ length: 20 }, (_, index) => 20 * (index + 1));
  await agent.propose(
    file,
    clauses.map((clause) => edit(clause, `soon${clause}x`)),
  );
  const inline = (text) => sheet(page).locator('ins', { hasText: text });

  await card(page, 'soon400x').locator('.diff').click();
  await expect(inline('soon400x')).toBeInViewport();
  await page.keyboard.press('k');
  await expect(inline('soon380x')).toBeInViewport();

  const settledTop = (locator) =>
    locator.evaluate(async (element) => {
      for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
      return Math.round(element.getBoundingClientRect().top / 3);
    });
  const tops = () => Promise.all([inline('soon380x'), chosenCard(page)].map(settledTop));
  const before = await tops();
  const insertion = {
    op: 'insert_block',
    position: 'after',
    kind: 'paragraph',
    new_text: 'A long addition. '.repeat(40),
  };
  await agent.propose(
    file,
    [2, 370].map((clause) => ({ ...insertion, find: `REF-${clause}.` })),
  );
  await expect(inline('A long addition')).toHaveCount(2);
  const after = await tops();
  for (const index of [0, 1]) expect(Math.abs(after[index] - before[index])).toBeLessThanOrEqual(1);
  await expect(chosenCard(page)).toBeFocused();

  await inline('soon40x').click();
  await expect(chosenCard(page)).toContainText('soon40x');
  await expect(chosenCard(page)).toBeInViewport();

  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('ref-47');
  await expect(page.getByRole('search')).toContainText('1 of 11');
  await page.keyboard.press('Shift+Enter');
  await expect(sheet(page).locator('p', { hasText: 'REF-479.' })).toBeInViewport();
  await page.keyboard.press('Escape');
  if ((await button(page, 'Outline').getAttribute('aria-pressed')) === 'false') await page.keyboard.press('o');
  await button(page.getByRole('navigation', { name: 'Outline' }), /Part 9\b/).click();
  await expect(sheet(page).getByRole('heading', { name: 'Part 9' })).toBeInViewport();
});
