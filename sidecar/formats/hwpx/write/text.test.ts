import { describe, expect, it } from 'vitest';
import { listComments } from '../../../model/document/comments';
import { placesOf } from '../../../model/document/places';
import { listRevisions } from '../../../model/revisions/list';
import { textOf } from '../../../model/document/text';
import { opened, saved, textsOf } from '../../testing/edit';
import {
  BOLD,
  CHECK_BOX,
  CLICK_HERE,
  HEADER,
  hwpxBytes,
  hwpxOf,
  memo,
  p,
  run,
  SECTION,
  t,
  tracked,
  withParts,
} from '../testing/fixtures';

const replace = (old_text, new_text) => ({ op: 'replace_text', old_text, new_text });
const markupOf = (file) => placesOf(file.document).paragraphs.map(({ node }) => textOf(node, 'markup'));

describe('writing text', () => {
  it('drops the line cache of the edited paragraph, and of no other', async () => {
    const { file } = await saved(await hwpxOf(p('하나') + p('둘 셋') + p('넷')), [replace('셋', '다섯')]);
    const paragraphs = file.parts.text(SECTION).split('</hp:p>').slice(0, 3);
    expect(paragraphs.map((each) => each.includes('linesegarray'))).toEqual([true, false, true]);
    expect(paragraphs[1]).toContain(run(t('둘 다섯')));
  });

  it('writes tabs, line breaks and fixed spaces as elements, and escapes the rest', async () => {
    const edit = { op: 'set_text', in: '글', new_text: 'A&B\t<C>\nD\u00a0E' };
    const { file } = await saved(await hwpxOf(p('글')), [edit]);
    expect(file.parts.text(SECTION)).toMatch(
      /<hp:t>A&amp;B<hp:tab [^>]*\/>&lt;C&gt;<hp:lineBreak\/>D<hp:nbSpace\/>E<\/hp:t>/,
    );
  });

  it('leaves the other runs of a paragraph as they were', async () => {
    const { file } = await saved(await hwpxOf(p('보통 말 ', run(t('굵은 말'), BOLD))), [replace('보통', '평범한')]);
    expect(file.parts.text(SECTION)).toContain(run(t('평범한 말 ')) + run(t('굵은 말'), BOLD));
  });

  it('keeps the prefixes of a file that has others', async () => {
    const rename = (text) => text.replace(/\bhp(?=[:=])/g, 'para').replace(/\bhh(?=[:=])/g, 'head');
    const bytes = withParts(await hwpxBytes(p('하나 둘')), { [SECTION]: rename, [HEADER]: rename });
    const { file } = await saved(await opened(bytes, 'a.hwpx'), [replace('둘', '셋\t넷')], 'tracked');
    expect(markupOf(file)).toEqual(['하나 [-둘-]{+셋\t넷+}']);
  });

  it('rewrites the preview text and drops the thumbnail', async () => {
    const { file } = await saved(await hwpxOf(p('비밀 금액')), [replace('비밀', '공개')]);
    expect(file.parts.text('Preview/PrvText.txt')).toBe('공개 금액\r\n');
    expect(file.parts.names()).not.toContain('Preview/PrvImage.png');
  });

  it('says when the old words stay in the title', async () => {
    const bytes = withParts(await hwpxBytes(p('비밀 계획')), {
      'Contents/content.hpf': (text) => text.replace('<opf:title>', '$&비밀 계획'),
    });
    const { warnings } = await saved(await opened(bytes, 'a.hwpx'), [replace('비밀', '공개')]);
    expect(warnings).toEqual([expect.stringContaining('title')]);
  });

  it('formats through a new header entry, and reuses one that fits', async () => {
    const before = await hwpxOf(p('하나 둘 셋'));
    const bold = await saved(before, [{ op: 'format', old_text: '하나', format: { bold: true } }]);
    expect(bold.file.parts.text(HEADER)).toBe(before.parts.text(HEADER));
    expect(bold.file.parts.text(SECTION)).toContain(run(t('하나'), BOLD));

    const { file } = await saved(bold.file, [{ op: 'format', old_text: '하나', format: { italic: true } }]);
    expect(file.parts.text(HEADER)).toMatch(
      /<hh:charProperties itemCnt="3">.*id="2".*<hh:italic\/><hh:bold\/><hh:underline/,
    );
  });

  it('sets an indent in both units that the header keeps it in', async () => {
    const { file } = await saved(await hwpxOf(p('글')), [{ op: 'format', in: '글', format: { left_indent_pt: 12 } }]);
    expect(file.parts.text(HEADER)).toMatch(/<hp:case.*<hc:left value="1200".*<hp:default>.*<hc:left value="2400"/);
  });
});

