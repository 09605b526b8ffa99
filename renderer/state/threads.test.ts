import { expect, it } from 'vitest';
import { comment, commented, p } from '../../sidecar/formats/docx/testing';
import { underReview } from './testing/review';
import { deleting, editing, resolving, stagedAs, threadsWithStaged } from './threads';

const COMMENTED = { body: p('Pay soon.') + p('The ', commented(1, 'cap'), ' holds.'), comments: comment(1, 'Needed') };
const threadsIn = ({ review, document }) => threadsWithStaged(review, document);
const textsIn = (shown) => threadsIn(shown).map(({ quote, comments }) => [quote, ...comments.map(({ text }) => text)]);

it('shows comments, replies and edits before they are saved, in document order', async () => {
  const { propose, act } = await underReview(COMMENTED);
  await propose([{ old_text: 'soon', new_text: 'today', comment: 'Urgent' }]);
  await act(() => ({ edits: [{ op: 'reply_comment', element_id: 'm1', new_text: 'Agreed' }] }));
  const edit = (thread, index, text) => act((shown) => editing(threadsIn(shown)[thread].comments[index], text));
  await edit(0, 0, 'Pressing');
  await edit(1, 1, 'Fine');
  await edit(1, 0, 'Wanted');
  expect(textsIn(await edit(1, 0, 'Required'))).toEqual([
    ['today', 'Pressing'],
    ['cap', 'Required', 'Fine'],
  ]);
});

it("deletes an edit's comment without the edit, and a thread with all that is staged for it", async () => {
  const { propose, act } = await underReview(COMMENTED);
  await propose([
    { old_text: 'soon', new_text: 'today', comment: 'Urgent' },
    { op: 'reply_comment', element_id: 'm1', new_text: 'Agreed' },
  ]);
  await act((shown) => resolving(threadsIn(shown)[1]));
  const deleteFirst = (shown) => deleting(threadsIn(shown)[0], threadsIn(shown)[0].comments[0]);
  await act(deleteFirst);
  const shown = await act(deleteFirst);
  expect(shown.review.changes.map(({ status, plan }) => `${plan.step.op} ${status}`)).toEqual([
    'replace_text pending',
    'reply_comment rejected',
    'delete_comment accepted',
  ]);
  expect(stagedAs(threadsIn(shown)[0].comments[0], 'delete_comment')).toBeDefined();
});
