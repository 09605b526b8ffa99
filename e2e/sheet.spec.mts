import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { agreement, paragraph, rewritten, run, withBody } from './support/documents.mjs';
import {
  button,
  card,
  cards,
  chooseFromMenu,
  chosenCard,
  expect,
  recordOpenings,
  sheet,
  test,
} from './support/test.mts';

// Playwright loads the sidecar's sources as CommonJS.
const { buildDeck, shape } = createRequire(import.meta.url)('../sidecar/formats/pptx/testing/deck.ts');

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const DRAWING = 'http://schemas.openxmlformats.org/drawingml/2006';

const drawing = (kind, content) =>
  `<w:r><w:drawing><wp:inline><wp:extent cx="635000" cy="635000"/><wp:docPr id="9" name="" descr="Seal"/>
  <a:graphic xmlns:a="${DRAWING}/main"><a:graphicData uri="${DRAWING}/${kind}">${content}</a:graphicData></a:graphic>
  </wp:inline></w:drawing></w:r>`;
const picture = (reference) =>
  drawing(
    'picture',
    `<pic:pic xmlns:pic="${DRAWING}/picture"><pic:blipFill><a:blip ${reference}/></pic:blipFill></pic:pic>`,
  );
const cell = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(run(text))}</w:tc>`;

function relationships(list) {
  const xml = list.map(([id, type, target]) => {
    const mode = target.includes(':') ? ' TargetMode="External"' : '';
    return `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"${mode}/>`;
  });
  return {
    'word/_rels/document.xml.rels': (part) => part.replace('</Relationships>', `${xml.join('')}</Relationships>`),
  };
}

