import { describe, expect, it } from 'vitest';
import { listComments } from '../../../model/document/comments';
import { labelsOf } from '../../../model/numbering/labels';
import { placesOf, storiesOf } from '../../../model/document/places';
import { listRevisions } from '../../../model/revisions/list';
import { textOf } from '../../../model/document/text';
import { sha256 } from '../../hash';
import { opened, textsOf } from '../../testing/edit';
import { pageSetupRun, sectionPart } from '../build/blank';
import {
  everything,
  HEADER,
  hwpxBytes,
  hwpxOf,
  LINE_CACHE,
  MERGED_TABLE,
  p,
  run,
  SECTION,
  withParts,
} from '../testing/fixtures';

describe('reading HWPX', () => {
  it('keeps each story apart, and a memo out of the text', async () => {
    const file = await opened(await everything(), 'a.hwpx');
    expect(textsOf(file).slice(0, 9)).toEqual([
      '첫 문단의 글',
      '보통 글과 굵은 글\t탭 뒤\n다음 줄 😀',
      '그대로 넣은 두 말 끝',
      '각주가 \ufffc 달린 글',
      '각주의 글',
      '메모가 달린 곳',
      '\ufffc',
      '글상자의 글',
      '둘째 줄',
    ]);
    expect(storiesOf(file.document).map(({ name }) => name)).toEqual(['body', 'header1', 'footnotes']);
    expect(listComments(file.document)).toMatchObject([{ author: '김검토', text: '확인할 것', quote: '달린 곳' }]);
    expect([...labelsOf(file.document).values()]).toEqual(['1.', '1.', '2.']);
    expect(file.parts.names().flatMap((name) => file.faults(name))).toEqual([]);
  });

  it('finds the author of a tracked change by position, whatever the id says', async () => {
    const { document } = await opened(await everything(), 'a.hwpx');
    expect(listRevisions(document)).toMatchObject([{ author: '김검토', oldText: '지운 말 ', newText: '넣은 두 말' }]);
    expect(textOf(placesOf(document).paragraphs[2].node, 'original')).toBe('그대로 지운 말  끝');
  });

  it('gives a merged cell a covered cell in each later row', async () => {
    const [, table] = placesOf((await hwpxOf('', [MERGED_TABLE])).document).all;
    const shape = table.node.rows.map(({ cells }) =>
      cells.map((c) => `${c.covered ? '^' : ''}${c.column}+${c.span}`).join(' '),
    );
    expect(shape).toEqual(['0+1 1+2', '^0+1 1+1 2+1', '^0+1 1+1 2+1', '0+1 1+1 2+1']);
  });

  it('takes the order of sections from the spine, and passes over scripts in it', async () => {
    const items =
      '<opf:item id="s1" href="Contents/section1.xml"/><opf:item id="js" href="Scripts/sourceScripts"/></opf:manifest>';
    const bytes = withParts(await hwpxBytes(p('뒤')), {
      'Contents/section1.xml': sectionPart(p(pageSetupRun('1'), '앞')),
      'Scripts/sourceScripts': 'function OnDocument_Open() {}',
      'Contents/content.hpf': (text) =>
        text
          .replace('</opf:manifest>', items)
          .replace('<opf:spine>', '$&<opf:itemref idref="s1"/><opf:itemref idref="js"/>'),
    });
    const file = await opened(bytes, 'a.hwtx');
    expect(textsOf(file)).toEqual(['앞', '뒤']);
    expect(file.document.unmodeled).toEqual({ 'script parts (never run)': 1 });
  });

  it('opens a package without its lists of parts', async () => {
    const bytes = withParts(await hwpxBytes(p('글')), { 'Contents/content.hpf': null, 'META-INF/container.xml': null });
    expect(textsOf(await opened(bytes, 'a.zip'))).toEqual(['글']);
  });

  it('reads one branch of a switch, and lists what it cannot show', async () => {
    const chart =
      '<hp:switch><hp:case><hp:chart id="1"/></hp:case><hp:default><hp:ole id="1"/></hp:default></hp:switch>';
    const file = await hwpxOf(p(run(`${chart}<hp:equation id="2"><hp:script>a over b</hp:script></hp:equation>`)));
    expect(textsOf(file)).toEqual(['\ufffc\ufffc']);
    expect(file.document.unmodeled).toEqual({ charts: 1, equations: 1 });
  });

  it.each([
    ['a password', { 'META-INF/manifest.xml': '<m><encryption-data/></m>' }, 'protected_document', /password/],
    ['a missing section', { [SECTION]: null }, 'damaged_document', /section0\.xml/],
    ['a missing header', { [HEADER]: null }, 'damaged_document', /header\.xml/],
    [
      'a header without formatting',
      { [HEADER]: (text) => text.replace(/<hh:refList>.*<\/hh:refList>/, '') },
      'damaged_document',
      /charProperties/,
    ],
    [
      'a broken line cache',
      { [SECTION]: (text) => text.replace('vertpos=', 'textpos=') },
      'damaged_document',
      /repeated attribute/,
    ],
    ['a section cut short', { [SECTION]: (text) => text.slice(0, -30) }, 'damaged_document', /well-formed/],
  ])('names %s', async (_, parts, code, message) => {
    const bytes = withParts(await hwpxBytes(p('글')), parts);
    await expect(opened(bytes, 'a.hwpx')).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it('reports a broken grid as a fault, and still reads its text', async () => {
    const bytes = withParts(await hwpxBytes('', [MERGED_TABLE]), {
      [SECTION]: (text) => text.replace('colSpan="2"', 'colSpan="2000000000"'),
    });
    const file = await opened(bytes, 'a.hwpx');
    expect(file.faults(SECTION)).toEqual(['a table whose cells do not tile its grid']);
    expect(textsOf(file)).toContain('wide');
  });
});

describe('hwpx-canon/1', () => {
  const partsOf = async (bytes) => {
    const file = await opened(bytes, 'a.hwpx');
    return (await file.format.manifest(file.raw)).parts;
  };

  it('is the same after a save that only lays the pages out again', async () => {
    const bytes = await hwpxBytes(p('글'));
    const resaved = withParts(bytes, {
      [SECTION]: (text) => text.replace('vertpos="0"', 'vertpos="1600"'),
      'Contents/content.hpf': (text) =>
        text.replace('</opf:metadata>', '<opf:meta name="ModifiedDate" content="text">2026</opf:meta>$&'),
      'settings.xml': (text) => text.replace('pos="0"', 'pos="9"'),
      'Preview/PrvImage.png': null,
    });
    expect(await partsOf(resaved)).toEqual(await partsOf(bytes));
  });

  it('takes every line cache out of a long section', async () => {
    const bytes = await hwpxBytes(p('글').repeat(2000));
    const section = (await opened(bytes, 'a.hwpx')).parts.text(SECTION);
    const plain = section.slice(section.indexOf('<hs:sec')).replaceAll(LINE_CACHE, '');
    expect((await partsOf(bytes))[SECTION]).toBe(sha256(plain));
  });

  it.each([
    ['a word', (text) => text.replace('글', '말')],
    ['text hidden in a line cache', (text) => text.replace('</hp:linesegarray>', '<hp:t>말</hp:t>$&')],
  ])('changes with %s', async (_, change) => {
    const bytes = await hwpxBytes(p('글'));
    expect(await partsOf(withParts(bytes, { [SECTION]: change }))).not.toEqual(await partsOf(bytes));
  });
});
