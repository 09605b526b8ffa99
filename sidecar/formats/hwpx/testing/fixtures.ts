import { opened } from '../../testing/edit';
import type { OpenedFile } from '../../format';
import { Archive } from '../../zip/archive';
import { rewriteArchive } from '../../zip/rewrite';
import { buildHwpx, type NewBlock } from '../build';
import { pageSetupRun, sectionPart } from '../build/blank';
import { fieldMarkup, linesMarkup, memoParameters, paragraphMarkup, runMarkup } from '../write/markup';

export const SECTION = 'Contents/section0.xml';
export const HEADER = 'Contents/header.xml';

const PLAIN = { paraPr: '0', style: '0', charPr: '0' };
export const LINE_CACHE =
  '<hp:linesegarray><hp:lineseg textpos="0" vertpos="0" vertsize="1000" textheight="1000" baseline="850" spacing="600" horzpos="0" horzsize="42520" flags="393216"/></hp:linesegarray>';

/** The text formatting that every fixture has beside the plain one, 0. */
export const BOLD = '1';

export const run = (content: string, charPr = '0') => runMarkup(charPr, content);
export const t = (text: string) => `<hp:t>${text}</hp:t>`;

/** A paragraph as Hancom saves it, with a line cache. Bare text becomes a run. */
export function p(...content: string[]): string {
  const runs = content.map((each) => (each.startsWith('<hp:run') ? each : run(t(each))));
  return paragraphMarkup(PLAIN, runs.join('')).replace(/<\/hp:p>$/, `${LINE_CACHE}</hp:p>`);
}

export const list = (paragraphs: string) => `<hp:subList id="" vertAlign="TOP">${paragraphs}</hp:subList>`;
export const control = (name: string, content: string, attributes = '') =>
  `<hp:ctrl><hp:${name}${attributes}>${content}</hp:${name}></hp:ctrl>`;

/** Marks for the change `id`: 1 is an insertion and 2 a deletion, both by 김검토. */
export function tracked(kind: 'insert' | 'delete', text: string, id = kind === 'insert' ? 1 : 2, paraend = 0): string {
  const ids = `Id="${id}" TcId="${kind === 'insert' ? 1 : 2}"`;
  return `<hp:${kind}Begin ${ids}/>${text}<hp:${kind}End ${ids} paraend="${paraend}"/>`;
}

export function memo(number: number, text: string, on: string): string {
  const parameters = memoParameters(number, '김검토', '2024-01-02T03:04:05Z');
  const content = { zOrder: number, paragraphs: linesMarkup(PLAIN, text) };
  const { begin, end } = fieldMarkup({ id: 500 + number, type: 'MEMO', parameters, memo: content });
  return run(begin + t(on) + end);
}

export function note(number: number, text: string): string {
  const shown = control(
    'autoNum',
    '<hp:autoNumFormat type="DIGIT" suffixChar=")"/>',
    ` num="${number}" numType="FOOTNOTE"`,
  );
  return control('footNote', list(p(run(shown + t(` ${text}`)))), ` number="${number}" instId="${700 + number}"`);
}

const TRACKING_LISTS =
  '<hh:trackChanges itemCnt="2"><hh:trackChange type="Insert" date="2024-01-02T03:04:00Z" authorID="1" hide="0" id="1"/>' +
  '<hh:trackChange type="Delete" date="2024-01-02T03:04:00Z" authorID="1" hide="0" id="2"/></hh:trackChanges>' +
  '<hh:trackChangeAuthors itemCnt="1"><hh:trackChangeAuthor name="김검토" mark="1" id="0"/></hh:trackChangeAuthors>';

export function withParts(bytes: Buffer, parts: Record<string, string | null | ((text: string) => string)>): Buffer {
  const archive = new Archive(bytes);
  const changes = Object.entries(parts).map(([name, change]) => {
    const text = typeof change === 'function' ? change(archive.text(name)) : change;
    return [name, text === null ? null : Buffer.from(text)] as const;
  });
  return rewriteArchive(archive, new Map(changes));
}

