import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTree } from './parse';

const LINES = [
  ['', '', '', '', '', '', ' ', 'Words', '*a* [one] [^n]', '[b][Two] ![one]', '# Title', '===', '---', '+++'],
  ['- a', '-', '* b', '1. a', '2. b', '  c', '    code', '\tcode', '> a', '>', '> - [two]: /q', '```', '~~~'],
  ['[one]: /u', '[two]:', '"title"', '[^n]: note', '<div>', '<!--', '-->', '<b>', 'a | b', '-|-', 'k: v', '\ufeffa'],
].flat();

function parsed(text: string, sectionLength: number) {
  const { root, layout } = parseTree(text, sectionLength);
  const tree = JSON.stringify(root, (key, value) => (key === 'line' || key === 'column' ? undefined : value));
  return { tree, layout };
}

test('a text that is parsed in sections reads as it does whole', () => {
  const lines = fc.array(fc.constantFrom(...LINES), { maxLength: 30, size: 'max' });
  const head = fc.constantFrom('', '', '---\nk: v\n\n');
  fc.assert(
    fc.property(head, lines, fc.constantFrom('\n', '\r\n'), fc.nat(30), (first, rest, eol, length) => {
      const text = first + rest.join(eol);
      expect(parsed(text, length)).toEqual(parsed(text, Infinity));
    }),
    { seed: 1, numRuns: 150, endOnFailure: true },
  );
});
