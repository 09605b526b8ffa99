import type { Cell, RevisionMark, Row, Table } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { sourceOf } from '../../xml/source';
import { partsOf } from '../atoms';
import { isOn, pointsOf } from '../values';
import { TRANSPARENT } from '../vocabulary';
import { mergeOf } from './formatting';
import type { StoryReader, Surroundings } from './story';

const MOST_SKIPPED = 256;

export function readTable(story: StoryReader, element: XmlNode, around: Surroundings): Table {
  const properties = element.child('tblPr');
  const look = story.formatting.table(properties);
  const rowElements = partsOf(element, 'tr');
  const rowCount = rowElements.length;
  const headerRows = rowElements.findIndex((row) => !isOn(row.child('trPr', 'tblHeader')));
  const markOf = (parent: XmlNode | undefined, name: string): RevisionMark | undefined => {
    const found = parent?.child(name);
    return found && story.markOf(found);
  };
  const style = story.formatting.box(properties);
  const grid = element.child('tblGrid');
  const rows: Row[] = [];
  /** Revisions of the tags of controls around rows and cells. */
  const innerRevisions = story.marksInside(grid) ?? [];

  const eachPart = (
    parent: XmlNode,
    name: string,
    outer: Surroundings,
    visit: (part: XmlNode, inner: Surroundings) => void,
  ): void => {
    for (const child of parent.children) {
      if (child.name === name) visit(child, outer);
      else if (child.name === 'sdt')
        innerRevisions.push(
          ...story.inControl(child, outer, (content, inner) => eachPart(content, name, inner, visit)),
        );
      else if (TRANSPARENT.has(child.name)) eachPart(child, name, outer, visit);
      else story.passMarker(child);
    }
  };

  eachPart(element, 'tr', { ...around, control: undefined }, (row, aroundRow) => {
    const rowProperties = row.child('trPr');
    const [index, cellCount] = [rows.length, partsOf(row, 'tc').length];
    const [inserted, deleted] = [markOf(rowProperties, 'ins'), markOf(rowProperties, 'del')];
    const cells: Cell[] = [];
    let column = Math.min(
      MOST_SKIPPED,
      Math.max(0, Math.trunc(rowProperties?.child('gridBefore')?.number('val') ?? 0)),
    );
    eachPart(row, 'tc', aroundRow, (cell, aroundCell) => {
      const own = cell.child('tcPr');
      const inheritance = look.at({
        row: index,
        column: cells.length,
        headerRows: Math.max(1, headerRows),
        top: index === 0,
        bottom: index === rowCount - 1,
        left: cells.length === 0,
        right: cells.length === cellCount - 1,
      });
      const { span, covered } = mergeOf(own);
      const merge = markOf(own, 'cellMerge');
      cells.push({
        type: 'cell',
        id: '',
        column,
        span,
        covered,
        coveredFromLeft: (cells.length > 0 && continuesLeft(own)) || undefined,
        style: story.formatting.box(own, inheritance),
        inserted: markOf(own, 'cellIns'),
        deleted: markOf(own, 'cellDel'),
        innerRevisions: merge && [merge],
        blocks: story.blocksIn(cell, { locked: aroundCell.locked, control: aroundCell.control, cell: inheritance }),
        source: sourceOf(story.part, cell),
      });
      column += span;
    });
    rows.push({
      cells,
      inserted,
      deleted,
      style: story.formatting.box(rowProperties),
      innerRevisions: story.marksInside(row.child('tblPrEx')),
      isHeader: isOn(rowProperties?.child('tblHeader')),
      source: sourceOf(story.part, row),
    });
  });

  const widths = grid?.elements('gridCol').map((column) => pointsOf(column.attribute('w')) ?? 0) ?? [];
  const count = rows.reduce(
    (most, { cells }) => Math.max(most, (cells.at(-1)?.column ?? 0) + (cells.at(-1)?.span ?? 0)),
    widths.length,
  );
  const columnWidths = Array.from({ length: count }, (_, column) => widths[column] ?? widthFromCells(rows, column));
  const source = sourceOf(story.part, element);
  return {
    type: 'table',
    id: '',
    rows,
    columnWidths,
    style,
    wrapper: around.wrapper,
    innerRevisions: innerRevisions.length > 0 ? innerRevisions : undefined,
    source,
  };
}

function continuesLeft(properties: XmlNode | undefined): boolean {
  const merge = properties?.child('hMerge');
  return merge !== undefined && merge.attribute('val') !== 'restart';
}

function widthFromCells(rows: readonly Row[], column: number): number {
  const sized = rows[0]?.cells.find((cell) => cell.column <= column && column < cell.column + cell.span);
  return (sized?.style.format.width_pt ?? 0) / (sized?.span ?? 1);
}
