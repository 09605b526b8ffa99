import { describe, expect, it } from 'vitest';
import { labelsOf } from '../../model/numbering/labels';
import { placesOf } from '../../model/document/places';
import { textOfBlocks } from '../../model/document/text';
import { TestFile } from '../testing/test-file';
import { bookmark, buildDocx, CLAUSES, cell, field, numbered, p, row, styled, table } from './testing';

const open = async (...body: string[]) => TestFile.open(await buildDocx({ body: body.join(''), numbering: CLAUSES }));
const paragraphOf = (tested: TestFile, words: string) =>
  placesOf(tested.document).paragraphs.find(({ node }) => node.id === tested.idOf(words))!.node;
const labels = (tested: TestFile) => [...labelsOf(tested.document).values()];
const CENTERED = '<w:jc w:val="center"/>';

/** Each row's cells, with `^` for one that continues the cell above, and `>` for each further column. */
function grid(tested: TestFile) {
  const found = tested.document.stories[0]!.blocks.find((block) => block.type === 'table')!;
  return found.rows.map(({ cells }) =>
    cells.map((each) => (each.covered ? '^' : textOfBlocks(each.blocks)) + '>'.repeat(each.span - 1)).join('|'),
  );
}

describe('paragraphs', () => {
  it('leaves no empty number, and the next paragraph its format, when a numbered item goes', async () => {
    const tested = await open(numbered(0, 'One'), numbered(0, 'Two'), styled(CENTERED, 'Plain'));
    const { direct, tracked } = await tested.save({ op: 'delete_block', at: 'Two' });
    expect([direct.lines(), labels(direct), labels(tracked)]).toEqual([['One', 'Plain'], ['1.'], ['1.']]);
    expect(paragraphOf(direct, 'Plain').style.format).toEqual({ alignment: 'center' });
  });

  it('never tracks the last mark of a cell', async () => {
    const tested = await open(table(1, [cell('', styled(CENTERED, 'Keep'), numbered(0, 'Drop'))]), p('End'));
    const deleted = await tested.save({ op: 'delete_block', at: 'Drop' });
    const added = await tested.save({ op: 'insert_block', at: 'Drop', kind: 'paragraph', new_text: 'More' });
    expect([deleted.direct.lines(), deleted.tracked.lines()]).toEqual([
      ['Keep', 'End'],
      ['Keep', 'End'],
    ]);
    expect(paragraphOf(deleted.tracked, 'Keep').deleted).toBeDefined();
    expect([
      paragraphOf(added.tracked, 'Drop').inserted !== undefined,
      paragraphOf(added.tracked, 'More').inserted,
    ]).toEqual([true, undefined]);
  });

  it('keeps an empty paragraph where a cell needs one, and says so', async () => {
    const tested = await open(table(1, ['Only']), p('End'));
    const plans = tested.plan({ op: 'delete_block', at: 'Only' });
    expect(plans[0]!.warnings.join()).toContain('empty paragraph stays');
    expect((await tested.writeBoth(plans)).direct.lines()).toEqual(['', 'End']);
  });

  it('keeps a section break at the end of its section', async () => {
    const tested = await open(
      p('First'),
      styled('<w:sectPr><w:pgSz w:w="9000" w:h="9000"/></w:sectPr>', 'Ends'),
      p('Next'),
    );
    const { direct: shorter } = await tested.save({ op: 'delete_block', at: 'Ends' });
    const { direct: longer } = await tested.save({ op: 'insert_block', at: 'Ends', new_text: 'Added' });
    expect(
      [paragraphOf(shorter, 'First'), paragraphOf(longer, 'Ends'), paragraphOf(longer, 'Added')].map((each) =>
        Boolean(each.sectionBreak),
      ),
    ).toEqual([true, false, true]);
  });

  it('keeps the bookmark of a deleted paragraph', async () => {
    const { direct } = await (await open(p(bookmark('Target')), p('Next'))).save({ op: 'delete_block', at: 'Target' });
    expect(direct.xml()).toMatch(/<w:p><w:bookmarkStart[^>]*><w:bookmarkEnd[^>]*><w:r><w:t[^>]*>Next/);
  });

  it('keeps several insertions in order, in the place of a deleted paragraph', async () => {
    const tested = await open(p('A'), p('Old'), p('Z'));
    const inserts = ['One', 'Two'].map((new_text) => ({ op: 'insert_block' as const, at: 'Old', new_text }));
    expect((await tested.save(...inserts, { op: 'delete_block', at: 'Old' })).direct.lines()).toEqual([
      'A',
      'One',
      'Two',
      'Z',
    ]);
  });

  it('numbers a new item in its list, at any level', async () => {
    const tested = await open(numbered(0, 'One'), numbered(1, 'Sub'), numbered(0, 'Two'));
    const { direct } = await tested.save(
      { op: 'insert_block', at: 'Sub', new_text: 'Same' },
      { op: 'insert_block', at: 'Sub', kind: 'list_item', level: 3, new_text: 'Deep' },
    );
    expect(labels(direct)).toEqual(['1.', '1.1', '1.2', '(a)', '2.']);
  });

  it('makes the first list and the first heading of a file that has neither part', async () => {
    const tested = await TestFile.open(await buildDocx({ body: p('Text') }));
    const { direct } = await tested.save(
      { op: 'insert_block', at: 'Text', position: 'before', kind: 'heading', new_text: 'Title' },
      { op: 'insert_block', at: 'Text', kind: 'list_item', new_text: 'Item' },
    );
    expect([paragraphOf(direct, 'Title').style.look.headingLevel, labels(direct)]).toEqual([1, ['•']]);
    expect(direct.xml('[Content_Types].xml')).toMatch(/styles\+xml.*numbering\+xml/);
  });

  it('warns of each typed reference that a new clause makes stale, and of no field', async () => {
    const tested = await open(
      numbered(0, 'Terms'),
      numbered(1, 'Fees'),
      numbered(1, 'Cap'),
      p('See Section 1.2, Section 1.1 and clause ', field('REF _Ref1', '1.2')),
    );
    const [plan] = tested.plan({ op: 'insert_block', at: 'Fees', new_text: 'Tax' });
    expect(plan!.warnings).toEqual(['"Section 1.2" in p4 is typed text and goes stale: 1.2 becomes 1.3.']);
  });
});

