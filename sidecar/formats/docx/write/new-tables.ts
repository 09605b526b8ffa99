import type { Block, Paragraph } from '../../../model/document';
import { dominantStyle, dominantText } from '../../../model/document/dominant-text';
import { holdsPlace } from '../../../model/document/grid';
import { tableOf } from '../../../model/document/places';
import type { Authored, InsertTable } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import { placeOf } from '../saved';
import { setMerge, sum } from './columns';
import { type Markup, removeChildren, twips } from './markup';
import { type CellModel, modelOfCell, newCell, newRow } from './new-cells';
import { modelAt } from './new-text';
import { bordersOf, inheritedProperties, setFlush, setParagraphFormat, setTextFormat } from './properties';
import type { Session } from './session';

/** On the left and on the right of a cell's text, as Word has it. */
const CELL_MARGIN = 5.4;
const CELL_SPACING = 2;
const NARROWEST_TABLE = 72;
/** The bits of `w:tblLook` (ECMA-376 Part 4, 14.3.12). */
const LOOK_BITS = { firstRow: 0x20, lastRow: 0x40 };

/** As wide as the text around it. It looks like the table that the operation names, or else is plain with a bold header. */
export function newTable(session: Session, near: XmlNode, operation: Authored<InsertTable>): XmlNode {
  const markup = session.markup(near);
  const width = Math.max(NARROWEST_TABLE, roomAt(session, operation.block));
  const widths = operation.shares.map((share) => share * width);
  const like =
    operation.like === undefined ? undefined : session.original(tableOf(session.file.document, operation.like).source);
  const properties = like ? propertiesLike(markup, like, operation) : plainProperties(markup);
  markup.put(properties, 'tblW', markup.width(width));
  const grid = markup.element('tblGrid', {}, ...widths.map((each) => markup.element('gridCol', { w: twips(each) })));

  const [header, data] = (['header', 'data'] as const).map((role) =>
    widths.map((_, column) => cellModel(session, near, operation, role, column)),
  );
  const rows = operation.rows.map((texts, index) => {
    const isHeader = index < operation.headerRows;
    const cells = texts.flatMap((text, column) => {
      const merge = operation.merges.find((range) => holdsPlace(range, index, column));
      if (merge && merge.column !== column) return [];
      const cell = newCell(session, near, (isHeader ? header : data)?.[column] ?? { text: {} }, text, operation);
      const own = markup.ensure(cell, 'tcPr');
      const span = merge?.columns ?? 1;
      removeChildren(own, 'hMerge', 'cnfStyle');
      markup.put(own, 'tcW', markup.width(sum(widths.slice(column, column + span))));
      setMerge(markup, own, span, merge && merge.rows > 1 ? index - merge.row : undefined);
      return [cell];
    });
    const row = newRow(session, near, undefined, cells, operation);
    if (isHeader) for (const name of ['cantSplit', 'tblHeader']) markup.put(markup.ensure(row, 'trPr'), name);
    return row;
  });
  return markup.element('tbl', {}, properties, grid, ...rows);
}

export function plainProperties(markup: Markup): XmlNode {
  const borders = bordersOf(markup, 'thin', ['top', 'left', 'bottom', 'right', 'insideH', 'insideV']);
  const margins = ['left', 'right'].map((side) => markup.element(markup.side(side), markup.width(CELL_MARGIN)));
  return markup.element(
    'tblPr',
    {},
    markup.element('tblBorders', {}, ...borders),
    markup.element('tblCellMar', {}, ...margins),
  );
}

/** A table's style may give its first and last rows looks of their own. The new one has no total, and may have no header. */
function propertiesLike(markup: Markup, table: XmlNode, { headerRows }: InsertTable): XmlNode {
  const properties = inheritedProperties(markup, 'tblPr', table.child('tblPr'));
  removeChildren(properties, 'tblpPr', 'tblOverlap', 'tblInd', 'tblCaption', 'tblDescription');
  const look = properties.child('tblLook');
  for (const name of headerRows > 0 ? (['lastRow'] as const) : (['firstRow', 'lastRow'] as const)) {
    const bits = look?.attribute('val');
    if (look?.attribute(name) !== undefined) markup.set(look, { [name]: 0 });
    if (look && bits)
      markup.set(look, {
        val: (Number.parseInt(bits, 16) & ~LOOK_BITS[name]).toString(16).toUpperCase().padStart(4, '0'),
      });
  }
  return properties;
}

function cellModel(
  session: Session,
  near: XmlNode,
  operation: InsertTable,
  role: 'header' | 'data',
  column: number,
): CellModel {
  const markup = session.markup(near);
  const id = operation.cellsLike?.[column]?.[role];
  const like = id === undefined ? undefined : placeOf(session.file, id).cell?.cell;
  const model = like ? modelOfCell(session, like) : plainModel(session, near, operation.block, role === 'header');
  const paragraph = inheritedProperties(markup, 'pPr', model.paragraph);
  // A list in the other table would go on counting here.
  removeChildren(paragraph, 'numPr');
  const alignment = role === 'data' || !like ? operation.alignments[column] : undefined;
  if (alignment) setParagraphFormat(session, paragraph, { alignment });
  return { ...model, paragraph };
}

/** In the font of the running text beside the table, without that text's indents and spacing. */
function plainModel(session: Session, near: XmlNode, block: string, isHeader: boolean): CellModel {
  const markup = session.markup(near);
  const [paragraph, properties] = [markup.element('pPr'), markup.element('rPr')];
  setParagraphFormat(session, paragraph, { space_before_pt: CELL_SPACING, space_after_pt: CELL_SPACING });
  setFlush(session, paragraph);
  const running = runningTextNear(session, block);
  if (running) {
    const [usual, { look }] = [session.file.styles.textLook(undefined, undefined), dominantStyle(running)];
    const fonts = modelAt(session, { block: running.id, at: dominantText(running) }).properties?.child('rFonts');
    if (fonts) properties.append(fonts.copy());
    else if (look.font !== usual.font) setTextFormat(properties, markup, { font: look.font });
    if (look.size_pt !== usual.size_pt) setTextFormat(properties, markup, { size_pt: look.size_pt });
  }
  if (isHeader) setTextFormat(properties, markup, { bold: true });
  return { paragraph, text: { properties } };
}

function runningTextNear({ file }: Session, id: string): Paragraph | undefined {
  const { node, siblings } = placeOf(file, id);
  const isRunning = (block: Block): block is Paragraph => {
    if (block.type !== 'paragraph' || block.style.look.headingLevel || dominantText(block) === 'empty') return false;
    const { bold, symbolFont } = dominantStyle(block).look;
    return !bold && !symbolFont;
  };
  const index = siblings.indexOf(node as Block);
  return siblings.slice(0, index + 1).findLast(isRunning) ?? siblings.slice(index + 1).find(isRunning);
}

function roomAt({ file }: Session, block: string): number {
  const { cell, table } = placeOf(file, block).cell ?? {};
  if (cell && table) return sum(table.columnWidths.slice(cell.column, cell.column + cell.span)) - 2 * CELL_MARGIN;
  const { width = 0, margins = {} } = file.document.page ?? {};
  return width - (margins.left ?? 0) - (margins.right ?? 0);
}
