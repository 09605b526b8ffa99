import { expect, it } from 'vitest';
import { CLAUSES, numbered } from '../../sidecar/formats/docx/testing';
import { mendingOf, outdatedMends } from './mends';
import { underReview } from './testing/review';

async function withTwoNewClauses() {
  const body = ['Scope.', 'Fees.', 'See clause 2.'].map((text) => numbered(0, text)).join('');
  const { propose, act, save } = await underReview({ body, numbering: CLAUSES });
  const clause = (new_text) => ({ op: 'insert_block', at: 'Scope', position: 'after', kind: 'list_item', new_text });
  const clauses = await propose([clause('First.'), clause('Second.')]);
  const decide = ({ id }, status) => act(() => ({ decisions: [{ id, status }] }));
  const mend = () =>
    act(({ review, document }) => {
      const { withdraw, edits } = mendingOf(review, document);
      return { withdraw, edits };
    });
  return { clauses, decide, mend, save };
}

const countIn = ({ review, document }) => mendingOf(review, document).count;

it('mends a reference, and mends it again after the next decision', async () => {
  const { clauses, decide, mend, save } = await withTwoNewClauses();
  expect(countIn(await decide(clauses[0], 'accepted'))).toBe(1);
  expect(countIn(await mend())).toBe(0);
  const later = await decide(clauses[1], 'accepted');
  expect([countIn(later), outdatedMends(later.review, later.document).length]).toEqual([1, 1]);
  await mend();
  expect((await save()).at(-1)).toBe('See clause 4.');
});

it('withdraws a mend whose cause is taken back, and does not offer again one that she rejected', async () => {
  const { clauses, decide, mend } = await withTwoNewClauses();
  await decide(clauses[0], 'accepted');
  await mend();
  await decide(clauses[0], 'pending');
  expect((await mend()).review.changes).toHaveLength(2);

  await decide(clauses[0], 'accepted');
  expect(countIn(await decide((await mend()).review.changes.at(-1), 'rejected'))).toBe(0);
});