/** A file of these paragraphs, followed by the blocks. All have line caches, and the file has a thumbnail. */
export async function hwpxBytes(paragraphs: string, blocks: NewBlock[] = []): Promise<Buffer> {
  const bold: NewBlock = { type: 'paragraph', runs: [{ text: 'bold', bold: true }] };
  const built = await buildHwpx({ blocks: [bold, ...blocks] });
  const rest = /<\/hp:p>(.*)<\/hs:sec>/s
    .exec(new Archive(built).text(SECTION))![1]
    .replaceAll('</hp:p>', `${LINE_CACHE}</hp:p>`);
  const body = paragraphs + rest;
  return withParts(built, {
    [SECTION]: sectionPart(body.replace('>', () => `>${pageSetupRun('1')}`)),
    [HEADER]: (text) => (body.includes('TcId') ? text.replace('</hh:refList>', `${TRACKING_LISTS}$&`) : text),
    'Preview/PrvImage.png': 'thumbnail',
  });
}

export async function hwpxOf(paragraphs: string, blocks: NewBlock[] = []): Promise<OpenedFile> {
  return opened(await hwpxBytes(paragraphs, blocks), 'test.hwpx');
}

export const cell = (text: string, more = {}) => ({ runs: [{ text }], ...more });

/** A tall cell on the left, a wide one on top, and a table inside a cell. */
export const MERGED_TABLE: NewBlock = {
  type: 'table',
  rows: [
    [cell('tall', { rowSpan: 3 }), cell('wide', { span: 2 })],
    [cell('b2'), cell('c2')],
    [
      cell('b3'),
      {
        blocks: [
          {
            type: 'table',
            rows: [
              [cell('in1'), cell('in2')],
              [cell(''), cell('in4')],
            ],
          },
        ],
      },
    ],
    [cell('a4'), cell(''), cell('c4')],
  ],
};

export const PICTURE: NewBlock = {
  type: 'paragraph',
  runs: [{ text: 'logo ' }, { image: { bytes: Buffer.from('png'), type: 'png', width: 40, height: 20 } }],
};

export const CLICK_HERE: NewBlock = {
  type: 'paragraph',
  runs: [{ text: '담당: ' }, { clickHere: { name: '담당자', prompt: '이름' } }, { text: ' 끝' }],
};

export const CHECK_BOX = '<hp:checkBtn caption="동의" value="UNCHECKED" name="CheckBox1"/>';

/** Something of every kind that the reader knows. */
export function everything(): Promise<Buffer> {
  const paragraphs = [
    p(run(control('header', list(p('머리말 글')), ' id="1" applyPageType="BOTH"')), '첫 문단의 글'),
    p(
      '보통 글과 ',
      run(t('굵은 글'), BOLD),
      '<hp:tab width="4000" leader="0" type="1"/>탭 뒤<hp:lineBreak/>다음 줄 😀',
    ),
    p(`그대로 ${tracked('delete', '지운 말 ')}${tracked('insert', '넣은 두 말')} 끝`),
    p('각주가 ', run(control('footNote', list(p('각주의 글')), ' number="1"') + t(' 달린 글'))),
    p('메모가 ', memo(1, '확인할 것', '달린 곳'), run(control('bookmark', '', ' name="표시"'))),
    p(run(`<hp:rect id="7"><hp:drawText>${list(p('글상자의 글') + p('둘째 줄'))}</hp:drawText></hp:rect>`)),
    p(run(CHECK_BOX), ' 성명 :        (인) [  ] 예 [  ] 아니오'),
    p(),
  ];
  const item = (text: string): NewBlock => ({ type: 'paragraph', runs: [{ text }], list: { ordered: true, level: 0 } });
  const heading: NewBlock = { type: 'paragraph', heading: 1, runs: [{ text: '제목' }] };
  const link: NewBlock = {
    type: 'paragraph',
    runs: [{ text: '누리집', link: 'https://example.com/' }, { text: ' 참고' }],
  };
  return hwpxBytes(paragraphs.join(''), [heading, item('하나'), item('둘'), MERGED_TABLE, PICTURE, CLICK_HERE, link]);
}
