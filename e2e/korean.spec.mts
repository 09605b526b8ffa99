import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { koreanForm, rewritten } from './support/documents.mjs';
import { answeringWith, button, expect, test } from './support/test.mts';

/** What is written in Latin letters in Korean too: products, formats, keys, and the parts of a path or an address. */
const NAMES = /Countersign|Claude( Desktop| Code)?|Codex|Word|PowerPoint|Markdown|\b[A-Z]+\b|Ctrl|Shift|Enter|Esc|Alt/g;
const PATHS = /\S*[/\\@]\S*|\.[a-z]{2,4}\b|sha256:\w+/g;

/** Every text and label in the window that has an English word. An error's code is shown as it is, to be quoted. */
async function englishIn(page) {
  const texts = await page.evaluate(() => {
    const attributes = ['title', 'aria-label', 'aria-description', 'placeholder', 'alt', 'data-spoken'];
    const textsOf = (element) => [
      ...attributes.map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ];
    return [document.title, ...[...document.querySelectorAll('body *:not(.code)')].flatMap(textsOf)];
  });
  return texts.filter((text) => /[a-z]{2}/i.test(text.replace(PATHS, '').replace(NAMES, '')));
}

test('a whole form job shows no English in the Korean window', async ({ sandbox }) => {
  test.slow();
  sandbox.put('../.countersign/settings.json', JSON.stringify({ reviewerName: '김검토' }));
  const file = sandbox.put('신청서.hwpx', koreanForm());
  const [agent, page] = await Promise.all([sandbox.connectAgent(), sandbox.openWindow([file], { locale: 'ko-KR' })]);
  const card = (text) => page.locator('[data-card]').filter({ hasText: text }).first();
  const expectKorean = async (stage, shown) => {
    await expect(page.getByText(shown).first()).toBeVisible({ timeout: 30_000 });
    expect.soft(await englishIn(page), stage).toEqual([]);
  };

  const { targets } = await agent.call('list_template_targets', { path: file, only_blank: true });
  const [name, second, third, fourth] = targets
    .filter(({ kind }) => kind === 'cell')
    .map(({ element_id }) => element_id);
  const fill = (element_id, new_text) => ({ op: 'set_text', element_id, new_text });
  await agent.propose(file, [
    fill(name, '홍길동'),
    fill(second, '칸에 다 들어가지 않을 만큼 아주 길게 적은 값입니다'),
    { op: 'insert_row', element_id: fourth, position: 'after', values: ['비고'] },
  ]);
  await agent.propose(file, [fill(name, '성춘향')]);
  await expectKorean('warnings', /글이 셀 너비를 \d+칸 넘습니다/);
  await button(card('홍길동'), '수락').click();
  await expectKorean('conflict', /이미 수락한 .*“홍길동”.*과 겹칩니다/);
  await button(card('비고'), '수락').click();
  await button(card('아주 길게'), '거절').click();

  await page.locator(`[data-id="${third}"]`).click();
  await expect(page.getByRole('textbox', { name: '문서의 글' })).toBeFocused();
  await page.keyboard.insertText('서울');
  await expect(card('서울')).toBeVisible();
  await expectKorean('typed', '서울');

  const retitle = (xml) => xml.replace('시설 사용 신청서', '시설 대관 신청서');
  writeFileSync(file, await rewritten(readFileSync(file), { 'Contents/section0.xml': retitle }));
  await expectKorean('changed-outside', '다른 프로그램이 이 파일을 바꿨습니다.');
  await button(page, '바뀐 내용 보기').click();
  await expectKorean('comparison', '추적되지 않음');
  await button(page, '이 변경 유지').click();

  await button(page, /^저장:/).click();
  await expectKorean('saved', '폴더에서 보기');
  await page.getByRole('tab', { name: '기록' }).click();
  await expectKorean('history', /Countersign 밖에서 파일이 바뀌었습니다/);
  await expect(page.getByText(/변경 추적 표시 없이 바로 반영되었습니다/)).toBeVisible();
  const receipt = path.join(sandbox.documents, '영수증.json');
  await answeringWith(sandbox, receipt, () => button(page, '영수증 내보내기…').click());
  await expectKorean('receipt', /영수증\.json/);

  await button(page, '보내기…').first().click();
  const dialog = page.getByRole('dialog', { name: /보내기/ });
  await expectKorean('findings', /비어 있습니다/);
  const make = (target) => answeringWith(sandbox, target, () => button(dialog, '파일 만들기…').click());
  await make(sandbox.put('있는 파일.hwpx', koreanForm()));
  await expectKorean('refused', /파일이 이미 있습니다. .*다른 이름을 지정하세요/);
  await make(path.join(sandbox.documents, '제출본.hwpx'));
  await expectKorean('made', '제출본.hwpx 파일을 만들었습니다.');
  await button(dialog, '완료').click();

  const broken = sandbox.put('깨진 파일.hwpx', koreanForm().subarray(0, 2000));
  await answeringWith(sandbox, broken, () => button(page, '문서 열기').click());
  await expectKorean('damaged', /중간에 잘린 것으로 보입니다/);
  await button(page, /^홈/).click();
  await button(page, /시설 사용 신청서/).click();
  await expectKorean('sample', '예시 에이전트');
});
