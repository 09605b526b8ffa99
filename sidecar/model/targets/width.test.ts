import { describe, expect, it } from 'vitest';
import { cell, hwpxOf, p } from '../../formats/hwpx/testing/fixtures';
import { placesOf } from '../document/places';
import { displayWidth, maxWidth, overflowWarning } from './width';

it.each([
  ['abc', 3],
  ['한글 a', 6],
  ['漢字ＡＢ', 8],
  ['□○①※', 4],
  ['한'.normalize('NFD'), 2],
  ['e\u0301😀', 3],
])('%s is %i wide', (text, width) => {
  expect(displayWidth(text)).toBe(width);
});

describe('the length guard', () => {
  it('suggests a fifth more for a paragraph, at least 10, and lets it grow unwarned', async () => {
    const { document } = await hwpxOf(p('가'.repeat(5)) + p('가'.repeat(50)));
    const [short, long] = placesOf(document).all;
    expect([maxWidth(document, short), maxWidth(document, long)]).toEqual([20, 120]);
    expect(overflowWarning(document, short, '가'.repeat(120))).toBeUndefined();
  });

  // The table is 479 points wide, and a cell has 10 points of padding.
  const roomOf = async (content, rowHeight?) => {
    const { document } = await hwpxOf('', [{ type: 'table', rowHeight, columns: [1, 3], rows: [[content, cell('')]] }]);
    return { document, place: placesOf(document).get('c3') };
  };

  it("takes a cell's room from its size and its font", async () => {
    const rooms = [
      await roomOf(cell('')),
      await roomOf(cell(''), 46),
      await roomOf({ runs: [{ text: 'a', size_pt: 20 }] }),
    ];
    expect(rooms.map(({ document, place }) => maxWidth(document, place))).toEqual([21, 63, 10]);
  });

  it('counts a new line as a full one', async () => {
    const { document, place } = await roomOf(cell(''));
    expect(overflowWarning(document, place, 'a\nb')).toContain('cell by 1');
  });

  it('never warns of the text that is there', async () => {
    const text = '가'.repeat(40);
    const { document, place } = await roomOf(cell(text));
    expect(overflowWarning(document, place, text)).toBeUndefined();
  });
});
