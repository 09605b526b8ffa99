import type { BoxStyle, ParagraphStyle, Style, TextStyle } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { Exemplar } from '../../xml/shortcuts';
import { fingerprint, signature } from '../../xml/signature';
import { isOn, propertyIn, valueOf } from '../values';
import { REVISIONS } from '../vocabulary';
import type { MarkRegister } from './marks';
import {
  BOX_ELEMENTS,
  mirrored,
  readBoxFormat,
  readBoxLook,
  readParagraphFormat,
  readTextFormat,
  SPACING_ATTRIBUTES,
  TEXT_ELEMENTS,
} from './properties';
import type { StyleSheet } from './styles';
import { type CellInheritance, TableLook } from './table-look';

type Keyed = Readonly<Record<string, readonly string[]>>;

const PARAGRAPH_ELEMENTS: Keyed = {
  alignment: ['jc'],
  style: ['pStyle'],
  page_break_before: ['pageBreakBefore'],
  numbered: ['numPr'],
  line_spacing: ['spacing'],
};
/** Properties that the model keeps in other fields than a style. */
const KEPT_ELSEWHERE = new Set([
  'rPr',
  'rtl',
  'sectPr',
  'ind',
  'gridSpan',
  'vMerge',
  'gridBefore',
  'gridAfter',
  'wBefore',
  'wAfter',
  'tblHeader',
]);

/** What a paragraph gives the runs in it. */
export interface ParagraphFormatting {
  style: ParagraphStyle;
  emptyStyle: TextStyle;
  styleId: string | undefined;
  cell: CellInheritance | undefined;
  runStyles: Map<string, TextStyle>;
}

/** Reads the properties in one part. Documents repeat a few endlessly, so each spelling is read once. */
export class FormattingReader {
  private readonly paragraphs = new Map<string, ParagraphFormatting>();
  private readonly runStyles = new Map<string, Map<string, TextStyle>>();
  private readonly tables = new Map<string, TableLook>();
  private readonly boxes = new Map<CellInheritance | undefined, Map<string, BoxStyle>>();

  constructor(
    private readonly part: string,
    private readonly text: string,
    private readonly styles: StyleSheet,
    private readonly marks: () => MarkRegister,
  ) {}

  paragraph(properties: XmlNode | undefined, cell: CellInheritance | undefined): ParagraphFormatting {
    const key = cell ? cell.key + this.spelling(properties) : this.spelling(properties);
    const known = this.paragraphs.get(key);
    if (known) return known;
    const styleId = valueOf(properties, 'pStyle');
    const runsKey = `${styleId} ${cell?.key}`;
    const runStyles = this.runStyles.get(runsKey) ?? new Map<string, TextStyle>();
    this.runStyles.set(runsKey, runStyles);
    const style = this.withChange(properties, (each) => {
      const look = this.styles.paragraphLook(valueOf(each, 'pStyle'), each, cell?.paragraph);
      const format = readParagraphFormat(each);
      return { format: look.rightToLeft ? mirrored(format) : format, ...paragraphLeftovers(each), look };
    });
    const emptyStyle = this.run(properties?.child('rPr'), { styleId, cell, runStyles });
    const formatting = { style, emptyStyle, styleId, cell, runStyles };
    if (!style.change && !emptyStyle.change) this.paragraphs.set(key, formatting);
    return formatting;
  }

  run(
    properties: XmlNode | undefined,
    { styleId, cell, runStyles }: Pick<ParagraphFormatting, 'styleId' | 'cell' | 'runStyles'>,
  ): TextStyle {
    const key = this.spelling(properties);
    let style = runStyles.get(key);
    if (style) return style;
    style = this.withChange(properties, (each) => {
      const format = readTextFormat(each);
      const { rest, details } = leftovers(each, TEXT_ELEMENTS);
      const direction = isOn(each?.child('rtl')) ? 'rtl' : 'ltr';
      const look = this.styles.textLook(styleId, each, cell?.text);
      if (isPromptStyle(this.styles, valueOf(each, 'rStyle'))) look.prompt = true;
      return { format, rest, details, direction, look };
    });
    if (!style.change) runStyles.set(key, style);
    return style;
  }

