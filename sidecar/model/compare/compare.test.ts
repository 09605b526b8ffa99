import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PLAIN_TEXT } from '../document';
import { adoptIds, assignIds } from '../document/ids';
import { placesOf } from '../document/places';
import { textOf } from '../document/text';
import { compareDocuments } from '.';
import { inheritIds } from './inherit';

const PLAIN = { format: {}, rest: '', look: {} };
const run = (text, more = {}) => ({ type: 'text', text, style: PLAIN_TEXT, ...more });
const p = (...inlines) => ({
  type: 'paragraph',
  id: '',
  inlines: inlines.map((inline) => (typeof inline === 'string' ? run(inline) : inline)),
  style: PLAIN,
  emptyStyle: PLAIN_TEXT,
});
const table = (...rows) => ({
  type: 'table',
  id: '',
  columnWidths: [],
  style: PLAIN,
  rows: rows.map((texts) => ({
    style: PLAIN,
    cells: texts.map((text, column) => ({ type: 'cell', id: '', column, span: 1, blocks: [p(text)], style: PLAIN })),
  })),
});
const documentOf = (blocks) => ({
  stories: [{ kind: 'body', name: 'body', blocks: blocks.map((one) => (typeof one === 'string' ? p(one) : one)) }],
  comments: [],
  unmodeled: {},
  tracksChanges: false,
});

function named(blocks) {
  const document = documentOf(blocks);
  assignIds(document);
  return document;
}

/** The ids of the new version, with + for each that is new. */
function carried(before, after) {
  const [old, fresh] = [named(before), documentOf(after)];
  adoptIds(fresh, 1000, inheritIds(old, fresh));
  const ids = placesOf(fresh).all.map(({ node }) => (node.id.length > 4 ? '+' : node.id));
  return ids.join(' ');
}

const PAY = 'Payment is due within thirty days.';
const LAW = 'The laws of New York govern this Agreement.';
const CAP = 'Liability is capped at the fees paid.';

describe('ids across an outside edit', () => {
  it.each([
    ['an insertion', [PAY, LAW], [CAP, PAY, LAW], '+ p1 p2'],
    ['an edit beside a deletion', [CAP, PAY, LAW], [PAY.replace('thirty', 'sixty'), LAW], 'p2 p3'],
    ['a move', [PAY, LAW, CAP], [LAW, CAP, PAY], 'p2 p3 p1'],
    ['other text in the same place', [PAY, LAW], [CAP, LAW], '+ p2'],
    ['repeats that their neighbours tell apart', ['Reserved', PAY, 'Reserved'], [PAY, 'Reserved'], 'p2 p3'],
    ['one of two equal neighbours gone', [PAY, 'Reserved', 'Reserved'], [PAY, 'Reserved'], 'p1 +'],
    ['two equally likely heirs', [PAY], [PAY.replace('thirty', 'ten'), PAY.replace('thirty', 'six')], '+ +'],
    ['a filled cell', [table(['성명', ''])], [table(['성명', '홍길동'])], 't1 c2 p3 c4 p5'],
    ['a new row', [table(['a'], ['b'])], [table(['a'], ['x'], ['b'])], 't1 c2 p3 + + c4 p5'],
    ['a column out and another in', [table(['a', 'b', 'c'])], [table(['b', 'c', 'd'])], 't1 c4 p5 c6 p7 + +'],
  ])('%s', (_, before, after, ids) => {
    expect(carried(before, after)).toBe(ids);
  });

  it('a new column in a long table', () => {
    const rows = Array.from({ length: 150 }, (_, n) => [`Item ${n}`, 'Monthly']);
    const ids = carried([table(...rows)], [table(...rows.map((row) => [...row, 'EUR']))]);
    expect(ids).toBe(
      `t1 ${rows.map((_, n) => `c${4 * n + 2} p${4 * n + 3} c${4 * n + 4} p${4 * n + 5} + +`).join(' ')}`,
    );
  });
});

describe('a redline', () => {
  const summary = (before, after) =>
    compareDocuments(named(before), named(after)).differences.map(
      ({ kind, block, untracked }) => `${kind} ${block} ${untracked ? 'untracked' : 'tracked'}`,
    );
  const mark = (id, date = '2026-03-01T00:00:00Z') => ({ id, author: 'Them', date });
  const tracked = (rest, date) =>
    p('Due in ', run('thirty', { deleted: mark('r1', date) }), run('ten', { inserted: mark('r2', date) }), rest);

  it('singles out what was changed without tracking', () => {
    const before = ['Due in thirty days.', LAW];
    expect(summary(before, [tracked(' days.'), LAW.replace('New York', 'Ohio')])).toEqual([
      'changed p1 tracked',
      'changed p2 untracked',
    ]);
    expect(summary(before, [tracked(' weeks.')])).toEqual(['changed p1 untracked', 'deleted p1 untracked']);
  });

  it('takes a tracked change of ours that was accepted for none, and one that was rejected for a silent one', () => {
    expect(summary([tracked(' days.')], ['Due in ten days.'])).toEqual([]);
    expect(summary([tracked(' days.')], ['Due in thirty days.'])).toEqual(['changed p1 untracked']);
  });

  it('sees text that was hidden, and not how text is cut into runs', () => {
    expect(summary(['not liable'], [p('no', 't liable')])).toEqual([]);
    const hidden = run('not ', { style: { ...PLAIN, look: { hidden: true } } });
    expect(summary(['not liable'], [p(hidden, 'liable')])).toEqual(['formatted p1 untracked']);
  });

  it('accounts for every paragraph of both versions', () => {
    const texts = fc.array(fc.constantFrom('', 'a b c', 'a b d', 'a e f', PAY, LAW), { maxLength: 12 });
    const property = fc.property(texts, texts, (before, after) => {
      const [old, fresh] = [named(before), named(after)];
      const { differences } = compareDocuments(old, fresh);
      const untouched = (document, ids) =>
        placesOf(document).paragraphs.flatMap(({ node }) => (ids.includes(node.id) ? [] : textOf(node)));
      const oldIds = differences.map(({ oldBlock }) => oldBlock);
      const newIds = differences.map(({ kind, block }) => kind !== 'deleted' && block);
      expect(untouched(old, oldIds)).toEqual(untouched(fresh, newIds));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
