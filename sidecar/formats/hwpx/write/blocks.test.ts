import { describe, expect, it } from 'vitest';
import { labelsOf } from '../../../model/numbering/labels';
import { placesOf } from '../../../model/document/places';
import { textOfBlocks } from '../../../model/document/text';
import { opened, saved as savedThroughGate, textsOf } from '../../testing/edit';
import { IMAGE, PNG } from '../../testing/picture';
import {
  cell,
  control,
  hwpxBytes,
  hwpxOf,
  list,
  MERGED_TABLE,
  memo,
  PICTURE,
  p,
  run,
  SECTION,
  t,
  withParts,
} from '../testing/fixtures';
import { expectHancomInvariants } from '../testing/invariants';

async function saved(before, edits, mode?) {
  const result = await savedThroughGate(before, edits, mode);
  expectHancomInvariants(result.bytes, before.raw.bytes);
  return result;
}

const tableOf = (file) => placesOf(file.document).all.find(({ node }) => node.type === 'table').node;
const gridOf = (file) =>
  tableOf(file).rows.map(({ cells }) =>
    cells.map((each) => (each.covered ? '^' : textOfBlocks(each.blocks))).join('|'),
  );

describe('paragraphs', () => {
  it('moves the page setup into a paragraph inserted before the first', async () => {
    const edit = { op: 'insert_block', in: '하나', position: 'before', new_text: '맨 앞' };
    const { file } = await saved(await hwpxOf(p('하나')), [edit]);
    expect(textsOf(file)).toEqual(['맨 앞', '하나']);
    expect(file.parts.text(SECTION)).toMatch(
      /<\/hp:secPr><hp:ctrl><hp:colPr[^>]*><\/hp:ctrl><\/hp:run><hp:run[^>]*><hp:t>맨 앞/,
    );
  });

  it('keeps the page setup and the header of a deleted first paragraph', async () => {
    const before = await hwpxOf(p(run(control('header', list(p('머리말')))), '하나') + p('둘'));
    const { file } = await saved(before, [{ op: 'delete_block', in: '하나' }]);
    expect(textsOf(file)).toEqual(['둘', '머리말']);
  });

  it('leaves an empty paragraph where the last one is deleted', async () => {
    const { file } = await saved(await hwpxOf(p('하나')), [{ op: 'delete_block', in: '하나' }]);
    expect(textsOf(file)).toEqual(['']);
  });

  it('makes a heading and a bullet in a file that has neither', async () => {
    const insert = (kind, new_text) => ({ op: 'insert_block', in: '글', kind, level: 1, new_text });
    const { file } = await saved(await hwpxOf(p('글')), [insert('heading', '제목'), insert('list_item', '항목')]);
    const [, heading, item] = placesOf(file.document).paragraphs.map(({ node }) => node);
    expect(heading.style.look.headingLevel).toBe(1);
    expect(labelsOf(file.document).get(item.id)).toBe('•');
  });

  it('hangs a long new line below its first word, and leaves a short one like its model', async () => {
    const insert = (new_text) => ({ op: 'insert_block', in: '본보기', new_text });
    const { file } = await saved(await hwpxOf(p(' ○ 본보기')), [
      insert(' ○ 짧은 줄'),
      insert(` ○ ${'긴 줄 '.repeat(30)}`),
    ]);
    const indents = placesOf(file.document).paragraphs.map(({ node }) => node.style.format.first_line_indent_pt);
    expect(indents).toEqual([0, 0, -20]);
    const { warnings } = await saved(file, [{ op: 'replace_text', old_text: '본보기', new_text: '긴 말 '.repeat(30) }]);
    expect(warnings).toEqual([expect.stringContaining('first_line_indent_pt -20')]);
  });

  it('stores a picture once, under a name that is free', async () => {
    const insert = { op: 'insert_block', in: 'logo', kind: 'image', image: IMAGE, new_text: '직인' };
    const { file } = await saved(await hwpxOf('', [PICTURE]), [insert, insert], 'tracked');
    expect(file.parts.names().filter((name) => name.startsWith('BinData'))).toEqual([
      'BinData/image1.png',
      'BinData/image2.png',
    ]);
    expect(file.media('BinData/image2.png').bytes).toEqual(PNG);
  });

  it('resizes a picture in every place that states its size', async () => {
    const { file } = await saved(await hwpxOf('', [PICTURE]), [
      { op: 'format', element_id: 'i2', format: { width_pt: 80 } },
    ]);
    expect(file.parts.text(SECTION)).toMatch(
      /<hp:curSz width="8000" height="4000"\/>.*<hc:scaMatrix e1="2" e2="0" e3="0" e4="0" e5="2".*<hp:sz width="8000"/,
    );
  });
});