describe('fields', () => {
  const fill = async (new_text, mode?) =>
    saved(await hwpxOf('', [CLICK_HERE]), [{ op: 'set_text', element_id: 'p1.f1', new_text }], mode);

  it.each(['direct', 'tracked'])('fills a click-here field as Hancom does, in a %s save', async (mode) => {
    const { file } = await fill('홍길동', mode);
    expect(file.parts.text(SECTION)).toMatch(
      /dirty="1".*Direction">이름<.*<\/hp:fieldBegin><\/hp:ctrl><hp:t>홍길동<\/hp:t>/,
    );
    expect(textsOf(file)).toEqual(['담당: 홍길동 끝']);
  });

  it('keeps a value that equals the prompt', async () => {
    const { file } = await fill('이름');
    expect(file.parts.text(SECTION)).toMatch(/dirty="1".*<\/hp:fieldBegin><\/hp:ctrl><hp:t>이름<\/hp:t>/);
  });

  it('marks an empty field as filled', async () => {
    const bytes = withParts(await hwpxBytes('', [CLICK_HERE]), { [SECTION]: (text) => text.replace(t('이름'), '') });
    const { file } = await saved(await opened(bytes, 'a.hwpx'), [
      { op: 'set_text', element_id: 'p1.f1', new_text: '값' },
    ]);
    expect(file.parts.text(SECTION)).toMatch(/<hp:fieldBegin [^>]*dirty="1"/);
  });

  it('ticks a native check box', async () => {
    const { file } = await saved(await hwpxOf(p(run(CHECK_BOX))), [
      { op: 'set_checked', element_id: 'p1.f1', checked: true },
    ]);
    expect(file.parts.text(SECTION)).toContain('value="CHECKED"');
  });
});

describe('memos', () => {
  it('numbers a new memo after the others, with a zorder', async () => {
    const before = await hwpxOf(p('앞 글') + p(memo(1, '옛 메모', '뒤 글')));
    const { file } = await saved(before, [{ op: 'add_comment', old_text: '앞', new_text: '새 메모\n둘째 줄' }]);
    expect(listComments(file.document)).toMatchObject([
      { id: 'm2', text: '새 메모\n둘째 줄', quote: '앞' },
      { id: 'm1', text: '옛 메모' },
    ]);
    expect(file.parts.text(SECTION)).toMatch(/type="MEMO"[^>]* zorder="2"/);
  });

  it('declares replies missing', async () => {
    const reply = { op: 'reply_comment', element_id: 'm1', new_text: '예' };
    await expect(saved(await hwpxOf(p(memo(1, '메모', '글'))), [reply])).rejects.toMatchObject({
      code: 'not_editable',
    });
  });
});

describe('tracked changes', () => {
  const revised = () => hwpxOf(p(`앞 ${tracked('delete', '옛말')} 가운데 ${tracked('insert', '하나 둘 셋')}`));

  it('writes the marks and both header lists into a file that has none', async () => {
    const { file } = await saved(await hwpxOf(p('하나 둘')), [replace('둘', '셋')], 'tracked');
    expect(file.parts.text(SECTION)).toContain(
      '<hp:t>하나 <hp:deleteBegin Id="1" TcId="1"/>둘<hp:deleteEnd Id="1" TcId="1" paraend="0"/>' +
        '<hp:insertBegin Id="2" TcId="2"/>셋<hp:insertEnd Id="2" TcId="2" paraend="0"/></hp:t>',
    );
    expect(file.parts.text(HEADER)).toMatch(
      /<\/hh:styles><hh:trackChanges itemCnt="2">.*<hh:trackChangeAuthors itemCnt="1"><hh:trackChangeAuthor name="Test" mark="1" id="1"\/>/,
    );
  });

  it('keeps deleted text deleted through a direct save', async () => {
    const { file } = await saved(await revised(), [replace('가운데', '중간')]);
    expect(markupOf(file)).toEqual(['앞 [-옛말-] 중간 {+하나 둘 셋+}']);
  });

  it('does not credit our words to the author of the insertion around them', async () => {
    const { file } = await saved(await revised(), [replace('둘', '둘 반')], 'tracked');
    const insertions = listRevisions(file.document).filter(({ newText }) => newText);
    expect(insertions.map(({ author, newText }) => [author, newText.trim()])).toContainEqual(['Test', '반']);
    expect(
      insertions
        .filter(({ author }) => author === '김검토')
        .map(({ newText }) => newText)
        .join(''),
    ).toBe('하나 둘 셋');
  });

  it.each([
    ['accept_revision', '앞  가운데 하나 둘 셋'],
    ['reject_revision', '앞 옛말 가운데 '],
  ])('%s leaves no mark', async (op, text) => {
    const before = await revised();
    const { file } = await saved(
      before,
      listRevisions(before.document).map(({ id }) => ({ op, element_id: id })),
      'tracked',
    );
    expect(textsOf(file)).toEqual([text]);
    expect(file.parts.text(SECTION)).not.toContain('TcId');
  });

  it('keeps a change that takes in a paragraph end, and joins paragraphs by it', async () => {
    const before = await hwpxOf(p(`앞 ${tracked('delete', '끝', 2, 1)}`) + p('뒤'));
    const { file } = await saved(before, [replace('앞', '처음')]);
    expect(file.parts.text(SECTION)).toContain('paraend="1"');
    const [{ id }] = listRevisions(file.document);
    expect(markupOf((await saved(file, [{ op: 'accept_revision', element_id: id }])).file)).toEqual(['처음 뒤']);
    expect(markupOf((await saved(file, [{ op: 'reject_revision', element_id: id }])).file)).toEqual(['처음 끝', '뒤']);
  });

  it("takes out words of one's own pending insertion", async () => {
    const first = await saved(await hwpxOf(p('하나 둘')), [replace('둘', '둘 셋 넷')], 'tracked');
    const { file } = await saved(first.file, [replace('셋 넷', '셋')], 'tracked');
    expect(markupOf(file)).toEqual(['하나 둘{+ 셋+}']);
  });
});
