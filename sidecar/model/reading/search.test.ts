import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PLAIN_TEXT } from '../document';
import { findMatches } from '../wording/match';
import { placesOf } from '../document/places';
import { textOf } from '../document/text';
import { likelyPlaces, prepareSearch } from './search';

function documentOf(paragraphs) {
  const blocks = paragraphs.map((runs, index) => ({
    type: 'paragraph',
    id: `p${index}`,
    inlines: runs.map((text) => ({ type: 'text', text, style: PLAIN_TEXT })),
  }));
  return { stories: [{ kind: 'body', name: 'body', blocks }] };
}

it('finds just what an edit would match', async () => {
  const unit = fc.constantFrom(
    'a',
    'A',
    'i',
    'İ',
    ' ',
    '\u00a0',
    '\t',
    "'",
    '’',
    '\ufffc',
    '한',
    '한'.normalize('NFD'),
  );
  const texts = (maxLength) => fc.string({ unit, minLength: 1, maxLength });
  const paragraphs = fc.array(fc.array(texts(3), { maxLength: 3 }), { maxLength: 4 });
  const property = fc.asyncProperty(paragraphs, texts(2), fc.boolean(), async (content, query, caseSensitive) => {
    const document = documentOf(content);
    const { all } = placesOf(document);
    const hitsIn = (places, find) =>
      places.flatMap(({ node }) => find(textOf(node)).map((hit) => ({ ...hit, id: node.id })));
    const search = await prepareSearch({ query, caseSensitive });
    expect(hitsIn(likelyPlaces(all, { query }), search)).toEqual(
      hitsIn(all, (text) => findMatches(text, query, { caseSensitive })),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

it('passes over paragraphs without the word, and sees it across runs', () => {
  const document = documentOf([['thir', 'ty days'], ['thir'], ['ty'], [], ['THIRTY, thirty']]);
  const likely = likelyPlaces(placesOf(document).all, { query: 'a thirty' });
  expect(likely.map(({ node }) => node.id)).toEqual(['p0', 'p4']);
});