test('the document looks like the document', async ({ sandbox }) => {
  const body = [
    paragraph(
      run('Loud', '<w:rFonts w:ascii="Courier New"/><w:b/><w:color w:val="C00000"/><w:sz w:val="36"/>'),
      '<w:jc w:val="center"/>',
    ),
    paragraph(run('Indented') + run('unseen', '<w:vanish/>'), '<w:ind w:left="720"/>'),
    `<w:tbl><w:tblGrid><w:gridCol w:w="2000"/><w:gridCol w:w="4000"/></w:tblGrid>
      <w:tr>${cell('Wide', '<w:gridSpan w:val="2"/><w:tcBorders><w:top w:val="double" w:sz="8"/></w:tcBorders><w:shd w:val="clear" w:fill="FFFF00"/>')}</w:tr>
      <w:tr>${cell('Tall', '<w:vMerge w:val="restart"/>')}${cell('Broad')}</w:tr><w:tr>${cell('', '<w:vMerge/>')}${cell('Last')}</w:tr></w:tbl>`,
    paragraph(picture('r:embed="seal"') + drawing('chart', `<c:chart xmlns:c="${DRAWING}/chart"/>`)),
    paragraph(
      `<w:r><w:pict><v:shape><v:textbox><w:txbxContent>${paragraph(run('Boxed'))}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`,
    ),
  ];
  const parts = { ...relationships([['seal', 'image', 'media/seal.png']]), 'word/media/seal.png': PIXEL };
  const page = await sandbox.openWindow([
    sandbox.put('agreement.docx', agreement()),
    sandbox.put('looks.docx', await withBody(body.join(''), parts)),
  ]);
  const text = (words) => sheet(page).getByText(words, { exact: true });
  const box = (name) => sheet(page).getByRole('cell', { name });

  await page.getByLabel('Zoom').selectOption('100%');
  const looks = {
    color: 'rgb(192, 0, 0)',
    'font-size': '24px',
    'font-weight': '700',
    'font-family': /Courier New/,
    'text-align': 'center',
  };
  for (const [property, value] of Object.entries(looks)) await expect(text('Loud')).toHaveCSS(property, value);
  await expect(sheet(page).locator('p', { hasText: 'Indented' })).toHaveCSS('margin-left', '48px');
  await expect(text('unseen')).toHaveAttribute('title', 'Hidden text');
  await expect(box('Wide')).toHaveAttribute('colspan', '2');
  await expect(box('Wide')).toHaveCSS('background-color', 'rgb(255, 255, 0)');
  await expect(box('Wide')).toHaveCSS('border-top-style', 'double');
  await expect(box('Tall')).toHaveAttribute('rowspan', '2');
  expect((await box('Broad').boundingBox()).width / (await box('Tall').boundingBox()).width).toBeCloseTo(2, 1);
  await expect(sheet(page).getByRole('img', { name: 'Seal' })).toHaveJSProperty('naturalWidth', 1);
  await expect(sheet(page).locator('.placeholder')).toContainText('Chart');
  await expect(sheet(page).locator('[data-caption="Text box"]')).toHaveText('Boxed');

  await button(page, 'agreement.docx').click();
  await expect(sheet(page).locator('p', { hasText: 'each invoice' })).toHaveText(/^2\.1/);
  for (const [name, words] of [
    ['Header', 'Draft for review'],
    ['Footnotes', 'once a year'],
    ['Footer', 'no legal advice'],
  ]) {
    await expect(sheet(page).getByRole('group', { name })).toContainText(words);
  }
  await expect(sheet(page).locator('del.revision')).toHaveAttribute('title', /Deleted by Supplier's counsel/);
  await text('the fees paid in the last twelve months').click();
  await expect(page.getByRole('list', { name: 'Comments' })).toContainText('Our insurer requires this cap.');
  await sheet(page).locator('ins.revision').click();
  await expect(chosenCard(page)).toContainText("Supplier's counsel");
  await expect(sheet(page).locator('.words-site.selected')).toHaveText(['two', 'three']);
  await button(chosenCard(page), 'Reject').click();
  await expect(sheet(page).locator('del.revision')).toHaveText('three');
});

test('every operation shows in place, and the three views differ as they should', async ({ sandbox }) => {
  const file = sandbox.put('agreement.docx', agreement());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  const { comments, revisions } = await agent.call('get_comments', { path: file });
  const edits = [
    { old_text: 'thirty', new_text: 'sixty' },
    {
      op: 'insert_block',
      find: 'material breach',
      position: 'after',
      kind: 'list_item',
      level: 2,
      new_text: 'A new clause.',
    },
    { op: 'insert_block', find: 'one hour', position: 'after', kind: 'table', rows: [['Level', 'Credit']] },
    { op: 'delete_block', find: 'raise its fees' },
    { op: 'format', old_text: 'skill and care', format: { italic: true } },
    { op: 'add_comment', old_text: 'New York', new_text: 'Which courts?' },
    { op: 'reply_comment', element_id: comments[0].id, new_text: 'We accept the cap.' },
    { op: 'reject_revision', element_id: revisions[0].id },
    { op: 'insert_row', find: 'USD 180', position: 'after', values: ['Export', 'Once', 'Free'] },
    { op: 'delete_row', find: '12,500' },
  ];
  await agent.propose(file, edits);
  await expect(cards(page)).toHaveCount(9);
  await expect(sheet(page).locator('ins.words-added')).toHaveText([
    'Level',
    'Credit',
    'sixty',
    'Export',
    'Once',
    'Free',
    'A new clause.',
  ]);
  await expect(sheet(page).locator('del.words-removed')).toHaveText(['thirty', /raise its fees/]);
  await expect(sheet(page).locator('td.block-removed')).toHaveText(['Hosting', 'Monthly', 'USD 12,500']);
  await expect(sheet(page).locator('.words-formatted')).toHaveText(['skill and care', 'two', 'three']);
  await expect(sheet(page).getByText('skill and care', { exact: true })).toHaveCSS('font-style', 'italic');
  await expect(sheet(page).locator('.words-remarked')).toHaveText('New York');
  await expect(card(page, 'We accept the cap.')).toContainText('3.1');

  await agent.propose(file, [{ op: 'insert_column', find: 'Billed', position: 'after', values: ['Tax', '5%', '0%'] }]);
  await card(page, 'Insert column').locator('.diff').click();
  await expect(sheet(page).getByRole('columnheader')).toHaveText(['Service', 'Billed', 'Tax', 'Fee']);

  await button(card(page, 'sixty'), 'Accept').click();
  await page.getByRole('radio', { name: 'Original' }).check();
  await expect(sheet(page)).toContainText(/within thirty \(30\).*runs for two years/s);
  await page.keyboard.press('3');
  await expect(sheet(page)).toContainText(/within sixty \(30\).*runs for three years.*raise its fees/s);
  await expect(sheet(page).locator('ins, del')).toHaveCount(0);
  await page.getByLabel('Include undecided proposals').check();
  await expect(sheet(page)).toContainText(/runs for two years.*4\.3A new clause\./s);
  await expect(sheet(page)).not.toContainText('raise its fees');
});

test('the sheet shows all that is there, in a small window too', async ({ sandbox }) => {
  const TAB = '<w:r><w:tab/></w:r>';
  const stop = (kind, leader = 'none') => `<w:tabs><w:tab w:val="${kind}" w:leader="${leader}" w:pos="6000"/></w:tabs>`;
  const white = (text) => run(text, '<w:color w:val="FFFFFF"/>');
  const body = [
    paragraph(run('Contents') + TAB + run('12'), stop('right', 'dot')),
    paragraph(`${run('By:')}<w:r><w:rPr><w:u w:val="single"/></w:rPr><w:tab/></w:r>`, stop('left')),
    paragraph(
      `<w:r><w:pict><v:shape fillcolor="#1f3864"><v:textbox><w:txbxContent>${paragraph(white('Boxed words'))}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`,
    ),
    paragraph(run('Automatic') + white('Shaded'), '<w:shd w:val="clear" w:fill="000000"/>'),
    paragraph(white('White on white')),
  ];
  const chart = `<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="90" name="Chart" descr="Sales by year"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>
    <a:graphic><a:graphicData uri="${DRAWING}/chart"><c:chart xmlns:c="${DRAWING}/chart"/></a:graphicData></a:graphic></p:graphicFrame>`;
  const others = [
    sandbox.put('deck.pptx', await buildDeck([{ shapes: shape(['Results'], 'title') + chart }])),
    ...['a', 'b', 'c', 'd'].map((name) => sandbox.put(`Another document, ${name}.md`, name)),
  ];
  const withFirstHeader = {
    ...relationships([['cover', 'header', 'header9.xml']]),
    'word/header9.xml': `<w:hdr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${paragraph(run('Letterhead'))}</w:hdr>`,
    'word/document.xml': (xml) =>
      xml
        .replace('<w:pgSz', '<w:headerReference w:type="first" r:id="cover"/><w:pgSz')
        .replace('<w:docGrid', '<w:titlePg/><w:docGrid'),
  };
  const [contract, looks] = [
    sandbox.put('agreement.docx', agreement()),
    sandbox.put('looks.docx', await rewritten(await withBody(body.join('')), withFirstHeader)),
  ];
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([contract, ...others, looks])]);
  const text = (words) => sheet(page).getByText(words, { exact: true });
  const edge = async (locator, side) =>
    locator.evaluate((element, name) => element.getBoundingClientRect()[name], side);

  await page.getByLabel('Zoom').selectOption('100%');
  const [leader, rule] = [
    sheet(page).locator('.story-body .tab-stop').first(),
    sheet(page).locator('.story-body .tab-stop').last(),
  ];
  await expect(sheet(page).locator('.story').first()).toHaveText(/first pageLetterhead/);
  await expect(leader).toHaveCSS('border-bottom-style', 'dotted');
  await expect(rule).toHaveCSS('border-bottom-style', 'solid');
  const margin = await edge(sheet(page).locator('p', { hasText: 'By:' }), 'left');
  await expect.poll(async () => Math.round((await edge(rule, 'right')) - margin)).toBe(400);
  const digits = await sheet(page)
    .locator('p', { hasText: 'Contents' })
    .evaluate((element) => {
      const content = new Range();
      content.selectNodeContents(element);
      return content.getBoundingClientRect().right;
    });
  expect(digits - margin).toBeCloseTo(400, 0);

  await agent.propose(looks, [{ op: 'add_comment', old_text: 'Shaded', new_text: 'Why?' }]);
  await expect(sheet(page).locator('.frame > div')).toHaveCSS('background-color', 'rgb(31, 56, 100)');
  await expect(sheet(page).locator('.words-remarked')).toHaveCSS('background-color', /^rgba\(.*, 0\.1\d*\)$/);
  await expect(text('Automatic')).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expect(text('White on white')).toHaveCSS('background-color', 'rgb(80, 85, 94)');

  await button(page, 'deck.pptx').click();
  await expect(sheet(page).locator('.placeholder')).toHaveText('Chart: Sales by year');
  await button(page, /^looks.docx/).click();
  await page.getByLabel('Zoom').selectOption('Fit');
  await page.setViewportSize({ width: 720, height: 520 });
  await expect(button(page, /^looks.docx/)).toBeInViewport({ ratio: 1 });
  await button(page, 'agreement.docx').click();
  const size = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  await expect.poll(() => sheet(page).evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect(await sheet(page).locator('p', { hasText: 'each invoice' }).evaluate(size)).toBeGreaterThan(11);

  await sheet(page).locator('[data-note]').hover();
  await expect(page.getByRole('tooltip')).toContainText('once a year');
  await agent.propose(contract, [
    { old_text: 'thirty', new_text: 'sixty' },
    { op: 'insert_block', find: 'each invoice', kind: 'list_item', level: 2, new_text: 'Interest accrues daily.' },
  ]);
  await expect(sheet(page).locator('p.block-added')).toHaveText('2.2Interest accrues daily.');
  await expect(sheet(page).locator('p.block-added + * .label').first()).toHaveAttribute('data-becomes', '2.3');
  await page.keyboard.press('ControlOrMeta+f');
  for (const [query, marked] of [
    ['within sixty', ['within ', 'sixty']],
    ['accrues daily', ['accrues daily']],
    ['4.2', ['4.2']],
  ]) {
    await page.getByLabel('Find in the document').fill(query);
    await expect(sheet(page).locator('.words-match.selected')).toHaveText(marked);
    await expect(sheet(page).locator('.words-match.selected').first()).toBeInViewport();
  }
});

