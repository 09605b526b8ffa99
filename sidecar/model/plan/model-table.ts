import type { Cell, Document, Table } from '../document';
import { dominantStyle } from '../document/dominant-text';
import type { Place } from '../document/places';
import { paragraphsIn } from '../document/text';
import type { InsertTable } from '../operations';
import { present } from '../refusal';
import { cellsText } from './basis';
import { invalid, placeOf } from './draft';
import { nearest } from './looks';

const SMALLEST_DATA_PT = 7;

/** Tables of one row or one column are mostly titles and boxes, and those without lines are layout. */
export function modelTable(document: Document, place: Place, like: string | undefined): Table | undefined {
  if (like !== undefined) {
    const { node, cell } = placeOf(document, like);
    const table = node.type === 'table' ? node : cell?.table;
    if (table) return table;
    throw invalid(`${like} is no table, and lies in none.`, 'A new table can look like a table.');
  }
  const holdsData = ({ node, story }: Place): boolean => {
    if (node.type !== 'table' || story !== place.story || node.rows.length < 2) return false;
    const cells = node.rows[dataRowOf(node)]?.cells ?? [];
    const header = node.rows[0]?.cells ?? [];
    const isLegible = ({ blocks }: Cell): boolean =>
      paragraphsIn(blocks).every(
        (paragraph) => (dominantStyle(paragraph).look.size_pt ?? Infinity) >= SMALLEST_DATA_PT,
      );
    const hasBand = header.every(({ style }) => !['#FFFFFF', undefined].includes(style.look.shading));
    const looksLikeData = isRuled(cells) || (hasBand && header.length === cells.length);
    return (
      cells.length > 1 && looksLikeData && cellsText(header, '').trim() !== '' && [...header, ...cells].every(isLegible)
    );
  };
  return nearest(document, place, holdsData)?.node as Table | undefined;
}

/** A signature block has lines under some of its cells, and gaps between them. A table of data rules them all. */
function isRuled(cells: readonly Cell[]): boolean {
  const hasLine = ({ style }: Cell): boolean => {
    const { top, bottom } = style.look.edges ?? {};
    return [top, bottom].some((edge) => edge && edge.style !== 'none');
  };
  return cells.every((cell) => cell.covered || hasLine(cell));
}

function lookOfCell({ style, blocks }: Cell): string {
  const [paragraph] = paragraphsIn(blocks);
  const { bold = false } = (paragraph && dominantStyle(paragraph).look) ?? {};
  return `${style.look.shading?.replace('#FFFFFF', '') || ''} ${bold}`;
}

/** The first row below the top with the look that most of those have, among the rows that are no header. */
function dataRowOf({ rows }: Table): number {
  const looks = rows.map(({ cells, isHeader }, index) => {
    const last = cells.findLast(({ covered }) => !covered);
    const continuesHeader = cells.some(({ covered }) => covered) && index === 1;
    return index === 0 || isHeader || continuesHeader || !last ? undefined : lookOfCell(last);
  });
  const counts = new Map<string, number>();
  for (const look of looks) if (look !== undefined) counts.set(look, (counts.get(look) ?? 0) + 1);
  // Of two that are as frequent, the plainer is the data.
  const [usual] = [...counts].sort(([a, countA], [b, countB]) => countB - countA || a.length - b.length)[0] ?? [];
  return usual === undefined ? rows.length - 1 : looks.indexOf(usual);
}

/** The outer columns follow the model's outer ones, whose borders may differ. */
export function cellsLike(model: Table, columns: number): InsertTable['cellsLike'] {
  const ownCells = (index: number): Cell[] =>
    model.rows[index]?.cells.filter(({ covered, blocks }) => !covered && blocks.length > 0) ?? [];
  const [header, data] = [ownCells(0), ownCells(dataRowOf(model))];
  const last = data.at(-1);
  if (!last || header.length === 0) return undefined;
  // A first column of captions looks like a header, which a table of other columns may not have.
  const plain =
    data.length === columns && header.length === columns
      ? data
      : data.filter((cell) => lookOfCell(cell) === lookOfCell(last));
  const idAt = (cells: readonly Cell[], column: number): string => {
    const inner = Math.min(column, Math.max(0, cells.length - 2));
    return present(cells[column === columns - 1 ? cells.length - 1 : inner], 'cell').id;
  };
  return Array.from({ length: columns }, (_, column) => ({ header: idAt(header, column), data: idAt(plain, column) }));
}
