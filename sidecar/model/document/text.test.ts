import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findMatches } from '../wording/match';
import { formatNumber } from '../numbering/number-formats';
import { diffWords, showDiff, tokenize } from '../wording/word-diff';

it.each([
  ['prefers the exact text', `"a" “a”`, '“a”', ['“a”']],
  ['ignores quote style', 'the “Term” isn’t', `"Term" isn't`, ['“Term” isn’t']],
  ['ignores kinds of space', 'five\u00a0years', 'five years', ['five\u00a0years']],
  ['ignores composition', `이 ${'계약'.normalize('NFD')}서`, '계약', ['계약'.normalize('NFD')]],
  ['ignores objects', 'tax.\ufffc Costs', 'tax. Costs', ['tax.\ufffc Costs']],
  ['finds a word before its vowel sign', '\u062f\u0644\u0627\u064b', '\u062f\u0644\u0627', ['\u062f\u0644\u0627']],
  ['never splits a character', 'cafe\u0301', 'cafe', []],
])('matching %s', (_, text, query, found) => {
  expect(findMatches(text, query).map(({ start, end }) => text.slice(start, end))).toEqual(found);
});

it('a diff holds both texts, and splits no character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '1', ',', '😀', '한', '漢', '\u0301', '\n') });
  const property = fc.property(text, text, (before, after) => {
    const parts = diffWords(before, after);
    const without = (kind) => parts.flatMap((part) => (part.kind === kind ? [] : [part.text])).join('');
    expect([without('added'), without('removed')]).toEqual([before, after]);
    expect(parts.filter((part) => /\p{Cs}/u.test(part.text))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

it('plain ASCII is cut into the same words as any other text', () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom('a', 'Z', '1', '9', ' ', '_', '.', ',', "'", '-') }),
    (text) => {
      expect(tokenize(text)).toEqual(tokenize(`${text}\n`).slice(0, -1));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('a diff of a long paragraph shows what that of a short one does', () => {
  const [short, long] = [10, 500].map((count) => 'one 😀 two '.repeat(count));
  expect(showDiff(`${long}old ${long}`, `${long}new ${long}`)).toBe(
    showDiff(`${short}old ${short}`, `${short}new ${short}`),
  );
  const blank = '_'.repeat(1000);
  expect(showDiff(`Name: ${blank} Date`, `Name: ${blank}_ Date`)).toBe(`Name: [-${blank}-]{+${blank}_+} Date`);
});

it('a diff takes an amount whole, and joins neighbouring words', () => {
  expect(showDiff('USD 12,500.00 per calendar month', 'USD 12,600.00 each full month')).toBe(
    'USD [-12,500.00 per calendar-]{+12,600.00 each full+} month',
  );
});

it.each([
  [28, 'lowerLetter', 'bb'],
  [1994, 'upperRoman', 'MCMXCIV'],
  [3, 'ganada', '다'],
  [21, 'chineseCounting', '二十一'],
  [12, 'ordinal', '12th'],
  [42, 'ordinalText', 'Forty-second'],
  [5, 'constructor', '5'],
])('%i as %s is %s', (value, format, text) => {
  expect(formatNumber(value, format)).toBe(text);
});
