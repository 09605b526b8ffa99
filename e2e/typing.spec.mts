import AxeBuilder from '@axe-core/playwright';
import { agreement, koreanForm, longContract, paragraph, partOf, run, withBody } from './support/documents.mjs';
import { button, card, cards, chosenCard, expect, saveButton, sheet, test } from './support/test.mts';

const line = (page, words) => sheet(page).locator('p', { hasText: words }).last();

/** Clicks just after the words, as a hand would. With `inside`, in the middle of them. */
async function clickAfter(page, words, { inside = false, clickCount = 1 } = {}) {
  await expect(line(page, words)).toBeAttached();
  // The paragraph is looked up and measured in one go, since a pause in typing draws it afresh.
  const { x, y } = await sheet(page).evaluate(
    (canvas, [wanted, back]) => {
      const element = [...canvas.querySelectorAll('p')].findLast(({ textContent }) => textContent.includes(wanted));
      element.scrollIntoView({ block: 'nearest' });
      let offset = element.textContent.indexOf(wanted) + wanted.length - back;
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (texts.nextNode() && offset > texts.currentNode.length) offset -= texts.currentNode.length;
      const letter = new Range();
      letter.setStart(texts.currentNode, offset - 1);
      letter.setEnd(texts.currentNode, offset);
      const { right, top, height } = letter.getBoundingClientRect();
      return { x: right - 1, y: top + height / 2 };
    },
    [words, inside ? Math.floor(words.length / 2) : 0],
  );
  await page.mouse.click(x, y, { clickCount });
  await expect(sheet(page).getByRole('textbox')).toBeFocused();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function save(page) {
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText(/^Saved/).first()).toBeVisible();
}

/** As a Korean input method does it: each syllable is a composition of its own, through these stages. */
async function compose(page, syllables) {
  const devtools = await page.context().newCDPSession(page);
  for (const stages of syllables) {
    for (const stage of stages) {
      if (typeof stage === 'function') await stage();
      else await devtools.send('Input.imeSetComposition', { text: stage, selectionStart: 1, selectionEnd: 1 });
    }
    await devtools.send('Input.insertText', { text: stages.at(-1) });
  }
}

test('typing, Enter, Backspace, bold and a paste become her own tracked changes', async ({ sandbox }) => {
  const texts = [
    'Fees are due in thirty days. Late fees accrue.',
    'Notices are in writing.',
    'Email counts.',
    'Name: ________',
  ];
  const file = sandbox.put('terms.docx', await withBody(texts.map((text) => paragraph(run(text))).join('')));
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  await expect(saveButton(page)).toBeVisible();

  await clickAfter(page, 'thirty', { inside: true, clickCount: 2 });
  await page.keyboard.type('a hundred');
  await expect(sheet(page).locator('del')).toHaveText('thirty');
  await expect(card(page, 'a hundred')).toContainText('Accepted');
  await clickAfter(page, 'days. ');
  await press(page, 'Backspace', 'Enter', 'End', 'Enter', 'ControlOrMeta+b');
  await page.keyboard.type('Interest');
  await press(page, 'ControlOrMeta+b', 'Space', 'ControlOrMeta+i', 'ControlOrMeta+u');
  await page.keyboard.type('runs.');
  await clickAfter(page, 'Email');
  await press(page, 'Home', 'Backspace', 'Space');
  await clickAfter(page, '________', { inside: true });
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', '<h1><b>Kim</b> Mina</h1>');
    clipboardData.setData('text/plain', 'Kim Mina\nSeoul');
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('.sheet-pane').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  await save(page);

  const textsIn = async (view) => {
    const { blocks } = await agent.call('read_document', { path: file, view, format: 'blocks', include_spans: true });
    return blocks;
  };
  const saved = await textsIn('final');
  expect(
    saved
      .map(({ text }) => text)
      .join('|')
      .replace('writing. |', 'writing. '),
  ).toBe(
    'Fees are due in a hundred days.|Late fees accrue.|Interest runs.|Notices are in writing. Email counts.|Name: Kim Mina|Seoul',
  );
  expect(saved.flatMap(({ spans = [] }) => spans)).toMatchObject([
    { text: 'Interest', bold: true },
    { text: 'runs.', italic: true, underline: true },
  ]);
  expect(await partOf(file)).toMatch(/<w:del .*thirty.*<w:ins .*a hundred/s);
  expect(await agent.call('verify_document', { path: file })).toMatchObject({ verdict: 'verified' });
});

