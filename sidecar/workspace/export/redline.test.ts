import { describe, expect, it } from 'vitest';
import * as word from '../../formats/docx/testing';
import { randomDocx } from '../../formats/docx/testing/documents';
import * as hancom from '../../formats/hwpx/testing/fixtures';
import { expectHancomInvariants } from '../../formats/hwpx/testing/invariants';
import { buildDeck, shape } from '../../formats/pptx/testing/deck';
import { seeded } from '../../formats/testing/random-edits';
import { TestFile } from '../../formats/testing/test-file';
import { firstDifference } from '../../model/equivalence/difference';
import { provingRedline } from '../../model/compare/proof';
import { listRevisions } from '../../model/revisions/list';
import { atOnce } from '../../model/stepwise';
import { makeChangeList } from './change-list';
import { checkedRedline, editedAtRandom } from './testing';

const { p, run, styled, numbered, table, field, link, textBox } = word;
const PAY = 'Payment is due within thirty days.';
const LAW = 'The laws of New York govern this Agreement.';
const CAP = 'Liability is capped at the fees paid.';

const docx = async (content) =>
  TestFile.open(await word.buildDocx(typeof content === 'string' ? { body: content } : content));
const hwpx = async (body, blocks?) => TestFile.open(await hancom.hwpxBytes(body, blocks), 'test.hwpx');
const changesIn = ({ document }) =>
  listRevisions(document).map(({ kind, oldText, newText }) => `${kind} ${oldText}|${newText}`);

async function wordRedline(older, newer) {
  const { redline, unmarked } = await checkedRedline(await docx(older), await docx(newer));
  return { changes: changesIn(redline), xml: redline.xml(), unmarked, redline };
}

describe('a Word redline', () => {
  it.each([
    ['a word', p(PAY), p(PAY.replace('thirty', 'sixty')), ['replacement thirty|sixty']],
    [
      'runs cut and spelled otherwise',
      p(run(PAY, '<w:b/>')),
      p(run('Pay', '<w:b w:val="1"/><w:rtl w:val="0"/>'), run(PAY.slice(3), '<w:b/>')),
      [],
    ],
    [
      'a move',
      p(PAY) + p(LAW) + p(CAP) + p('End'),
      p(LAW) + p(CAP) + p(PAY) + p('End'),
      [expect.stringMatching(/^move /)],
    ],
    ['bold', p('a b'), p('a ', run('b', '<w:b/>')), [expect.stringMatching(/^format /)]],
    ['a row', table(1, ['a'], ['b']) + p(), table(1, ['a']) + p(), [expect.stringMatching(/^row b/)]],
    ['a text box', p(textBox([p('old words')])), p(textBox([p('new words')])), ['replacement old|new']],
    ["a field's result", p(field('DATE', 'May')), p(field('DATE', 'June')), ['replacement May|June']],
    ['its own tracked changes', p('a ', word.del('b'), word.ins('c')), p('a c', word.ins(' d')), ['insertion | d']],
  ])('marks no more than %s', async (_, older, newer, changes) => {
    expect(await wordRedline(older, newer)).toMatchObject({ changes, unmarked: [] });
  });

  it('marks a split and a join by the paragraph mark alone', async () => {
    const [whole, halves] = [p(`${PAY} ${LAW}`) + p('End'), p(PAY) + p(LAW) + p('End')];
    for (const { changes } of [await wordRedline(whole, halves), await wordRedline(halves, whole)]) {
      expect(changes.join()).not.toMatch(/Payment|York/);
      expect(changes).not.toEqual([]);
    }
  });

  it('never tracks the last mark of a story, which Word cannot take away', async () => {
    const pairs = [
      [p(PAY), p(PAY) + p(LAW)],
      [p(PAY) + p(LAW), p(PAY)],
      [p(PAY) + p(LAW) + p('One'), p(PAY) + p(CAP)],
    ];
    for (const [older, newer] of pairs) {
      const last = (await wordRedline(older, newer)).redline.document.stories[0].blocks.at(-1);
      expect([last.inserted, last.deleted]).toEqual([undefined, undefined]);
    }
  });

  it('brings along what deleted content needs: its note, picture, link and list', async () => {
    const body = numbered(0, PAY, word.noteMark(1), word.image(), link('terms')) + p(LAW);
    const { redline, unmarked } = await wordRedline(
      { body, footnotes: word.note(1, 'Net.'), numbering: word.CLAUSES },
      p(LAW),
    );
    expect(unmarked).toEqual([]);
    expect(redline.xml('word/footnotes.xml')).toMatch(/<w:delText[^>]*>Net\./);
  });

  it('spells out what the older styles gave', async () => {
    const version = (properties) => ({
      body: styled('<w:pStyle w:val="Term"/>', PAY),
      styles: `<w:style w:type="paragraph" w:styleId="Term"><w:name w:val="Term"/><w:rPr>${properties}</w:rPr></w:style>`,
    });
    const { xml, unmarked } = await wordRedline(version('<w:b/>'), version('<w:vanish/>'));
    expect(xml).toMatch(/<w:rPrChange [^>]*><w:rPr><w:b\/><w:vanish w:val="0"\/>/);
    expect(unmarked).toEqual([]);
  });

  it('names what it cannot mark', async () => {
    const { unmarked } = await wordRedline(
      { body: p(word.commented(1, PAY)), comments: word.comment(1, 'Why?') },
      p(PAY),
    );
    expect(unmarked).toEqual([expect.stringContaining('comments that the newer lacks')]);
  });

  it('accepts to one and rejects to the other, for random edits to random documents', async () => {
    for (let seed = 1; seed <= 15; seed++) {
      const older = await TestFile.open(await randomDocx(seeded(seed), false));
      const newer = await editedAtRandom(older, seed);
      await checkedRedline(newer, older);
      await checkedRedline(older, newer);
    }
  });

  it('takes out the first row of a table whose style sets that row apart', async () => {
    const styles =
      '<w:style w:type="table" w:styleId="Banded"><w:tblStylePr w:type="firstRow"><w:rPr><w:b/></w:rPr></w:tblStylePr></w:style>';
    const withRows = async (...rows) => {
      const table = word.table(1, ...rows.map((text) => [text])).replace('<w:tblPr>', '$&<w:tblStyle w:val="Banded"/>');
      return TestFile.open(await word.buildDocx({ body: table + p('End'), styles }));
    };
    const { redline } = await checkedRedline(await withRows('Old head', 'Fee', 'Tax'), await withRows('Fee', 'Tax'));
    expect(redline.lines()).toEqual(['Fee', 'Tax', 'End']);
  });

  it('of a file with itself is that file', async () => {
    const file = await TestFile.open(await randomDocx(seeded(3), false));
    const { redline } = await checkedRedline(file, file);
    expect(firstDifference(file.document, redline.document)).toBeUndefined();
  });
});

