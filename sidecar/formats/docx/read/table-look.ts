import { cached } from '../../../model/cached';
import type { Border, BoxLook, ParagraphLook, Sides, TextLook } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { defined, isOn, valueOf, widthOf } from '../values';
import { readShading } from './fills';
import { readBorder, readBoxLook, readParagraphLook, readSides, readTextLook } from './properties';
import type { StyleSheet } from './styles';

/** What a table's style gives a cell and its content. `key` is equal for equal looks of the content. */
export interface CellInheritance {
  key: string;
  box: BoxLook;
  paragraph: ParagraphLook;
  text: TextLook;
}

/** Which edges of the table a cell touches, and where it stands, from 0. */
export interface CellPosition extends Required<Sides<boolean>> {
  row: number;
  column: number;
  /** All the rows that repeat on each page are formatted as the first. */
  headerRows: number;
}

const LOOK_BITS = {
  firstRow: 0x20,
  lastRow: 0x40,
  firstColumn: 0x80,
  lastColumn: 0x100,
  noHBand: 0x200,
  noVBand: 0x400,
};

/** Resolves a table's borders, margins and conditional formatting (ECMA-376 17.7.6) for each of its cells. */
export class TableLook {
  private readonly styleId: string | undefined;
  private readonly chain: XmlNode[];
  private readonly known = new Map<number, CellInheritance>();
  private readonly shows: Record<keyof typeof LOOK_BITS, boolean>;
  private readonly bands: { rows: number; columns: number };

  constructor(
    private readonly properties: XmlNode | undefined,
    private readonly styles: StyleSheet,
  ) {
    this.styleId = valueOf(properties, 'tblStyle') ?? styles.defaultId('table');
    this.chain = styles.chain(this.styleId);
    const look = properties?.child('tblLook');
    const bits = Number.parseInt(look?.attribute('val') ?? '04A0', 16);
    const flags = Object.entries(LOOK_BITS).map(([name, bit]) => [
      name,
      look?.attribute(name) ? isOn(look, name) : (bits & bit) !== 0,
    ]);
    this.shows = Object.fromEntries(flags);
    const bandSize = (name: string): number =>
      this.chain.map((style) => style.child('tblPr', name)?.number('val')).findLast(Boolean) ?? 1;
    this.bands = { rows: bandSize('tblStyleRowBandSize'), columns: bandSize('tblStyleColBandSize') };
  }

  at(position: CellPosition): CellInheritance {
    const { top, right, bottom, left, row, column, headerRows } = position;
    const across = stripeAt(row - (this.shows.firstRow ? headerRows : 0), this.bands.rows);
    const down = stripeAt(column - (this.shows.firstColumn ? 1 : 0), this.bands.columns);
    // All that decides a cell's look, as one number: a long table asks for the same few again and again.
    const edges = (top ? 8 : 0) + (right ? 4 : 0) + (bottom ? 2 : 0) + (left ? 1 : 0);
    const key = (across * 3 + down) * 16 + edges;
    return cached(this.known, key, () => this.resolve(position, this.conditionsAt(position, across, down)));
  }

  private resolve(position: CellPosition, conditions: readonly string[]): CellInheritance {
    const conditional = conditions.flatMap((type) =>
      this.chain.flatMap((style) => style.elements('tblStylePr').filter((each) => each.attribute('type') === type)),
    );
    const result: CellInheritance = { key: `${this.styleId} ${conditions.join()}`, box: {}, paragraph: {}, text: {} };
    let [edges, padding]: [Sides<Border>, Sides<number>] = [{}, {}];
    for (const table of [...this.chain.map((style) => style.child('tblPr')), this.properties]) {
      edges = { ...edges, ...edgesAt(table?.child('tblBorders'), position) };
      padding = { ...padding, ...readSides(table?.child('tblCellMar'), widthOf) };
      Object.assign(result.box, readShading(table));
    }
    for (const layer of [...this.chain, ...conditional]) {
      const box = readBoxLook(layer.child('tcPr'));
      edges = { ...edges, ...box.edges };
      Object.assign(result.box, box);
      Object.assign(result.paragraph, readParagraphLook(layer.child('pPr')));
      Object.assign(result.text, readTextLook(layer.child('rPr'), this.styles.theme));
    }
    return { ...result, box: { ...result.box, edges, padding } };
  }

  /** From the weakest to the strongest. */
  private conditionsAt({ top, right, bottom, left }: CellPosition, across: number, down: number): string[] {
    const { shows } = this;
    const [firstRow, firstCol] = [across === 0, down === 0];
    const [lastRow, lastCol] = [bottom && shows.lastRow, right && shows.lastColumn];
    const conditions: string[] = [];
    if (!shows.noVBand && !firstCol && !lastCol) conditions.push(`band${down}Vert`);
    if (!shows.noHBand && !firstRow && !lastRow) conditions.push(`band${across}Horz`);
    if (firstCol) conditions.push('firstCol');
    if (lastCol) conditions.push('lastCol');
    if (firstRow) conditions.push('firstRow');
    if (lastRow) conditions.push('lastRow');
    if ((firstRow || lastRow) && (firstCol || lastCol)) conditions.push(`${top ? 'n' : 's'}${left ? 'w' : 'e'}Cell`);
    return conditions;
  }
}

/** Band 1 or 2, or 0 for the first rows or column, whose index is negative. */
function stripeAt(index: number, size: number): number {
  return index < 0 ? 0 : (Math.floor(index / Math.abs(size)) % 2) + 1;
}

function edgesAt(borders: XmlNode | undefined, { top, right, bottom, left }: CellPosition): Sides<Border> {
  const outer = readSides(borders, readBorder);
  const [across, down] = [readBorder(borders?.child('insideH')), readBorder(borders?.child('insideV'))];
  return defined({
    top: top ? outer.top : across,
    right: right ? outer.right : down,
    bottom: bottom ? outer.bottom : across,
    left: left ? outer.left : down,
  });
}