test('typing rewords a proposal, works beside it and in the result, and is undone by itself', async ({ sandbox }) => {
  const file = sandbox.put('agreement.docx', agreement());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  await agent.propose(file, [
    { old_text: 'each invoice within thirty', new_text: 'each invoice within sixty' },
    { old_text: 'New York', new_text: 'Delaware' },
  ]);
  await button(card(page, 'Delaware'), 'Accept').click();

  await clickAfter(page, 'sixty');
  await page.keyboard.type('-five');
  await expect(button(card(page, 'sixty-five'), 'Accept')).toBeVisible();
  await clickAfter(page, 'pay each ');
  await page.keyboard.type('valid ');
  await expect(cards(page)).toHaveCount(3);
  await press(page, 'ControlOrMeta+z');
  await expect(page.getByText('Undid typing.').first()).toBeVisible();
  await expect(line(page, 'invoice within')).toContainText('each invoice within thirtysixty-five');
  await expect(card(page, 'Delaware')).toContainText('Accepted');
  await page.keyboard.type('true ');

  await press(page, 'Escape');
  await expect(chosenCard(page)).toContainText('sixty-five');
  await press(page, 'a', '3');
  await expect(line(page, 'invoice within')).toContainText('each true invoice within sixty-five');
  await clickAfter(page, 'Delaware');
  await press(page, 'ControlOrMeta+Backspace');
  await page.keyboard.type('Texas');
  await clickAfter(page, 'USD 180');
  await press(page, 'Backspace', '5');
  await expect(sheet(page).locator('del')).toHaveCount(0);
  await save(page);
  expect(await agent.read(file)).toMatch(/each true invoice within sixty-five.*USD 185.*Texas/s);
});

test('nothing typed is lost to a tab, a batch or a crash, and the caret crosses a long document', async ({
  sandbox,
}) => {
  const files = [sandbox.put('other.md', 'Other.\n'), sandbox.put('long.docx', await longContract(5))];
  const [agent, opened] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow(files)]);
  let page = opened;
  await expect(saveButton(page)).toBeVisible();
  await clickAfter(page, 'REF-1.');
  await page.keyboard.type(' One');
  const arriving = agent.propose(files[1], [{ find: 'REF-1.', old_text: 'promptly', new_text: 'soon' }]);
  await page.keyboard.type(' two three', { delay: 40 });
  await arriving;
  await expect(line(page, 'REF-1.').locator('ins')).toHaveText(['soon', /One two three/]);
  await page.keyboard.type(' four.');
  await button(page, 'other.md').click();
  await button(page, /long.docx(?! *$)|^has unsaved/)
    .first()
    .click();
  await expect(line(page, 'REF-1.')).toContainText('REF-1. One two three four. It shall');

  // The document is drawn in passages, each an editor of its own.
  const [first, second] = [
    sheet(page).locator('.story-body .passage').nth(0),
    sheet(page).locator('.story-body .passage').nth(1),
  ];
  const [last] = /REF-\d+\./.exec(await first.locator('p').last().textContent());
  await clickAfter(page, last);
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await expect(second.getByRole('textbox')).toBeFocused();
  while (await second.getByRole('textbox').count()) await press(page, 'ArrowUp');
  await press(page, 'End', 'ArrowRight', 'Backspace');
  await page.keyboard.type(' Five: ');
  await expect(card(page, 'Five:')).toBeVisible();
  await press(page, 'ControlOrMeta+End');
  await expect(sheet(page).getByRole('textbox')).toContainText('REF-60.');
  await page.keyboard.type(' Six.');
  await expect(card(page, 'in writing. Six.')).toBeVisible();

  page = await sandbox.openWindow(files);
  await page.getByRole('radio', { name: 'Result' }).check();
  await expect(line(page, 'REF-1.')).toContainText('One two three four.');
  await expect(line(page, last)).toContainText('in writing. Five: The Supplier');

  await sheet(page).evaluate((canvas) => {
    const [start, end] = ['REF-21.', 'REF-26.'].map((words) =>
      [...canvas.querySelectorAll('p')].find(({ textContent }) => textContent.includes(words)).querySelector('strong'),
    );
    canvas.focus();
    getSelection().setBaseAndExtent(start, 0, end, 0);
  });
  await press(page, 'Delete');
  await page.keyboard.type('first ');
  await save(page);
  const saved = await agent.read(files[1]);
  expect(saved).toContain('The first ');
  expect(saved).toMatch(/REF-20\..*REF-26\./s);
  expect(saved).not.toMatch(/REF-2[1-5]\.|Five/);
});

