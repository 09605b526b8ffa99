import { describe, expect, it } from 'vitest';
import { by, comment, commented, del, ins, mark, p, run, styled } from '../../sidecar/formats/docx/testing';
import { outcomesOf } from '../panel/tracked-names';
import { adviceOn, answering, commenting, deciding, following } from './amendments';
import { flagsOfEntry } from './entries';
import { contextOf, formattingOf, laterChanges, threadsOn } from './revision-context';
import { underReview } from './testing/review';
import { answerOf, commentOf, counterSeed } from './tracked';

const TERM = p('Pay within ', del('15'), ins('30'), ' days.');

describe('a tracked change', () => {
  it('is a card with flags from its context, whose buttons say what becomes of the text', async () => {
    const { look } = await underReview(TERM + p('It may ', ins('not '), 'assign', del(' freely'), '.'));
    const { entries, document } = await look();
    expect(entries.map(({ revision }) => outcomesOf(revision))).toEqual([
      { accepted: 'Becomes “30”', rejected: 'Stays “15”' },
      { accepted: 'Adds “not”', rejected: 'Leaves it out' },
      { accepted: 'Deletes “freely”', rejected: 'Keeps “freely”' },
    ]);
    expect(flagsOfEntry(entries[0], document)).toEqual([{ kind: 'number', removed: ['15 days'], added: ['30 days'] }]);
  });

  it('names the formatting that it changes, and is flagged if it hides words', async () => {
    const restyled = run('Fees', `<w:b/><w:rPrChange ${by()}><w:rPr><w:i/></w:rPr></w:rPrChange>`);
    const { entries, document } = await (
      await underReview(p(restyled, ' apply', ins(run(' twice', '<w:vanish/>'))))
    ).look();
    expect(formattingOf(entries[0].revision, document)).toEqual({ bold: true, italic: null });
    expect(flagsOfEntry(entries[1], document).map(({ kind }) => kind)).toContain('hidden');
  });

  it('shows its own words where another author has changed them since, and the comment on them', async () => {
    const layered = ins('24', del('x')).replace(/(<w:del [^>]*)Counsel/, '$1Other');
    const body = p('Within ', commented(1, layered), ' hours, ', ins('or less'));
    const { entries, document } = await (await underReview({ body, comments: comment(1, 'Needed') })).look();
    const [first, second, last] = entries.map(({ revision }) => revision);
    expect(contextOf(first, document).after).toBe('Within 24x hours, or less');
    expect(laterChanges(first, document)).toEqual([second]);
    expect([first, last].map((revision) => threadsOn(revision, document).length)).toEqual([1, 0]);
  });

  it.each([
    ['a replacement', TERM, '30', '20', ['Pay within 20 days.']],
    ['an insertion', p('Pay ', ins('promptly '), 'now.'), 'promptly ', 'in full ', ['Pay in full now.']],
    [
      'a deletion of words that recur',
      p('a fee, ', del('a fee'), ', a fee'),
      'a fee',
      'a tax',
      ['a fee, a tax, a fee'],
    ],
    ['a new paragraph', styled(mark('ins'), ins('Theirs.')) + p('End'), 'Theirs.', 'Mine.', ['Mine.', 'End']],
    [
      'a deleted paragraph',
      styled(mark('del'), del('Ours stays.')) + p('End'),
      'Ours stays.',
      'Half stays.',
      ['Half stays.', 'End'],
    ],
  ])('can be countered: %s', async (_name, body, seed, wording, saved) => {
    const { act, save } = await underReview(body);
    const answer = { decision: 'rejected', wording, comment: 'Meet halfway' };
    const { entries, document } = await act(({ entries: [entry], document }) => answering(entry, answer, document));
    expect(entries).toHaveLength(1);
    expect(counterSeed(entries[0].revision, document)).toBe(seed);
    expect(answerOf(entries[0].responses)).toEqual(answer);
    expect(await save()).toEqual(saved);
  });

  it('keeps her comment whichever way she then decides, and when she takes that back', async () => {
    const { act } = await underReview(TERM);
    await act(({ entries, document }) => commenting(entries[0], 'Why?', document));
    for (const decision of ['rejected', 'accepted', 'pending']) {
      const { entries, review } = await act(({ entries, document }) => deciding(entries[0], decision, document));
      expect(answerOf(entries[0].responses)).toEqual({ decision, comment: 'Why?' });
      expect(review.changes).toHaveLength(1);
    }
  });
});

describe('advice on a tracked change', () => {
  it.each([
    ['accept_revision', 'accepted', 'accepted', '30'],
    ['accept_revision', 'rejected', 'rejected', '15'],
    ['reject_revision', 'accepted', 'rejected', '30'],
    ['reject_revision', 'rejected', 'accepted', '15'],
  ])('%s, and the card %s: the advice is %s, and the text has %s', async (op, decision, adviceStatus, days) => {
    const { look, propose, act, save } = await underReview(TERM);
    await propose([{ op, element_id: (await look()).entries[0].id }]);
    const { entries } = await act(({ entries, document }) => deciding(entries[0], decision, document));
    expect(entries).toMatchObject([{ type: 'tracked', status: decision }]);
    expect(adviceOn(entries[0])[0].change.status).toBe(adviceStatus);
    expect(await save()).toEqual([`Pay within ${days} days.`]);
  });

  it('that settles them all keeps a card of its own, and their cards follow it', async () => {
    const { propose, act } = await underReview(TERM + p('And ', ins('more')));
    const [{ id }] = await propose([{ op: 'accept_revision', all: true }]);
    const { entries } = await act(() => ({ decisions: [{ id, status: 'accepted' }] }));
    expect(entries.map(({ type, status }) => `${type} ${status}`)).toEqual([
      'proposal accepted',
      'tracked accepted',
      'tracked accepted',
    ]);
  });

  it("has the agent's counter on the same card, which takes the place of her own answer", async () => {
    const { look, propose, act, save } = await underReview(TERM);
    await propose([
      { op: 'reject_revision', element_id: (await look()).entries[0].id, group: 'term' },
      { old_text: '30', new_text: '21', group: 'term' },
    ]);
    await act(({ entries, document }) => deciding(entries[0], 'accepted', document));
    await act(({ entries: [entry] }) => following(entry, adviceOn(entry)[0]));
    const { entries } = await act(({ entries, document }) => commenting(entries[0], 'Fair?', document));
    expect(commentOf(entries[0].responses[0])).toBe('Fair?');
    expect(entries).toMatchObject([{ status: 'rejected', responses: [{ outcome: 'countered' }] }]);
    expect(await save()).toEqual(['Pay within 21 days.']);
  });
});
