import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findMatches } from '../match';
import { prepareSearch } from './search';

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
  const property = fc.asyncProperty(texts(5), texts(2), fc.boolean(), async (text, query, caseSensitive) => {
    const search = await prepareSearch({ query, caseSensitive });
    expect(search(text)).toEqual(findMatches(text, query, { caseSensitive }));
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