test('a value typed into a gap of spaces takes their room, wherever she clicks in it', async ({ sandbox }) => {
  const gap = ' '.repeat(20);
  const file = sandbox.put('form.docx', await withBody(paragraph(run(`Name: ${gap} Date: 2026-01-05`))));
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  await sheet(page)
    .locator('p', { hasText: 'Name:' })
    .click({ position: { x: 90, y: 8 } });
  await page.keyboard.type('Ann ');
  await expect(sheet(page).locator('.words-removed')).toBeVisible();
  await page.keyboard.type('Lee');
  await save(page);
  expect(await agent.read(file)).toContain(`Name: ${'Ann Lee'.padEnd(gap.length)} Date:`);
});

test('Korean is composed whole, in a form’s cell and over a selection, while a batch arrives', async ({ sandbox }) => {
  const file = sandbox.put('신청서.hwpx', koreanForm());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  const { targets } = await agent.call('list_template_targets', { path: file, only_blank: true });
  const [name, other] = targets.filter(({ kind }) => kind === 'cell').map(({ element_id }) => element_id);
  const cell = sheet(page).locator(`[data-id="${name}"]`);
  await expect(saveButton(page)).toBeVisible();

  await cell.click();
  await expect(sheet(page).getByRole('textbox')).toBeFocused();
  const arrive = async () => {
    await agent.propose(file, [{ op: 'set_text', element_id: other, new_text: '서울' }]);
    await expect(card(page, '서울')).toBeVisible();
    await expect(card(page, '홍기')).toBeVisible();
  };
  await compose(page, [
    ['ㅎ', '호', '홍'],
    ['ㄱ', '기', arrive, '길', '긷', '길'],
    ['ㄷ', '도', '동'],
  ]);
  await expect(card(page, '홍길동')).toBeVisible();
  await expect(sheet(page).locator(`[data-id="${other}"]`)).toHaveText('서울');
  await compose(page, [['ㄴ', '니', '님']]);
  await expect(cell).toHaveText('홍길동님');

  await sheet(page)
    .locator('p', { hasText: /^\[ +\] 대강당/ })
    .last()
    .click({ position: { x: 8, y: 8 } });
  await expect(card(page, '대강당')).toContainText('√');

  await clickAfter(page, '신청합니다');
  await press(page, 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await compose(page, [
    ['ㅎ', '하', '함'],
    ['ㅇ', '이', '임'],
  ]);
  await save(page);
  expect(await agent.read(file)).toMatch(/\|홍길동님\n.*신청함임/s);
});

test('typing waits for a sidecar that has died', async ({ sandbox }) => {
  test.skip(Boolean(sandbox.browser), 'Only the app starts its sidecar again.');
  const page = await sandbox.openWindow([sandbox.put('notes.md', 'Fees are due.\n')]);
  await expect(saveButton(page)).toBeVisible();
  await clickAfter(page, 'due');
  await page.keyboard.type(' in');
  await sandbox.app.evaluate(() => {
    for (const handle of process._getActiveHandles())
      if (handle.spawnargs?.includes('serve-window')) handle.kill('SIGKILL');
  });
  await page.keyboard.type(' thirty days');
  await expect(card(page, 'in thirty days')).toHaveCount(1);
  await expect(cards(page)).toHaveCount(1);
});
