import { expect, test } from 'vitest';
import { divide } from './stretches';
import { mutateText } from './testing/mutate';
import { seeded } from './testing/random-edits';

const LONG = Array.from({ length: 20_000 }, (_, index) => `<p>Clause ${index}</p>`).join('');
const same = (markup) => markup;

test('only the stretches around an edit are made again', () => {
  const made = [];
  divide(LONG.replace('Clause 7<', 'Article seven<'), (markup) => made.push(markup), divide(LONG, same));
  expect(made.join('')).toContain('Article seven');
  expect(made.join('').length).toBeLessThan(LONG.length / 20);
});

test.each([
  ['numbered', LONG],
  ['all alike', '<p>Clause</p>'.repeat(20_000)],
])('stretches make up the text and begin at tags, in any later version of paragraphs that are %s', (_, first) => {
  const draw = seeded(1);
  let earlier = divide(first, same);
  for (let round = 0; round < 100; round++) {
    const { start } = earlier.stretches[draw(earlier.stretches.length)];
    const atSeam = `${earlier.text.slice(0, start)}x${earlier.text.slice(start + draw(2) * 20_000)}`;
    const text = round % 10 === 0 ? atSeam : mutateText(earlier.text, ['<p/>', 'x', LONG.slice(0, 20_000)], draw);
    earlier = divide(text, same, earlier);
    const pieces = earlier.stretches.map(({ made }) => made);
    expect(pieces.join('') === text).toBe(true);
    expect(pieces.slice(1).every((piece) => piece.startsWith('<'))).toBe(true);
  }
});