  plainRun(run: Exemplar, paragraph: ParagraphFormatting): TextStyle {
    return paragraph.runStyles.get(run.spelling) ?? this.run(run.child('rPr'), paragraph);
  }

  table(properties: XmlNode | undefined): TableLook {
    const look = this.tables.get(this.spelling(properties)) ?? new TableLook(properties, this.styles);
    this.tables.set(this.spelling(properties), look);
    return look;
  }

  box(properties: XmlNode | undefined, cell?: CellInheritance): BoxStyle {
    let known = this.boxes.get(cell);
    if (!known) this.boxes.set(cell, (known = new Map()));
    const key = this.spelling(properties);
    const found = known.get(key);
    if (found) return found;
    const style = this.withChange(properties, (each): BoxStyle => {
      const own = readBoxLook(each);
      const look = {
        ...cell?.box,
        ...own,
        edges: { ...cell?.box.edges, ...own.edges },
        padding: { ...cell?.box.padding, ...own.padding },
      };
      const merge = cell && each !== properties ? mergeOf(each) : undefined;
      return { format: readBoxFormat(each), ...leftovers(each, BOX_ELEMENTS), look: { ...look, merge } };
    });
    if (!style.change) known.set(key, style);
    return style;
  }

  private spelling(properties: XmlNode | undefined): string {
    if (properties instanceof Exemplar) return properties.spelling;
    return properties ? this.text.slice(properties.start, properties.end) : '';
  }

  private withChange<Format, Look>(
    properties: XmlNode | undefined,
    read: (properties: XmlNode | undefined) => Style<Format, Look>,
  ): Style<Format, Look> {
    const style = read(properties);
    const change = properties?.child(`${properties.name}Change`);
    if (!properties || !change) return style;
    return {
      ...style,
      change: { mark: this.marks().markOf(this.part, change), before: read(change.child(properties.name)) },
    };
  }
}

/** Word gives the prompt of a content control a character style of its own. */
export function isPromptStyle(styles: StyleSheet, id: string | undefined): boolean {
  return id !== undefined && /^placeholder ?text$/i.test(valueOf(styles.chain(id).at(-1), 'name') ?? id);
}

const MOST_SPANNED = 256;

export function mergeOf(properties: XmlNode | undefined): { span: number; covered: boolean } {
  const merge = properties?.child('vMerge');
  const span = Math.trunc(properties?.child('gridSpan')?.number('val') ?? 1);
  return {
    span: Math.min(MOST_SPANNED, Math.max(1, span)),
    covered: merge !== undefined && merge.attribute('val') !== 'restart',
  };
}

/** Three keys share `w:spacing`, so each has its own attributes of it as its details. */
function paragraphLeftovers(properties: XmlNode | undefined): ReturnType<typeof leftovers> {
  const { rest, details } = leftovers(properties, PARAGRAPH_ELEMENTS);
  const { line_spacing: _, ...others } = details;
  const spacing = properties?.child('spacing');
  for (const [key, attributes] of Object.entries(SPACING_ATTRIBUTES)) {
    const values = attributes.map((name) => spacing?.attribute(name));
    if (values.some((value) => value !== undefined)) others[key] = values.join();
  }
  return { rest, details: others };
}

function leftovers(properties: XmlNode | undefined, keyed: Keyed): { rest: string; details: Record<string, string> } {
  const details: Record<string, string> = {};
  const rest: string[] = [];
  // The order of properties means nothing, and the writer may mend it.
  for (const child of properties?.elements().sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name)) ?? []) {
    if (KEPT_ELSEWHERE.has(child.name) || REVISIONS.has(child.name)) continue;
    const said = signature(child, (node) => REVISIONS.has(node.name));
    const key = Object.keys(keyed).find((each) => keyed[each]?.includes(propertyIn(child).name));
    if (key) details[key] = (details[key] ?? '') + said;
    else rest.push(said);
  }
  return { rest: fingerprint(rest.join('')), details };
}