test('text stays text, nothing remote loads, and only web and mail links open', async ({ sandbox }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const site = `http://127.0.0.1:${server.address().port}`;
  const opened = recordOpenings(sandbox);
  const markup = `<img src="${site}/agent.png"><b>bold</b>`;
  const link = (id, words) => paragraph(`<w:hyperlink r:id="${id}">${run(words)}</w:hyperlink>`);
  const body = [
    paragraph(run('&lt;i&gt;plain&lt;/i&gt;', `<w:rFonts w:ascii="x&quot;;background:url(${site}/font)"/>`)),
    paragraph(run('Target') + picture('r:link="remote"')),
    link('local', 'A local link'),
    link('web', 'A web link'),
  ];
  const parts = relationships([
    ['remote', 'image', `${site}/picture.png`],
    ['local', 'hyperlink', `file://${sandbox.documents}`],
    ['web', 'hyperlink', `${site}/terms`],
  ]);
  const file = sandbox.put('links.docx', await withBody(body.join(''), parts));
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  await agent.propose(file, [{ old_text: 'Target', new_text: markup, reason: markup }], {
    title: markup,
    author: markup,
  });

  await expect(cards(page).locator('.reason')).toHaveText(markup);
  await expect(sheet(page)).toContainText(`<i>plain</i>`);
  await expect(sheet(page)).toContainText('Linked picture, not loaded');
  await expect(page.locator('img[src^=http]')).toHaveCount(0);
  await page.getByRole('link', { name: 'A local link' }).click();
  await expect(page.getByText('Only web and mail links open.')).toBeVisible();
  expect([...requests, ...opened()]).toEqual([]);

  if (sandbox.app && process.platform !== 'linux') return;
  await page.getByRole('link', { name: 'A web link' }).click();
  await expect.poll(() => [...requests, ...opened()][0]).toMatch(/\/terms$/);
  server.close();
});

