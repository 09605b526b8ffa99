import { describe, expect, it } from 'vitest';
import { buildDocx, CLAUSES, del, field, ins, numbered, p, run } from '../../formats/docx/testing';
import { TestFile } from '../../formats/testing/test-file';
import { describeDetail } from '../../model/compare/aspects';
import { showDiff } from '../../model/wording/word-diff';
import { compareFiles } from './comparing';

const PAY = 'Payment is due within thirty days.';
const LAW = 'The laws of New York govern this Agreement.';
const CAP = 'Liability is capped at the fees paid.';

async function compare(...versions) {
  const bytes = await Promise.all(versions.map((each) => buildDocx(typeof each === 'string' ? { body: each } : each)));
  const [older, newer] = await Promise.all(bytes.map((each) => TestFile.open(each)));
  const { differences } = await compareFiles(older.file, newer.file);
  return differences.map(({ kind, untracked, details = [], silent }) =>
    [
      untracked ? kind : `tracked ${kind}`,
      ...details.map((each) => describeDetail(each)),
      ...(silent ? [showDiff(silent.before, silent.after)] : []),
    ].join('; '),
  );
}

const box = (state) =>
  p(
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="${state}"/></w:checkBox></w:ffData></w:fldChar></w:r>`,
    '<w:r><w:fldChar w:fldCharType="end"/></w:r>',
  );
const linked = (target) => p(field(`HYPERLINK "${target}"`, 'terms'));
const ours = (time) => ins('promptly ').replace('Counsel', 'Us').replace('10:00:00', time);
const clauses = (start, ...texts) => ({
  body: texts.map((text) => numbered(0, text)).join(''),
  numbering: CLAUSES.replace('<w:start w:val="1"/>', `<w:start w:val="${start}"/>`),
});

describe('a comparison', () => {
  it.each([
    ['a ticked box', box(0), box(1), ['changed; Tick: off → on']],
    [
      'a hidden word',
      p('is not liable'),
      p('is ', run('not', '<w:vanish/>'), ' liable'),
      ['formatted; Hidden “not”: off → on'],
    ],
    [
      "a link's target",
      linked('https://a.example'),
      linked('https://b.example'),
      ['formatted; Link “terms”: https://a.example → https://b.example'],
    ],
    ['a split', p(`${PAY} ${LAW}`), p(PAY) + p(LAW), ['split']],
    ['a join', p(PAY) + p(LAW), p(`${PAY} ${LAW}`), ['joined']],
    ['a move', p(PAY) + p(LAW) + p(CAP), p(LAW) + p(CAP) + p(PAY), ['moved']],
    [
      'a silent word beside a tracked one',
      p('pay ten in May'),
      p('pay ', del('ten'), ins('six'), ' in June'),
      ['changed; pay ten in [-May-]{+June+}'],
    ],
    [
      'a silent word under a tracked one',
      p('ranks senior'),
      p('ranks ', del('junior'), ins('senior')),
      ['changed; ranks [-senior-]{+junior+}'],
    ],
    [
      'our revision without its seconds',
      p('Pay ', ours('09:30:42')),
      p('Pay ', ours('09:30:00'), ins('now')),
      ['tracked changed'],
    ],
    [
      'renumbering, once',
      clauses(1, PAY, LAW, CAP),
      clauses(4, PAY, LAW, CAP),
      ['changed; Number: 1. → 4., and 2 after it'],
    ],
    ['a new clause, and not the numbers after it', clauses(1, PAY, LAW), clauses(1, CAP, PAY, LAW), ['inserted']],
    [
      'no page number',
      { body: p(PAY), header: p('Page ', field('PAGE', '1')) },
      { body: p(PAY), header: p('Page ', field('PAGE', '9')) },
      [],
    ],
  ])('shows %s', async (_, older, newer, expected) => {
    expect(await compare(older, newer)).toEqual(expected);
  });
});
