import { describe, expect, it } from 'vitest';
import { buildDocx, CLAUSES, numbered, run } from '../../sidecar/formats/docx/testing';
import { makeSandbox, propose, replace } from '../../sidecar/workspace/testing/sandbox';
import { contrastOf, legible } from './contrast';
import { paragraphCss, textCss } from './css';
import { search } from './find';
import { geometryOf } from './geometry';
import { layOut } from './layout';
import { fitTab } from './tabs';
import { annotationsIn, compatibleChanges, labelsAfter, renumberingChanges, resultChanges } from './views';

describe('a tab', () => {
  const site = { at: 50, end: 468, indent: 0, following: 20, beforePoint: 12 };
  it.each([
    ['goes to the next half inch where there is no stop', [], site, 22],
    [
      'passes the stops behind it',
      [
        { position: 40, alignment: 'left' },
        { position: 200, alignment: 'left' },
      ],
      site,
      150,
    ],
    ['ends its text at a right stop', [{ position: 200, alignment: 'right' }], site, 130],
    ['centres its text on a centre stop', [{ position: 200, alignment: 'center' }], site, 140],
    ['puts the point on a decimal stop', [{ position: 200, alignment: 'decimal' }], site, 138],
    ['stops at a hanging indent first', [{ position: 200, alignment: 'left' }], { ...site, indent: 60 }, 10],
    [
      'keeps its text on a line that is shorter than its stop',
      [{ position: 468, alignment: 'right' }],
      { ...site, end: 300 },
      229,
    ],
  ] as const)('%s', (_, stops, where, width) => {
    expect(fitTab(stops, where).width).toBe(width);
  });
});