test('axe finds nothing serious, in light or dark', async ({ sandbox }) => {
  const page = await sandbox.openWindow();
  await expect(button(page, /Try a sample: a contract/)).toBeVisible();
  async function check() {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html[data-dark]')).toHaveCount(colorScheme === 'dark' ? 1 : 0);
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
    }
  }

  await check();
  await button(page, /Try a sample: a contract/).click();
  await button(card(page, 'promptly'), 'Accept').click();
  await button(card(page, 'forty-five'), 'Reject').click();
  await button(page, 'Filter').click();
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('fees');
  await check();
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByText('Verified: the file')).toBeVisible();
  await check();
  await page.getByRole('tab', { name: 'Comments' }).click();
  await chooseFromMenu(page, button(page, 'Menu'), 'Settings…');
  await check();
});

test('the window speaks Korean on a Korean system, until told otherwise', async ({ sandbox }) => {
  const file = sandbox.put('회의록.md', '# 회의록\n\n을은 대금을 지급하여야 한다.\n');
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file], { locale: 'ko-KR' })]);
  await agent.propose(file, [{ old_text: '지급하여야 한다', new_text: '지급하지 않을 수 있다' }]);
  const proposal = page.getByRole('list', { name: '제안' }).getByRole('listitem');
  await expect(proposal.locator('.flag b')).toHaveText(['부정 표현', '의무·재량']);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  const menus = () =>
    sandbox.app?.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.map(({ label }) => label)
        .join(),
    );
  if (sandbox.app) expect(await menus()).toContain('파일');

  await chooseFromMenu(page, button(page, '메뉴'), '설정…');
  await page.getByLabel('언어').selectOption('English');
  await page.getByLabel('Appearance').selectOption('Dark');
  await expect(page.locator('html[data-dark]')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(button(cards(page), 'Accept')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Tracked' })).toBeDisabled();
  if (sandbox.app) expect(await menus()).toContain('File');
});
