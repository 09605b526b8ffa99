import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Paragraph } from '../document';
import type { Place } from '../document/places';
import { countParagraphs, recount } from './labels';

const numbering = fc.record({
  counter: fc.constantFrom('a', 'b'),
  level: fc.nat(2),
  levels: fc.constantFrom([], [{ start: 3 }, { restartAfter: 0 }, { restartAfter: 1 }]),
  restartKey: fc.constantFrom(undefined, undefined, 'x', 'y'),
});
const place = fc
  .record({ numbering: fc.option(numbering, { nil: undefined }), kind: fc.constantFrom('body', 'body', 'footnote') })
  .map(({ kind, ...look }) => ({ node: { style: { look } }, story: { kind } }) as Place<Paragraph>);

test('a recount for one paragraph gives what counting them all does', () => {
  const valuesOf = (counts: ReturnType<typeof recount>) => counts.map(({ values }) => String(values));
  fc.assert(
    fc.property(fc.array(place, { minLength: 1, maxLength: 25, size: 'max' }), fc.nat(), (all, seed) => {
      const index = seed % all.length;
      const [whole, fewer] = [countParagraphs(all), countParagraphs(all.filter((_, at) => at !== index))];
      expect(valuesOf(recount(whole, index))).toEqual(valuesOf(fewer));
      expect(valuesOf(recount(fewer, index, all[index]))).toEqual(valuesOf(whole));
    }),
    { seed: 1, numRuns: 500, endOnFailure: true },
  );
});
