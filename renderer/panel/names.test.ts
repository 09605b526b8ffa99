import { expect, it } from 'vitest';
import { buildDocx, table } from '../../sidecar/formats/docx/testing';
import { TestFile } from '../../sidecar/formats/testing/test-file';
import { placeName } from './names';

it('names a change in a table by its own row, also in the cell that holds the caption', async () => {
  const body = table(2, ['Fees', ''], ['Support', ''], ['Other changes', '']);
  const file = await TestFile.open(await buildDocx({ body }));
  const names = ['Fees', 'Other changes'].map((words) => placeName(file.document, file.idOf(words)));
  expect(names).toEqual(['Fees', 'Other changes']);
});
