import { expect, it } from 'vitest';
import { placesOf } from '../../model/document/places';
import {
  BOLD,
  cell,
  control,
  hwpxBytes,
  list,
  memo,
  PICTURE,
  p,
  run,
  SECTION,
  t,
  withParts,
} from '../hwpx/testing/fixtures';
import { opened, textsOf } from '../testing/edit';
import { intoHwpx } from './into-hwpx';

const MARKDOWN = `# 돌봄 계획

## 개요

### 배경

- 가구가 **늘어**[^1] 시급함
  - 절반이 남성
- [누리집](https://example.com/) 참고

## 예산

[^1]: 통계청
`;

async function filled(template: Buffer) {
  const { bytes } = await intoHwpx(await opened(MARKDOWN, 'a.md'), await opened(template, 'a.hwtx'), {});
  return opened(bytes, 'a.hwpx');
}

it("writes Markdown in a template's bands and markers, and keeps its header but none of its words or pictures", async () => {
  const lines = p(run(control('header', list(p('머리말')))), memo(1, '옛 메모', '옛 표지'));
  const samples = ['□ 옛 소제목', ' ○ 옛 항목', '   - 옛 세부'].map((text, index) => ({
    type: 'paragraph',
    runs: [{ text, bold: index === 0 }],
  }));
  const band = { type: 'table', rows: [[cell('Ⅰ'), cell('옛 장')]] };
  const file = await filled(await hwpxBytes(lines, [band, ...samples, PICTURE]));
  expect(textsOf(file)).toEqual([
    '돌봄 계획',
    '\ufffc',
    'Ⅰ',
    '개요',
    '□ 배경',
    ' ○ 가구가 늘어\ufffc 시급함',
    '\ufffc 통계청',
    '   - 절반이 남성',
    ' ○ 누리집 참고',
    '\ufffc',
    'Ⅱ',
    '예산',
    '머리말',
  ]);
  expect(file.parts.text(SECTION)).toContain(run(t('□ 배경'), BOLD));
  expect(file.parts.text(SECTION)).not.toContain('옛');
  expect(file.parts.names().join() + file.parts.text('Contents/content.hpf')).not.toContain('BinData');
});

it('keeps only the longest section, and makes headings where the template shows none', async () => {
  const long = (await opened(await hwpxBytes(p('하나') + p('둘')), 'a.hwpx')).parts.text(SECTION);
  const listed = '<opf:item id="section1" href="Contents/section1.xml"/></opf:manifest>';
  const template = withParts(await hwpxBytes(p('표지')), {
    'Contents/section1.xml': long,
    'Contents/content.hpf': (text) =>
      text.replace('</opf:manifest>', listed).replace('</opf:spine>', '<opf:itemref idref="section1"/>$&'),
  });
  const file = await filled(template);
  expect(textsOf(file).join()).not.toMatch(/표지|하나/);
  expect(file.parts.names().join() + file.parts.text('Contents/content.hpf')).not.toContain('section1');
  expect(placesOf(file.document).paragraphs.flatMap(({ node }) => node.style.look.headingLevel ?? [])).toEqual([
    1, 2, 1,
  ]);
});
