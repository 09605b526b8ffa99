import { expect, it } from 'vitest';
import { TestFile } from '../testing/test-file';
import { buildDocx, cell, p, row, run, table } from './testing';

const open = async (body: string) => TestFile.open(await buildDocx({ body }));
const border = (side: string, size: number) => `<w:tcBorders><w:${side} w:val="single" w:sz="${size}"/></w:tcBorders>`;
const WIDTH = '<w:tcW w:w="2000" w:type="dxa"/>';

it('merges cells into one that has all their text, their width and the border on their right', async () => {
  const line = (left: string, right: string) => row('', cell(WIDTH, left), cell(WIDTH + border('right', 18), right));
  const tested = await open(table(2, line('A', ''), line('C', 'D')) + p('End'));
  const plans = tested.plan({ op: 'merge_cells', at: 'A', through: tested.idOf('D') });
  const { tracked } = await tested.writeBoth(plans);
  expect(tracked.lines()).toEqual(['A', 'C', 'D', '', 'End']);
  const merged = (merge: string) =>
    `<w:tcW w:w="4000" w:type="dxa"/><w:gridSpan w:val="2"/>${merge}${border('right', 18)}`;
  expect(tracked.xml()).toContain(merged('<w:vMerge w:val="restart"/>'));
  expect(tracked.xml()).toContain(merged('<w:vMerge/>'));
  expect(plans[0]!.untracked).toContain('merging');
});

it('leaves the closing border to the last row alone', async () => {
  const line = (text: string, size: number) => row('', cell(border('bottom', size), text));
  const tested = await open(table(1, line('Head', 4), line('One', 4), line('Two', 18)) + p('End'));
  const below = { op: 'insert_row', at: 'Two', position: 'after' } as const;
  const { direct } = await tested.save({ ...below, values: ['Three'] }, { ...below, values: ['Four'] });
  expect(Array.from(direct.xml().matchAll(/<w:bottom [^>]*w:sz="(\d+)"/g), ([, size]) => Number(size))).toEqual([
    4, 4, 4, 4, 18,
  ]);
});

it('writes a first table in the font of the text, with a header that repeats and figures to the right', async () => {
  const tested = await open(p(run('The fees are these.', '<w:rFonts w:ascii="Garamond"/>')));
  const rows = [
    ['Item', 'Fee'],
    ['Hosting', '1,000'],
    ['', '250'],
  ];
  const { direct } = await tested.save({
    op: 'insert_block',
    at: 'fees',
    position: 'after',
    kind: 'table',
    rows,
    merges: ['A2:A3'],
  });
  const [, header, first, second] = direct.xml().split('<w:tr>');
  expect(header).toMatch(/<w:tblHeader\/>.*Garamond"\/><w:b\/>.*"right".*Fee/);
  expect(first).toMatch(/"restart".*Garamond.*<w:jc w:val="right"\/>.*1,000/);
  expect(first).not.toMatch(/tblHeader|<w:b\/>/);
  expect(second).toContain('<w:vMerge/>');
});

it("keeps the indent and justification of the running text's style out of new cells", async () => {
  const layout = '<w:pPr><w:ind w:firstLine="720"/><w:jc w:val="both"/></w:pPr>';
  const styles = `<w:style w:type="paragraph" w:default="1" w:styleId="Normal">${layout}</w:style>`;
  const tested = await TestFile.open(await buildDocx({ body: p('Text'), styles }));
  const { direct } = await tested.save({
    op: 'insert_block',
    at: 'Text',
    position: 'after',
    kind: 'table',
    rows: [['Cell']],
  });
  expect(direct.xml()).toMatch(/<w:tc>.*<w:ind w:firstLine="0"\/><w:jc w:val="left"\/>.*Cell/);
});
