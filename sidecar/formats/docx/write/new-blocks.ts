import type { Cell, Paragraph, Table } from '../../../model/document';
import { dominantStyle, dominantText } from '../../../model/document/dominant-text';
import type { Authored, InsertParagraph, InsertTable } from '../../../model/operations';
import { placesOf } from '../../../model/document/places';
import type { XmlNode } from '../../xml/node';
import { valueOf } from '../values';
import type { Definitions } from './definitions';
import { place, removeChildren, twips } from './markup';
import { runProperties } from './paragraph';
import { bordersOf, inheritedProperties, setTextFormat, unlessEmpty } from './properties';
import { insertedRuns } from './runs';
import type { Session } from './session';

const CELL_MARGINS = 11;
const NARROWEST_TABLE = 72;

/** Tracks a paragraph's end mark. */
export function trackMark(session: Session, paragraph: XmlNode, name: 'ins' | 'del', operation: Authored): void {
  const markup = session.markup(paragraph);
  place(markup.ensure(markup.ensure(paragraph, 'pPr'), 'rPr'), session.revision(paragraph, name, operation));
}

/** Its text is tracked; whether its mark is depends on where it stands. */
export function newParagraph(
  session: Session,
  definitions: Definitions,
  near: XmlNode,
  operation: Authored<InsertParagraph>,
): XmlNode {
  const { like, kind, level } = operation;
  const markup = session.markup(near);
  const model = like && (session.node(like.block) as Paragraph);
  const original = model && session.original(model.source);
  const properties = inheritedProperties(markup, 'pPr', original?.child('pPr'));
  if (kind === 'heading' && !model) markup.put(properties, 'pStyle', { val: definitions.heading(level) });
  if (kind === 'list_item' && model?.style.look.numbering?.level !== level - 1) {
    const { styles, numbering } = session.file;
    const numId = (model && styles.listOf(valueOf(properties, 'pStyle'), properties)?.numId) ?? definitions.bullets();
    const linked = valueOf(numbering.level({ numId, level: level - 1 }, styles), 'pStyle');
    const isHeading = model?.style.look.headingLevel !== undefined;
    // The level has indents of its own, and may have a style.
    removeChildren(properties, 'ind', ...(isHeading ? ['pStyle', 'outlineLvl'] : []));
    if (linked !== undefined && styles.has(linked)) markup.put(properties, 'pStyle', { val: linked });
    markup.put(
      properties,
      'numPr',
      {},
      markup.element('ilvl', { val: level - 1 }),
      markup.element('numId', { val: numId }),
    );
  }
  const textProperties = original && like ? runProperties(original, like.at) : borrowedText(session, near, operation);
  const runs = insertedRuns(session, near, operation.pieces, textProperties, operation);
  return markup.element('p', {}, unlessEmpty(properties), ...runs);
}

/** The run properties of text nearby, with the size that it has from a style that the new paragraph lacks. */
function borrowedText(session: Session, near: XmlNode, { textLike }: InsertParagraph): XmlNode | undefined {
  if (!textLike) return undefined;
  const model = session.node(textLike.block) as Paragraph;
  const original = session.original(model.source);
  const markup = session.markup(near);
  const properties = inheritedProperties(markup, 'rPr', runProperties(original, textLike.at));
  const { size_pt } = dominantStyle(model).look;
  if (size_pt && original.child('pPr', 'pStyle')) setTextFormat(properties, markup, { size_pt });
  return properties;
}

/** A cell with the properties of another and the formatting of its first paragraph, merged with nothing above or below. */
export function newCell(
  session: Session,
  near: XmlNode,
  like: Cell | undefined,
  text: string,
  operation: Authored,
): XmlNode {
  const markup = session.markup(near);
  const properties = inheritedProperties(markup, 'tcPr', like && session.original(like.source).child('tcPr'));
  removeChildren(properties, 'vMerge');
  const first = like?.blocks.find((block) => block.type === 'paragraph');
  const model = first && session.original(first.source);
  const textProperties = first && model && runProperties(model, dominantText(first));
  const paragraphs = text.split('\n').map((line) => {
    const own = unlessEmpty(inheritedProperties(markup, 'pPr', model?.child('pPr')));
    const runs = insertedRuns(session, near, [{ text: line }], textProperties, operation);
    const paragraph = markup.element('p', {}, own, ...runs);
    trackMark(session, paragraph, 'ins', operation);
    return paragraph;
  });
  return markup.element('tc', {}, properties, ...paragraphs);
}

export function newRow(
  session: Session,
  near: XmlNode,
  like: XmlNode | undefined,
  cells: XmlNode[],
  operation: Authored,
): XmlNode {
  const markup = session.markup(near);
  const properties = inheritedProperties(markup, 'trPr', like?.child('trPr'));
  place(properties, session.revision(near, 'ins', operation));
  const exceptions = unlessEmpty(inheritedProperties(markup, 'tblPrEx', like?.child('tblPrEx')));
  return markup.element('tr', {}, exceptions, properties, ...cells);
}

/** As wide as the text around it, with the looks of the header and the body of the nearest table. */
export function newTable(session: Session, near: XmlNode, operation: Authored<InsertTable>): XmlNode {
  const markup = session.markup(near);
  const like = operation.like === undefined ? undefined : (session.node(operation.like) as Table);
  const model = like && session.original(like.source);
  const columns = operation.rows[0]?.length ?? 1;
  const width = Math.max(NARROWEST_TABLE, roomAt(session, operation.block)) / columns;

  const properties = inheritedProperties(markup, 'tblPr', model?.child('tblPr'));
  removeChildren(properties, 'tblpPr', 'tblOverlap', 'tblInd', 'tblCaption', 'tblDescription');
  markup.put(properties, 'tblW', markup.width(width * columns));
  if (!model)
    markup.put(
      properties,
      'tblBorders',
      {},
      ...bordersOf(markup, 'thin', ['top', 'left', 'bottom', 'right', 'insideH', 'insideV']),
    );
  const grid = markup.element(
    'tblGrid',
    {},
    ...Array.from({ length: columns }, () => markup.element('gridCol', { w: twips(width) })),
  );

  const rows = operation.rows.map((texts, index) => {
    const modelRow = like?.rows[index === 0 && operation.rows.length > 1 ? 0 : 1];
    const modelCells = modelRow?.cells ?? [];
    const cells = texts.map((text, column) => {
      const cell = newCell(session, near, modelCells[modelCells.length === columns ? column : 0], text, operation);
      const own = markup.ensure(cell, 'tcPr');
      removeChildren(own, 'gridSpan', 'hMerge', 'cnfStyle');
      markup.put(own, 'tcW', markup.width(width));
      // A list in the other table would go on counting here.
      for (const list of cell.descendants('numPr')) list.remove();
      return cell;
    });
    const row = newRow(session, near, modelRow && session.original(modelRow.source), cells, operation);
    removeChildren(
      row.child('trPr'),
      'gridBefore',
      'gridAfter',
      'wBefore',
      'wAfter',
      'trHeight',
      'cnfStyle',
      ...(index > 0 ? ['tblHeader'] : []),
    );
    return row;
  });
  return markup.element('tbl', {}, properties, grid, ...rows);
}

function roomAt({ file: { document } }: Session, block: string): number {
  const { cell, table } = placesOf(document).get(block)?.cell ?? {};
  if (cell && table)
    return table.columnWidths
      .slice(cell.column, cell.column + cell.span)
      .reduce((sum, each) => sum + each, -CELL_MARGINS);
  const { width = 0, margins = {} } = document.page ?? {};
  return width - (margins.left ?? 0) - (margins.right ?? 0);
}
