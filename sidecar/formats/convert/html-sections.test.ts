import mammoth from 'mammoth';
import { expect, test } from 'vitest';
import * as w from '../docx/testing';
import { htmlOf } from './html-sections';

test('a body that is read in sections gives the page that it gives whole', async () => {
  const long = 'Words. '.repeat(1000);
  const pageOf = (number: number) => [
    w.numbered(0, long),
    w.numbered(1, long),
    w.p('Noted', w.noteMark(number), w.image()),
    w.styled(w.mark('del'), long),
    w.p('joined'),
    w.table(1, ['Cell']),
  ];
  const numbers = [2, 3, 4, 5];
  const buffer = await w.buildDocx({
    body: numbers.flatMap(pageOf).join(''),
    numbering: w.CLAUSES,
    footnotes: numbers.map((number) => w.note(number, `Note ${number}`)).join(''),
  });
  const { value } = await mammoth.convertToHtml({ buffer });
  expect(value).toContain('Note 5');
  expect(await htmlOf(buffer, {}, 1)).toBe(value);
});