describe('an HWPX redline', () => {
  const grid = (...texts) => ({ type: 'table', rows: texts.map((text) => [hancom.cell(text)]) });

  it('marks words and whole paragraphs, and keeps the page setup first', async () => {
    const older = await hwpx(hancom.p('첫 문단은 없어진다') + hancom.p('기한은 30일로 한다') + hancom.p('끝'));
    const newer = await hwpx(hancom.p('기한은 60일로 한다') + hancom.p('끝'));
    const { redline, unmarked } = await checkedRedline(older, newer);
    expect(changesIn(redline)).toEqual([
      expect.stringContaining('deletion 첫 문단은 없어진다'),
      'replacement 30일로|60일로',
    ]);
    expect(unmarked).toEqual([]);
    expectHancomInvariants(redline.bytes, newer.bytes);
  });

  it('names formatting and new rows, and replaces a table that lost a row', async () => {
    const [short, long] = [
      await hwpx(hancom.p('가'), [grid('하나')]),
      await hwpx(hancom.p(hancom.run(hancom.t('가'), hancom.BOLD)), [grid('하나', '둘')]),
    ];
    const { unmarked } = await checkedRedline(short, long);
    expect(unmarked.join()).toMatch(/new rows.*Bold “가”: off → on/);
    const { redline } = await checkedRedline(long, short);
    expect(redline.xml(hancom.SECTION).match(/<hp:tbl /g)).toHaveLength(2);
  });

  it('accepts to one and rejects to the other, for random edits', async () => {
    const older = await TestFile.open(await hancom.everything(), 'test.hwpx');
    for (let seed = 1; seed <= 8; seed++) {
      const newer = await editedAtRandom(older, seed);
      await checkedRedline(older, newer);
      await checkedRedline(newer, older);
    }
  });
});

