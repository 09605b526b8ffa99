import type { Draw } from '../../testing/random-edits';
import * as w from '.';

const WORDS = ['Pay ', 'within ', 'thirty (30) ', 'days', ', ', '“Term” ', 'R&D ', '계약 ', '😀', '____ ', '☐ yes '];
const RUN_PROPERTIES = [
  '',
  '',
  '<w:b/>',
  '<w:rFonts w:ascii="Arial"/><w:i/><w:color w:val="FF0000" w:themeColor="accent1"/>',
  '<w:u w:val="double"/>',
];
const PARAGRAPH_PROPERTIES = [
  '',
  '',
  '<w:jc w:val="center"/>',
  '<w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr>',
  '<w:outlineLvl w:val="0"/>',
];

/** A small document with the constructs that trip editing tools. With `isNegotiated` it has tracked changes. */
export function randomDocx(draw: Draw, isNegotiated: boolean): Promise<Buffer> {
  const pick = <T>(choices: readonly T[]): T => choices[draw(choices.length)]!;
  const some = (most: number, make: () => string): string[] => Array.from({ length: 1 + draw(most) }, make);
  const sometimes = (markup: () => string): string => (isNegotiated && draw(5) === 0 ? markup() : '');
  const changed = (name: string, old: string): string =>
    sometimes(() => `<w:${name}Change ${w.by()}><w:${name}>${old}</w:${name}></w:${name}Change>`);
  const notes: string[] = [];
  const comments: string[] = [];

  const text = (): string =>
    w.run(some(3, () => pick(WORDS)).join(''), pick(RUN_PROPERTIES) + changed('rPr', '<w:caps/>'));
  const simple = (): string => sometimes(() => pick([w.ins, w.del])(text())) || text();
  const inline = (): string =>
    pick([
      simple,
      simple,
      simple,
      () => w.link(simple()),
      () => w.field('REF _Ref1', text()),
      () => `<w:fldSimple w:instr="PAGE">${text()}</w:fldSimple>`,
      () => w.bookmark(simple()),
      () => w.control(pick(['', '<w:showingPlcHdr/>']), simple()),
      () => w.noteMark(notes.push(w.note(notes.length + 1, ' A note.'))),
      () => w.commented(comments.push(w.comment(comments.length + 1, 'A comment')), simple()),
      () => w.image(),
      () => (draw(2) === 0 ? w.textBox(['In a box', 'Second line']) : '<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t></w:r>'),
    ])();
  const paragraph = (end = ''): string => {
    const properties =
      pick(PARAGRAPH_PROPERTIES) +
      sometimes(() => w.mark(pick(['ins', 'del']))) +
      end +
      changed('pPr', '<w:keepNext/>');
    return w.styled(properties, ...(draw(6) === 0 ? [] : some(4, inline)));
  };
  /** Whole paragraphs, tracked with the mark after them or with the one before. */
  const trackedParagraphs = (kind: 'ins' | 'del'): string => {
    const line = (end: string, content: string): string => w.styled(pick(PARAGRAPH_PROPERTIES) + end, content);
    const tracked = kind === 'ins' ? w.ins : w.del;
    const whole = some(2, () => line(w.mark(kind), tracked(text()))).join('');
    return pick([whole, line(w.mark(kind), text()) + pick([whole, '']) + line('', tracked(text()))]);
  };
  const cell = (properties = ''): string => w.cell(properties, ...some(2, () => paragraph()));
  const table = (): string => {
    const plain = (): string =>
      w.row(
        sometimes(() => `<w:${pick(['ins', 'del'])} ${w.by()}/>`),
        cell(),
        cell('<w:tcW w:w="2000" w:type="dxa"/>'),
      );
    const merged = (): string =>
      w.row('', cell('<w:vMerge w:val="restart"/>'), cell()) + w.row('', w.cell('<w:vMerge/>', ''), cell());
    return w.table(
      2,
      ...some(2, () => pick([plain, plain, merged, () => w.row('', cell('<w:gridSpan w:val="2"/>'))])()),
    );
  };
  const block = (): string =>
    pick([
      paragraph,
      paragraph,
      paragraph,
      () => sometimes(() => trackedParagraphs(pick(['ins', 'del']))) || paragraph(),
      () => table() + paragraph(),
      () => paragraph('<w:sectPr><w:pgSz w:w="9000" w:h="9000"/></w:sectPr>'),
      () => w.control('', ...some(2, () => paragraph())),
    ])();

  const body = some(5, block).join('');
  return w.buildDocx({
    body,
    numbering: w.CLAUSES,
    footnotes: notes.join(''),
    comments: comments.length > 0 ? comments.join('') : undefined,
  });
}