describe('tables', () => {
  const merged = table(
    3,
    row('', cell('<w:gridSpan w:val="2"/>', 'Head'), 'C'),
    row('', cell('<w:vMerge w:val="restart"/>', 'Tall'), 'b1', 'c1'),
    row('', cell('<w:vMerge/>', ''), 'b2', 'c2'),
    row('', cell('<w:vMerge/>', ''), 'b3', 'c3'),
  );

  it('extends a merged cell over a row inserted inside it', async () => {
    const { direct } = await (await open(merged, p())).save({ op: 'insert_row', at: 'b1', values: ['x', 'y'] });
    expect(grid(direct)).toEqual(['Head>|C', 'Tall|b1|c1', '^|x|y', '^|b2|c2', '^|b3|c3']);
  });

  it('hands a merged cell to the next row when its first goes', async () => {
    const { direct } = await (await open(merged, p())).save({ op: 'delete_row', at: 'b1' });
    expect(grid(direct)).toEqual(['Head>|C', '|b2|c2', '^|b3|c3']);
  });

  it('widens and narrows cells that span a column, untracked and saying so', async () => {
    const tested = await open(merged, p());
    const plans = tested.plan({ op: 'insert_column', at: 'Tall', values: ['x', 'y', 'z'] });
    expect(plans[0]!.untracked).toContain('columns');
    const { tracked } = await tested.writeBoth(plans);
    expect(grid(tracked)).toEqual(['Head>>|C', 'Tall|x|b1|c1', '^|y|b2|c2', '^|z|b3|c3']);
    expect(tracked.xml().match(/gridCol w:w="1500"/g)).toHaveLength(4);
    expect(grid((await tested.save({ op: 'delete_column', at: 'b1' })).direct)).toEqual([
      'Head|C',
      'Tall|c1',
      '^|c2',
      '^|c3',
    ]);
  });

  it('gives a row below the header the looks of the body', async () => {
    const tested = await open(
      table(1, row('<w:tblHeader/>', cell('<w:shd w:val="clear" w:fill="CCCCCC"/>', 'Head')), ['Body']),
      p(),
    );
    const { direct } = await tested.save({ op: 'insert_row', at: 'Head', values: ['New'] });
    expect([direct.xml().match(/tblHeader/g)!.length, direct.xml().match(/CCCCCC/g)!.length]).toEqual([1, 1]);
  });

  it('removes the table with its last row', async () => {
    const tested = await open(p('A'), table(1, ['One'], ['Two']), p('Z'));
    const { direct } = await tested.save({ op: 'delete_row', at: 'One' }, { op: 'delete_row', at: 'Two' });
    expect(direct.xml()).not.toContain('<w:tbl');
  });

  it('keeps a paragraph between two tables and after a last one', async () => {
    const tested = await open(p('Only'));
    const add = (text: string) => ({ op: 'insert_block' as const, at: 'Only', kind: 'table' as const, rows: [[text]] });
    const { direct, tracked } = await tested.save(add('One'), add('Two'));
    expect([direct.lines(), tracked.lines('original')]).toEqual([['Only', 'One', '', 'Two', ''], ['Only']]);
  });

  it('starts a paragraph for each line of a cell, and formats it', async () => {
    const tested = await open(table(1, ['Old']), p());
    const { direct, tracked } = await tested.save(
      { op: 'set_text', element_id: 'c2', new_text: 'One\nTwo' },
      { op: 'format', element_id: 'c2', format: { shading: 'ffff00' } },
    );
    expect(direct.lines()).toEqual(['One', 'Two', '']);
    expect(tracked.xml()).toMatch(/w:fill="FFFF00"\/><w:tcPrChange/);
  });
});
