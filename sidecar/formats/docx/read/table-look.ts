import type { Border, BoxLook, ParagraphLook, Sides, TextLook } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { defined, isOn, valueOf, widthOf } from '../values';
import { readBorder, readBoxLook, readParagraphLook, readSides, readTextLook } from './properties';
import type { StyleSheet } from './styles';

/** What a table's style gives a cell and its content. `key` is equal for equal looks of the content. */
export interface CellInheritance {
  key: string;
  box: BoxLook;
  paragraph: ParagraphLook;
  text: TextLook;
}

/** Which edges of the table a cell touches, and whether its row is an odd one of the body. */
export interface CellPosition extends Required<Sides<boolean>> {
  row: number;
}

const LOOK_BITS = { firstRow: 0x20, lastRow: 0x40, firstColumn: 0x80, lastColumn: 0x100, noHBand: 0x200 };

/** Resolves a table's borders, margins and conditional formatting (ECMA-376 17.7.6) for each of its cells. */
export class TableLook {
  private readonly styleId: string | undefined;
  private readonly chain: XmlNode[];
  private readonly known = new Map<number, CellInheritance>();

  constructor(
    private readonly properties: XmlNode | undefined,
    private readonly styles: StyleSheet,
  ) {
    this.styleId = valueOf(properties, 'tblStyle') ?? styles.defaultId('table');
    this.chain = styles.chain(this.styleId);
  }

  at(position: CellPosition): CellInheritance {
    const { top, right, bottom, left, row } = position;
    const key = Number(top) + 2 * Number(right) + 4 * Number(bottom) + 8 * Number(left) + 16 * (row % 2);
    const found = this.known.get(key) ?? this.resolve(position);
    this.known.set(key, found);
    return found;
  }

  private resolve(position: CellPosition): CellInheritance {
    const conditions = this.conditionsAt(position);
    const conditional = conditions.flatMap((type) =>
      this.chain.flatMap((style) => style.elements('tblStylePr').filter((each) => each.attribute('type') === type)),
    );
    const result: CellInheritance = { key: `${this.styleId} ${conditions.join()}`, box: {}, paragraph: {}, text: {} };
    let [edges, padding]: [Sides<Border>, Sides<number>] = [{}, {}];
    for (const table of [...this.chain.map((style) => style.child('tblPr')), this.properties]) {
      edges = { ...edges, ...edgesAt(table?.child('tblBorders'), position) };
      padding = { ...padding, ...readSides(table?.child('tblCellMar'), widthOf) };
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

  private conditionsAt({ top, right, bottom, left, row }: CellPosition): string[] {
    const look = this.properties?.child('tblLook');
    const bits = Number.parseInt(look?.attribute('val') ?? '04A0', 16);
    const has = (name: keyof typeof LOOK_BITS): boolean =>
      look?.attribute(name) ? Boolean(isOn(look, name)) : (bits & LOOK_BITS[name]) !== 0;
    const isHeader = top && has('firstRow');
    const band = (row + (has('firstRow') ? 0 : 1)) % 2 === 1 ? 'band1Horz' : 'band2Horz';
    const applying = {
      [band]: !has('noHBand') && !isHeader,
      firstCol: left && has('firstColumn'),
      lastCol: right && has('lastColumn'),
      firstRow: isHeader,
      lastRow: bottom && has('lastRow'),
    };
    return Object.entries(applying).flatMap(([type, applies]) => (applies ? [type] : []));
  }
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
