import { cached } from '../../../model/cached';
import type { BoxStyle, Cell, Row, Table } from '../../../model/document';
import type { BlockFormat } from '../../../model/document/formatting';
import type { XmlNode } from '../../xml/node';
import { fingerprint, signature } from '../../xml/signature';
import { type Area, columnWidths, coverRows, rowHeights } from '../grid';
import { isOn, toPoints } from '../units';
import { readSides, VERTICAL_ALIGNMENTS } from './box-style';
import type { Reading } from './context';
import { spokenName } from './markers';
import { alignmentOf } from './paragraph-style';
import { readParagraphs } from './paragraphs';

const COVERED: BoxStyle = { format: {}, rest: '', look: {} };
/** What a row or column operation changes, and what `format` has a key for. */
const DERIVED = new Set(['tr', 'caption', 'cellzoneList', 'sz', 'rowCnt', 'colCnt', 'horzAlign', 'horzOffset']);

const sizedStyles = new WeakMap<BoxStyle, Map<string, BoxStyle>>();

export function readTable(reading: Reading, node: XmlNode): Table {
  const starts = reading.areasOf(node);
  const areas = starts.flat();
  const heights = rowHeights(areas);
  const rowNodes = node.elements('tr');
  const zones = node.child('cellzoneList')?.elements() ?? [];
  const covered = coverRows(starts);
  const rows = covered.map((covering, index): Row => {
    const cells = covering.map((area): Cell => {
      if (area.row === index) return readCell(reading, area, node, zones);
      return { type: 'cell', id: '', column: area.column, span: area.span, covered: true, blocks: [], style: COVERED };
    });
    const rowNode = rowNodes[index];
    return {
      cells,
      style: { format: {}, rest: '', look: { height_pt: toPoints(heights[index]) } },
      isHeader: covering.length > 0 && covering.every((area) => area.node.open.includes('header="1"')),
      source: rowNode && reading.sourceOf(rowNode),
    };
  });
  const format: BlockFormat = {
    alignment: alignmentOf(node.child('pos')?.attribute('horzAlign')) ?? 'left',
    width_pt: toPoints(node.child('sz')?.number('width')),
  };
  if (isSetAsCharacter(node)) reading.characterTables.add(`${reading.part} ${node.start}`);
  const rest = fingerprint(signature(node, (each, attribute) => DERIVED.has(attribute ?? each.name)));
  return {
    type: 'table',
    id: '',
    rows,
    columnWidths: columnWidths(covered).map(toPoints),
    style: { format, rest, look: format },
    source: reading.sourceOf(node),
  };
}

export function isSetAsCharacter(object: XmlNode): boolean {
  return isOn(object.child('pos')?.attribute('treatAsChar'));
}

function readCell(reading: Reading, area: Area, table: XmlNode, zones: readonly XmlNode[]): Cell {
  const { node, column, span } = area;
  const list = node.child('subList');
  const margins = node.open.includes('hasMargin="1"') ? node.child('cellMargin') : table.child('inMargin');
  const zone = zones.findLast((each) => isInZone(area, each));
  const key = `${node.open}${list?.open}${margins?.open}${zone?.open}`;
  const unsized = cached(reading.cellStyles, key, () => readCellStyle(reading, node, margins, zone));
  const cell: Cell = {
    type: 'cell',
    id: '',
    column,
    span,
    blocks: readParagraphs(reading, list),
    style: withSize(unsized, area),
    source: reading.sourceOf(node),
  };
  const name = node.open.includes(' name=""') ? undefined : spokenName(node);
  if (name) cell.name = name;
  if (node.open.includes('protect="1"')) reading.protectedCells.add(cell);
  return cell;
}

/** Most cells are as large as many others, and share their style. */
function withSize(style: BoxStyle, { width, height }: Area): BoxStyle {
  const bySize = sizedStyles.get(style) ?? new Map<string, BoxStyle>();
  sizedStyles.set(style, bySize);
  return cached(bySize, `${width} ${height}`, () => {
    const size = { width_pt: toPoints(width), height_pt: toPoints(height) };
    return { format: { ...style.format, ...size }, rest: style.rest, look: { ...style.look, ...size } };
  });
}

/** All but the size. */
function readCellStyle(
  reading: Reading,
  node: XmlNode,
  margins: XmlNode | undefined,
  zone: XmlNode | undefined,
): BoxStyle {
  const frame = reading.frame(node.attribute('borderFillIDRef'));
  const list = node.child('subList');
  const padding = readSides(margins);
  const sides = Object.keys(VERTICAL_ALIGNMENTS) as (keyof typeof VERTICAL_ALIGNMENTS)[];
  const side = sides.find((each) => VERTICAL_ALIGNMENTS[each] === list?.attribute('vertAlign'));
  const format: BlockFormat = {
    ...frame.format,
    vertical_alignment: side ?? 'top',
  };
  if (isOn(node.attribute('hasMargin')) && new Set(Object.values(padding)).size === 1) format.padding_pt = padding.left;
  const look = {
    ...format,
    shading: format.shading ?? (zone && reading.frame(zone.attribute('borderFillIDRef')).format.shading),
    edges: frame.edges,
    padding,
  };
  return { format, rest: `${frame.rest} ${list?.attribute('textDirection')} ${list?.attribute('lineWrap')}`, look };
}

function isInZone({ row, column }: Area, zone: XmlNode): boolean {
  const bound = (name: string): number => zone.number(name) ?? 0;
  const isInRows = bound('startRowAddr') <= row && row <= bound('endRowAddr');
  return isInRows && bound('startColAddr') <= column && column <= bound('endColAddr');
}
