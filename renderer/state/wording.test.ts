import { expect, it } from 'vitest';
import { p } from '../../sidecar/formats/docx/testing';
import { underReview } from './testing/review';
import { isReworded, revertingOf, rewordingOf, wordingFields } from './wording';

it.each([
  [{ old_text: 'due', new_text: 'owed', comment: 'Clearer' }, ['owed', 'Clearer']],
  [
    {
      op: 'insert_block',
      at: 'due',
      position: 'after',
      kind: 'table',
      rows: [
        ['a', 'b'],
        ['c', 'd'],
      ],
    },
    ['a', 'b', 'c', 'd'],
  ],
])('rewords every text of %j, and brings back the agent’s', async (edit, texts) => {
  const { propose, act } = await underReview(p('Fees are due.') + p('End'));
  await propose([edit]);
  const shown = ({ review: { changes } }) => [
    wordingFields(changes[0]).map(({ text }) => text),
    isReworded(changes[0]),
  ];
  const typed = texts.map((text) => `${text} now`);
  expect(shown(await act(({ review }) => ({ rewordings: [rewordingOf(review.changes[0], typed)] })))).toEqual([
    typed,
    true,
  ]);
  expect(shown(await act(({ review }) => ({ rewordings: review.changes.map(revertingOf) })))).toEqual([texts, false]);
});
