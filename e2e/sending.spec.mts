import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { HwpDocument, initSync } from '@rhwp/core';
import { expectAccessible } from './support/axe.mts';
import { agreement, partOf } from './support/documents.mjs';
import { answeringWith, button, card, expect, saveButton, test } from './support/test.mts';

// Playwright loads the sidecar's sources as CommonJS.
const require = createRequire(import.meta.url);
const { hwpxBytes, memo, p } = require('../sidecar/formats/hwpx/testing/fixtures.ts');

const SLOW = { timeout: 60_000 };

test('Send shows what would leak, and makes a clean copy, picked comments and a redline', async ({ sandbox }) => {
  sandbox.env.COUNTERSIGN_LIBREOFFICE = path.join(sandbox.scratch, 'absent');
  const file = sandbox.put('Agreement.docx', agreement());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file])]);
  const edit = { old_text: 'In the event that', new_text: 'If', comment: 'Plainer words', reason: 'Our secret reason' };
  await agent.propose(file, [edit]);
  await button(card(page, 'In the event that'), 'Accept').click();
  const dialog = page.getByRole('dialog', { name: 'Send Agreement.docx' });
  await button(page, 'Send…').click();
  await expect(dialog).toContainText('will lack 1 change that you have not saved yet');
  await button(dialog, 'Cancel').click();
  await saveButton(page).click();
  await expect(button(page, 'Send…')).toHaveCount(2);
  const saved = readFileSync(file);

  await button(page, 'Send…').last().click();
  await expect(dialog.getByRole('region', { name: /^Comments by/ })).toHaveCount(2);
  await expect(dialog.getByRole('region', { name: 'Tracked changes' }).getByRole('listitem')).toHaveCount(2);
  await expect(dialog.getByRole('region', { name: 'Names and properties' })).toContainText('properties name');
  const make = async (name) => {
    const made = path.join(sandbox.documents, name);
    await answeringWith(sandbox, made, () => button(dialog, 'Make the file…').click());
    return made;
  };

  const clean = await make('Clean.docx');
  await expect(dialog).toContainText('Made Clean.docx. A search of it found none of what was removed.');
  expect(await partOf(clean)).not.toMatch(/In the event that|<w:(ins|del|comment\w+) /);

  await dialog.getByRole('radio', { name: /^Redline/ }).check();
  await dialog.getByRole('checkbox', { name: /Plainer words/ }).check();
  await expect(dialog.getByLabel('Earlier version', { exact: true })).toHaveValue(/^Before save 1/);
  await expectAccessible(page, 'dialog');
  await make('Clean.docx');
  await expect(dialog.getByRole('alert')).toContainText('exists already');
  const redline = await make('Redline.docx');
  await expect(dialog).toContainText('Made Redline.docx.');
  expect(await partOf(redline)).toMatch(/<w:delText[^>]*>In the event that/);
  expect((await partOf(redline, 'word/comments.xml')).match(/<w:comment |Plainer words/g)).toEqual([
    '<w:comment ',
    'Plainer words',
  ]);

  await dialog.getByRole('radio', { name: /^List of changes/ }).check();
  const list = await make('List.docx');
  await expect(dialog).toContainText('Made List.docx.');
  expect(await partOf(list)).toContain('Plainer words');
  expect(await partOf(list)).not.toContain('secret reason');

  await dialog.getByRole('radio', { name: /^PDF/ }).check();
  const pdf = await make('Agreement.pdf');
  await expect(dialog.getByRole('alert')).toContainText('need LibreOffice');
  await expect(button(dialog, 'Open in Word')).toBeVisible();
  expect(existsSync(pdf)).toBe(false);
  expect(readFileSync(file).equals(saved)).toBe(true);
});

test('a review that began on a .hwp goes back to one, and Pages reaches the last page', async ({ sandbox }) => {
  test.slow();
  initSync({ module: readFileSync(require.resolve('@rhwp/core/rhwp_bg.wasm')) });
  const more = p('붙임').replace('pageBreak="0"', 'pageBreak="1"').repeat(11);
  const hwpx = await hwpxBytes(p('장소는 대강당 입니다') + p(memo(1, '확인 바람', '비고')) + more);
  const file = sandbox.put('신청서.hwp', Buffer.from(new HwpDocument(hwpx).exportHwp()));
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file], { locale: 'ko-KR' })]);
  await agent.propose(file, [{ old_text: '대강당', new_text: '체육관' }]);
  await button(page, '수락').first().click(SLOW);
  await page.keyboard.press('ControlOrMeta+s');

  await button(page, '.hwp로 만들기…').click(SLOW);
  const dialog = page.getByRole('dialog', { name: '신청서.hwpx 보내기' });
  await expect(dialog).toContainText('빠진 내용은 찾지 못했습니다', SLOW);
  const made = path.join(sandbox.documents, '제출본.hwp');
  await answeringWith(sandbox, made, () => button(dialog, '파일 만들기…').click());
  await expect(dialog).toContainText('제출본.hwp 파일을 만들었습니다', SLOW);
  expect(await agent.read(made)).toContain('장소는 체육관 입니다');
  await button(dialog, '완료').click();

  await button(page, '쪽 보기').click();
  await button(page, '뒤쪽').click(SLOW);
  await expect(page.getByRole('img', { name: '12쪽, 변경 후' })).toBeVisible(SLOW);
});
