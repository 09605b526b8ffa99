import { describe, expect, it } from 'vitest';
import { listComments } from '../../model/document/comments';
import { listRevisions } from '../../model/revisions/list';
import { AUTHOR, TestFile } from '../testing/test-file';
import {
  buildDocx,
  by,
  comment,
  commented,
  del,
  ins,
  mark,
  note,
  noteMark,
  p,
  row,
  run,
  styled,
  table,
} from './testing';

const open = async (body: string, more = {}) => TestFile.open(await buildDocx({ body, ...more }));
const resolveAll = async (tested: TestFile, op) =>
  (await tested.save(...listRevisions(tested.document).map(({ id }) => ({ op, element_id: id })))).direct;

describe("the file's own tracked changes", () => {
  const move = (side: string, text: string) => {
    const range = by();
    const id = range.split(' ')[0];
    return `<w:move${side}RangeStart ${range} w:name="m1"/><w:move${side} ${by()}>${run(text)}</w:move${side}><w:move${side}RangeEnd ${id}/>`;
  };
  const negotiated = () =>
    [
      p('Pay in ', del('thirty'), ins('sixty'), ' days.'),
      styled(mark('ins'), ins('A new clause.')),
      p(move('From', 'Moved. '), 'Stays. ', move('To', 'Moved. ')),
      p(run('Bold now', `<w:b/><w:rPrChange ${by()}><w:rPr><w:i/></w:rPr></w:rPrChange>`)),
      table(1, ['Kept'], row(`<w:del ${by()}/>`, styled(mark('del'), del('Struck')))),
      p('End'),
    ].join('');

  it('are listed as a reader sees them', async () => {
    const listed = listRevisions((await open(negotiated())).document).map(({ kind, oldText, newText }) => [
      kind,
      oldText,
      newText,
    ]);
    expect(listed).toEqual([
      ['replacement', 'thirty', 'sixty'],
      ['insertion', '', 'A new clause.\n'],
      ['move', 'Moved. ', 'Moved. '],
      ['format', 'Bold now', 'Bold now'],
      ['row', 'Struck', ''],
    ]);
  });

  it('are accepted and rejected into the final and the original view, with no markup left', async () => {
    const tested = await open(negotiated());
    const [accepted, rejected] = [
      await resolveAll(tested, 'accept_revision'),
      await resolveAll(tested, 'reject_revision'),
    ];
    expect(accepted.lines('markup')).toEqual([
      'Pay in sixty days.',
      'A new clause.',
      'Stays. Moved. ',
      'Bold now',
      'Kept',
      'End',
    ]);
    expect(rejected.lines('markup')).toEqual([
      'Pay in thirty days.',
      'Moved. Stays. ',
      'Bold now',
      'Kept',
      'Struck',
      'End',
    ]);
    expect([tested.lines('final'), tested.lines('original')]).toEqual([accepted.lines(), rejected.lines()]);
    expect(accepted.xml() + rejected.xml()).not.toMatch(/w:author|Range|delText/);
    expect(rejected.xml()).toContain('<w:rPr><w:i/></w:rPr>');
  });

  it.each(['thirty', 'sixty'])('are countered in one group, quoting "%s"', async (old_text) => {
    const tested = await open(negotiated());
    const [{ id, block }] = listRevisions(tested.document);
    const counter = { element_id: block, old_text, new_text: 'forty', comment: 'Meet halfway', group: 'g' };
    const { tracked } = await tested.save({ op: 'reject_revision', element_id: id, group: 'g' }, counter);
    expect(tracked.lines('markup')[0]).toBe('Pay in [-thirty-]{+forty+} days.');
    expect(listComments(tracked.document)).toMatchObject([{ text: 'Meet halfway', quote: 'forty', author: AUTHOR }]);
  });

  it('conflict with an edit of their text outside their group', async () => {
    const tested = await open(negotiated());
    const reject = { op: 'reject_revision' as const, element_id: listRevisions(tested.document)[0]!.id };
    expect(tested.refusal(reject, { old_text: 'sixty', new_text: 'ten' }).code).toBe('conflicting_edits');
  });
});

describe('comments', () => {
  it('are added to a file that has none of the parts', async () => {
    const tested = await open(p('Liability is capped.'));
    const { direct } = await tested.save({ op: 'add_comment', old_text: 'capped', new_text: 'At <what>?\nSay so.' });
    expect(listComments(direct.document)).toMatchObject([
      { text: 'At <what>?\nSay so.', quote: 'capped', anchor: 'p1' },
    ]);
    expect(direct.xml()).toMatch(/commentRangeStart.*capped.*commentRangeEnd.*commentReference/);
    expect(direct.xml('word/_rels/document.xml.rels')).toContain('Target="comments.xml"');
  });

  it('get replies with an anchor and a key that Word keeps, and are resolved', async () => {
    const tested = await open(p(commented(1, 'The cap')), { comments: comment(1, 'Too low') });
    const { direct } = await tested.save(
      { op: 'reply_comment', element_id: 'm1', new_text: 'It stays' },
      { op: 'resolve_comment', element_id: 'm1' },
    );
    expect(listComments(direct.document)).toMatchObject([{ resolved: true, replies: [{ text: 'It stays' }] }]);
    expect(direct.xml().match(/<w:comment(RangeStart|RangeEnd|Reference) /g)).toHaveLength(6);
    const keys = [...direct.xml('word/comments.xml').matchAll(/w14:paraId="(\w+)"/g)].map(([, key]) =>
      Number.parseInt(key!, 16),
    );
    expect(keys.map((key) => key > 0 && key < 0x80000000)).toEqual([true, true]);
  });

  it('outlive the text that they are on', async () => {
    const tested = await open(p('Keep ', ins(commented(1, 'this'))), { comments: comment(1, 'Why?') });
    expect(listComments((await resolveAll(tested, 'reject_revision')).document)).toMatchObject([
      { text: 'Why?', anchor: 'p1', quote: '' },
    ]);
  });

  it("about a note's text go on its mark", async () => {
    const tested = await open(p('Fees', noteMark(1)), { footnotes: note(1, ' As amended.') });
    const { direct } = await tested.save({ old_text: 'amended', new_text: 'revised', comment: 'Is it?' });
    expect(listComments(direct.document)).toMatchObject([{ text: 'Is it?', anchor: 'p1', quote: '\ufffc' }]);
  });

  it('are refused in a header', async () => {
    const tested = await open(p('Body'), { header: p('Draft') });
    expect(tested.refusal({ op: 'add_comment', at: 'Draft', new_text: 'x' }).code).toBe('not_editable');
  });
});