describe('the proof', () => {
  const prove = async (redline) => {
    const files = await Promise.all([p('a b'), p('a c'), redline].map(docx));
    return atOnce(provingRedline(...files.map(({ document }) => ({ document, mediaKey: String }))));
  };

  it('passes a right redline, and says which side a wrong one fails', async () => {
    expect(await prove(p('a ', word.del('b'), word.ins('c')))).toEqual({ unmarked: [] });
    expect((await prove(p('a ', word.del('b'), word.ins('d')))).fault).toMatch(/^accepting/);
    expect((await prove(p('a ', word.del('b'), word.ins(run('c', '<w:vanish/>'))))).fault).toMatch(/Hidden/);
    expect((await prove(p('a ', word.ins('c')))).fault).toMatch(/^rejecting/);
  });
});

describe('a table of old and new clauses', () => {
  async function cellsOf(older, newer, to) {
    const { bytes } = await makeChangeList(
      { path: 'new', file: newer.file },
      { older: { path: 'old', file: older.file }, to },
    );
    return (await TestFile.open(bytes, `table.${to}`))
      .lines()
      .filter((line) => /\p{L}|\d/u.test(line))
      .slice(2);
  }

  it('gives no hidden text away', async () => {
    const version = (words) => docx(p(words, run(' We would settle for less.', '<w:vanish/>')));
    const changed = PAY.replace('thirty', 'ten');
    expect(await cellsOf(await version(PAY), await version(changed), 'docx')).toEqual([
      'Before',
      'After',
      PAY,
      changed,
    ]);
  });

  it('says that it leaves out hidden text', async () => {
    const { file } = await docx(p(PAY, run(' Or less.', '<w:vanish/>')));
    const { losses } = await makeChangeList({ path: 'new', file }, { to: 'docx' });
    expect(losses).toEqual([expect.stringContaining('hidden text')]);
  });

  it('says that it leaves out speaker notes, where there are any', async () => {
    const lossesOf = async (...notes) => {
      const decks = notes.map((each) => buildDeck([{ shapes: shape(['Fees']), notes: each }]));
      const [older, newer] = await Promise.all(decks.map(async (deck) => TestFile.open(await deck, 'a.pptx')));
      const request = { older: { path: 'old', file: older.file }, to: 'docx' };
      return (await makeChangeList({ path: 'new', file: newer.file }, request)).losses;
    };
    expect(await lossesOf('Ask for 10', 'Ask for 12')).toEqual([expect.stringContaining('speaker notes')]);
    expect(await lossesOf(undefined, undefined)).toEqual([]);
  });

  it('has a picked comment on a paragraph that did not change, in its place', async () => {
    const body =
      p('A', word.ins(' one')) + p(word.commented(1, LAW)) + p(word.commented(2, CAP)) + p('B', word.ins(' two'));
    const { file, document } = await docx({ body, comments: word.comment(1, 'Standard.') + word.comment(2, 'Ours.') });
    const { bytes } = await makeChangeList({ path: 'new', file }, { comments: [document.comments[0].id], to: 'docx' });
    const lines = (await TestFile.open(bytes)).lines().filter((line) => /\p{L}/u.test(line));
    expect(lines.slice(4)).toEqual(['A', 'A one', LAW, LAW, expect.stringContaining('Standard.'), 'B', 'B two']);
  });

  it('has automatic numbers', async () => {
    const version = (...clauses) =>
      docx({ body: numbered(0, 'Terms') + clauses.map((text) => numbered(1, text)).join(''), numbering: word.CLAUSES });
    const changed = PAY.replace('thirty', 'ten');
    expect(await cellsOf(await version(PAY), await version(CAP, changed), 'docx')).toEqual([
      'Before',
      'After',
      '<New>',
      '1.1',
      CAP,
      '1.1',
      PAY,
      '1.2',
      changed,
    ]);
  });

  it('has the typed article that a paragraph stands under, in Korean', async () => {
    const version = (days) =>
      hwpx(
        ['제1장 총칙', '제3조(기한) ① 신고한다.', `② 기한은 ${days}일로 한다.`].map((text) => hancom.p(text)).join(''),
      );
    expect((await cellsOf(await version(30), await version(60), 'hwpx')).slice(2)).toEqual([
      '제3조(기한)',
      '② 기한은 30일로 한다.',
      '제3조(기한)',
      '② 기한은 60일로 한다.',
    ]);
  });
});