describe('text', () => {
  it('with no colour of its own is white on a dark ground, and black on a light highlight there', () => {
    expect(legible({}, '#1F3864').look.color).toBe('#ffffff');
    expect(legible({ highlight: 'yellow' }, '#1F3864').look.color).toBe('#000000');
  });

  it('that has the colour of its ground keeps it, on a backing', () => {
    for (const [color, ground] of [
      ['#FFFFFF', undefined],
      ['#000000', '#101010'],
      ['#808080', '#858585'],
    ]) {
      const { look, isFaint } = legible({ color }, ground);
      expect([look.color, isFaint]).toEqual([color, true]);
      expect(contrastOf(look.color!, look.highlight!)).toBeGreaterThan(2.5);
    }
    expect(legible({ color: '#FFFFFF' }, '#4472C4').isFaint).toBe(false);
  });

  it('brings no CSS of its own', () => {
    const look = { font: 'x";background:url(a)', color: 'red;top:0', highlight: 'url(a)' };
    expect(textCss(look) + paragraphCss({ shading: 'red;top:0' }, look)).not.toMatch(/url\(|top:0/);
  });
});

it('a page narrows rather than shrinking its text below reading size', () => {
  expect(geometryOf(undefined, 'fit', 816)).toMatchObject({ zoom: 1, width: 612, left: 72 });
  const small = geometryOf(undefined, 'fit', 340);
  expect(small).toMatchObject({ zoom: 0.85, left: 30 });
  expect(small.width * small.zoom * (4 / 3)).toBeCloseTo(340);
  expect(geometryOf(undefined, 0.5, 340)).toMatchObject({ zoom: 0.5, width: 612 });
});

async function reviewed() {
  const sandbox = makeSandbox();
  const body = numbered(0, run('Fees are due in thirty days.')) + numbered(0, run('The term is one year.'));
  const path = sandbox.put('contract.docx', await buildDocx({ body, numbering: CLAUSES }));
  const [agent, reviewer] = [sandbox.agent(), sandbox.reviewer()];
  const sixty = await replace(agent, path, 'thirty', 'sixty');
  const ninety = await replace(agent, path, 'thirty', 'ninety');
  const clause = await propose(agent, path, 'Fees', {
    op: 'insert_block',
    kind: 'list_item',
    new_text: 'Interest is due too.',
  });
  const { document } = await reviewer.content({ path });
  return { document, review: await reviewer.review({ path }), sixty, ninety, clause, agent, reviewer, path };
}

it('of alternatives the chosen one is drawn, else the first, and the result has only what is accepted', async () => {
  const { review, sixty, ninety, clause } = await reviewed();
  const idsOf = (changes) => changes.map(({ id }) => id);
  expect(idsOf(compatibleChanges(review, undefined))).toEqual([sixty.id, clause.id]);
  expect(idsOf(compatibleChanges(review, undefined, ninety.id))).toEqual([ninety.id, clause.id]);
  expect(resultChanges(review, undefined, false)).toEqual([]);
});

it('find reaches struck words, proposed words, a phrase of both, and old and new clause numbers', async () => {
  const { document, review } = await reviewed();
  const changes = compatibleChanges(review, undefined);
  const newLabels = labelsAfter(document, review, renumberingChanges(document, changes));
  const find = (query) =>
    search({ document, annotations: annotationsIn('markup', document, changes), newLabels }, query);
  const [, second] = layOut(document).labels.values();
  expect(['thirty', 'sixty', 'in sixty days', 'due', 'ninety', second].map((query) => find(query).length)).toEqual([
    1, 1, 1, 2, 0, 2,
  ]);
  expect(find('days')[0]?.own).toMatchObject({ start: 23, end: 27 });
  expect(find('sixty')[0]?.own).toBeUndefined();
});

it('a moved clause shows its new number at its new place', async () => {
  const { document, agent, reviewer, path } = await reviewed();
  const [first, second] = document.stories[0]!.blocks;
  const move = await propose(agent, path, 'The term', { op: 'move_block', to: first!.id, position: 'before' });
  const review = await reviewer.review({ path });
  const labels = labelsAfter(
    document,
    review,
    review.changes.filter(({ id }) => id === move.id),
  );
  expect(labels.get(`+${move.id}`)).toEqual([layOut(document).labels.get(first!.id)]);
  expect(labels.has(second!.id)).toBe(false);
});

it('the clause after a deleted one shows the number that it will have', async () => {
  const sandbox = makeSandbox();
  const body = ['Fees', 'Term'].map((title) => numbered(0, title)).join('');
  const path = sandbox.put('a.docx', await buildDocx({ body, numbering: CLAUSES }));
  await propose(sandbox.agent(), path, 'Fees', { op: 'delete_block' });
  const reviewer = sandbox.reviewer();
  const [{ document }, review] = [await reviewer.content({ path }), await reviewer.review({ path })];
  const [first, second] = document.stories[0]!.blocks;
  const labels = labelsAfter(document, review, renumberingChanges(document, review.changes));
  expect(labels.get(second!.id)).toEqual([layOut(document).labels.get(first!.id)]);
});

it('the first page’s header comes first, and the others last', async () => {
  const { document } = await reviewed();
  const [body] = document.stories;
  const header = (name, pages) => ({ ...body!, kind: 'header' as const, name, pages });
  const orderOf = (...headers) =>
    layOut({ ...document, stories: [body!, ...headers] }).sections.map(({ story }) => story.name);
  expect(orderOf(header('rest', 'all'), header('first', 'first'))).toEqual(['first', 'body', 'rest']);
  expect(orderOf(header('off', 'none'), header('even', 'even'), header('odd', 'odd'))).toEqual([
    'odd',
    'body',
    'off',
    'even',
  ]);
});

it('a later drawing is cut into passages where the earlier one was', async () => {
  const { document } = await reviewed();
  const [body] = document.stories;
  const clause = (id) => ({ ...body!.blocks[0]!, id });
  const withBlocks = (blocks) => ({ ...document, stories: [{ ...body!, blocks }] });
  const clauses = Array.from({ length: 200 }, (_, index) => clause(`p${index}`));
  const startsOf = ({ sections }) => sections[0].passages.map(({ blocks }) => blocks[0].id).slice(1);
  const earlier = layOut(withBlocks(clauses));
  const grown = () => withBlocks([clause('+e1.p1'), clause('+e2.p2'), ...clauses]);
  expect(startsOf(layOut(grown()))).not.toEqual(startsOf(earlier));
  expect(startsOf(layOut(grown(), earlier.passageOf))).toEqual(startsOf(earlier));
});
