import { expect, it } from 'vitest';
import { CLAUSES, numbered, p, table } from '../sidecar/formats/docx/testing';
import { engineText, failureText } from './engine-text';
import { placeOfEntry } from './panel/names';
import { underReview } from './state/testing/review';

const CONTRACT = {
  body: p('Between us') + numbered(0, 'Pay in thirty days.') + table(2, ['Hosting', '5'], ['Support', '9']) + p('End'),
  numbering: CLAUSES,
};

it('names a place or a card for each id, but for those in quoted words', async () => {
  const { propose, act } = await underReview(CONTRACT);
  const [first] = await propose([{ old_text: 'thirty', new_text: 'sixty' }]);
  await propose([{ old_text: 'thirty', new_text: 'ninety' }]);
  const shown = await act(() => ({ decisions: [{ id: first.id, status: 'accepted' }] }));
  expect(engineText(shown.review.changes[1].conflict, shown)).toBe(
    'It overlaps Claude’s “sixty” (1.), which is accepted.',
  );
  expect(engineText('"see p2" in p1 and p2 goes stale.', shown)).toBe('"see p2" in “Between us” and 1. goes stale.');
  expect(engineText('p900 overlaps e77.', shown)).toBe('That place overlaps another change.');
});

it.each(['There is no file /x/c3/form p1 a.docx.', 'C:\\p2\\e7.hwpx is open.', 'c3.docx and form-p1.md exist.'])(
  'leaves the names of files alone: %s',
  (sentence) => expect(engineText(sentence)).toBe(sentence),
);

it('passes on only the hints that a person can follow', () => {
  expect(failureText({ message: 'No.', hint: 'Call read_document again.' })).toBe('No.');
  expect(failureText({ message: 'No.', hint: 'Reject it instead.' })).toBe('No. Reject it instead.');
});

it('heads a new row by the row above it, whichever row its edit names', async () => {
  const { propose, look } = await underReview(CONTRACT);
  const row = (at, position) => ({ op: 'insert_row', at, position, values: ['New', '1'] });
  await propose([row('Support', 'before'), row('Hosting', 'before'), { op: 'delete_row', at: '9' }]);
  const { entries, document } = await look();
  expect(entries.map((entry) => placeOfEntry(entry, document))).toEqual([
    'Top of the table',
    'Below row “Hosting”',
    'Row “Support”',
  ]);
});