describe('tables', () => {
  const edit = async (...edits) => (await saved(await hwpxOf('', [MERGED_TABLE]), edits)).file;

  it('creates the text element that an empty cell lacks, with a tab as an element', async () => {
    const before = await hwpxOf('', [{ type: 'table', rows: [[cell('성명'), cell('')]] }]);
    const { file } = await saved(before, [{ op: 'set_text', element_id: 'c5', new_text: '홍\t길동\n둘째' }]);
    expect(gridOf(file)).toEqual(['성명|홍\t길동\n둘째']);
    expect(file.parts.text(SECTION)).not.toMatch(/[\t\n]/);
  });

  it('lengthens a merged cell over a row inserted within it', async () => {
    const file = await edit({ op: 'insert_row', in: 'b2', position: 'after', values: ['x', 'y'] });
    expect(gridOf(file)).toEqual(['tall|wide', '^|b2|c2', '^|x|y', '^|b3|\ufffc', 'a4||c4']);
  });

  it('hands a merged cell to the next row when its first row goes', async () => {
    expect(gridOf(await edit({ op: 'delete_row', in: 'wide' }))).toEqual(['tall|b2|c2', '^|b3|\ufffc', 'a4||c4']);
  });

  it('leaves no row in which no cell starts', async () => {
    expect(gridOf(await edit({ op: 'delete_column', in: 'wide' }))).toEqual(['tall', 'a4']);
  });

  it('keeps the width of the table when a column comes or goes', async () => {
    const { width_pt } = tableOf(await hwpxOf('', [MERGED_TABLE])).style.format;
    for (const op of ['insert_column', 'delete_column']) {
      const table = tableOf(await edit({ op, in: 'b2' }));
      expect(table.style.format.width_pt).toBe(width_pt);
      expect(table.columnWidths.reduce((sum, width) => sum + width)).toBeCloseTo(width_pt);
    }
  });

  it('moves a zone of cells with its rows', async () => {
    const zone =
      '<hp:cellzoneList><hp:cellzone startRowAddr="3" startColAddr="0" endRowAddr="3" endColAddr="2" borderFillIDRef="1"/></hp:cellzoneList>';
    const bytes = withParts(await hwpxBytes('', [MERGED_TABLE]), {
      [SECTION]: (text) => text.replace('<hp:tr>', `${zone}$&`),
    });
    const before = await opened(bytes, 'a.hwpx');
    expect((await saved(before, [{ op: 'delete_row', in: 'b2' }])).file.parts.text(SECTION)).toContain(
      zone.replaceAll('"3"', '"2"'),
    );
    expect((await saved(before, [{ op: 'delete_row', in: 'a4' }])).file.parts.text(SECTION)).not.toContain('cellzone');
  });

  it.each(['direct', 'tracked'])('says that a memo goes with its row in a %s save', async (mode) => {
    const bytes = withParts(await hwpxBytes('', [MERGED_TABLE]), {
      [SECTION]: (text) => text.replace(run(t('a4')), () => memo(1, '메모', 'a4')),
    });
    const { file, warnings } = await saved(await opened(bytes, 'a.hwpx'), [{ op: 'delete_row', in: 'a4' }], mode);
    expect(file.document.comments).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('memos')]);
  });

  it('edits a page header that is stored in a cell, and refuses to delete its row', async () => {
    const bytes = withParts(await hwpxBytes('', [MERGED_TABLE]), {
      [SECTION]: (text) => text.replace(t('a4'), `${control('header', list(p('머리말')))}$&`),
    });
    const { file } = await saved(await opened(bytes, 'a.hwpx'), [{ op: 'set_text', in: '머리말', new_text: '새 글' }]);
    expect(textsOf(file).at(-1)).toBe('새 글');
    await expect(saved(file, [{ op: 'delete_row', in: 'a4' }])).rejects.toThrow(/header/);
  });

  it('merges cells with their text, and keeps the size of the table', async () => {
    const before = await hwpxOf('', [MERGED_TABLE]);
    const idOf = (row, index) => tableOf(before).rows[row].cells[index].id;
    const { file } = await saved(before, [{ op: 'merge_cells', element_id: idOf(1, 1), through: idOf(2, 2) }]);
    expect(gridOf(file)).toEqual(['tall|wide', '^|b2\nc2\nb3\n\ufffc', 'a4||c4']);
    expect(file.parts.text(SECTION).match(/<hp:sz [^>]*>/)[0]).toBe(
      before.parts.text(SECTION).match(/<hp:sz [^>]*>/)[0],
    );
  });

  it('makes a table with merges, a header that repeats, and figures on the right', async () => {
    const rows = [
      ['구분', '', '금액'],
      ['인건비', '상근', '1,200'],
      ['', '비상근', '300'],
    ];
    const { file } = await saved(await hwpxOf(p('글')), [
      { op: 'insert_block', in: '글', kind: 'table', rows, merges: ['A1:B1', 'A2:A3'] },
    ]);
    expect(gridOf(file)).toEqual(['구분|금액', '인건비|상근|1,200', '^|비상근|300']);
    expect(tableOf(file).rows.map(({ isHeader }) => isHeader)).toEqual([true, false, false]);
    expect(tableOf(file).rows[2].cells[2].blocks[0].style.format.alignment).toBe('right');
  });

  it('passes the closing border on to a new last row', async () => {
    const before = await hwpxOf('', [{ type: 'table', rows: [[cell('가')], [cell('나')], [cell('다')]] }]);
    const closed = await saved(before, [{ op: 'format', in: '다', on: 'cell', format: { borders: 'thick' } }]);
    const { file } = await saved(closed.file, [{ op: 'insert_row', in: '다', position: 'after', values: ['라'] }]);
    const [inner, , old, last] = tableOf(file).rows.map(({ cells }) => cells[0].style.look.edges.bottom.width);
    expect(old).toBe(inner);
    expect(last).toBeGreaterThan(inner);
  });

  it('refuses a table in a cell that is too narrow for one', async () => {
    const before = await hwpxOf('', [{ type: 'table', columns: [1, 20], rows: [[cell('좁'), cell('넓')]] }]);
    await expect(saved(before, [{ op: 'insert_block', in: '좁', rows: [['가']] }])).rejects.toThrow(/too narrow/);
  });

  it('gives each new table an id of its own', async () => {
    const insert = { op: 'insert_block', in: '글', kind: 'table', rows: [['가', '나']] };
    const first = await saved(await hwpxOf(p('글')), [insert]);
    const { file } = await saved(first.file, [insert]);
    expect(new Set(file.parts.text(SECTION).match(/<hp:tbl id="\d+"/g)).size).toBe(2);
  });
});
