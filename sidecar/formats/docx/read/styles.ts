import type { NamedStyle, ParagraphLook, TextLook } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { isOn, valueOf } from '../values';
import type { NumberingSheet } from './numbering';
import { mirrored, readParagraphLook, readTabs, readTextLook, type ThemeFonts } from './properties';

/** What Word shows where neither the defaults nor a style give a size. */
const DEFAULT_SIZE = 10;

export interface ListReference {
  numId: string;
  level: number;
}

/** The styles part, with inheritance resolved. */
export class StyleSheet {
  private readonly byId = new Map<string, XmlNode>();
  private readonly defaults = new Map<string, string>();
  private readonly textLooks = new Map<string, TextLook>();
  private readonly baseText: TextLook;
  private readonly baseParagraph: ParagraphLook;

  constructor(
    root: XmlNode | undefined,
    private readonly numbering: NumberingSheet,
    readonly theme: ThemeFonts,
  ) {
    for (const style of root?.elements('style') ?? []) {
      const id = style.attribute('styleId') ?? '';
      if (!this.byId.has(id)) this.byId.set(id, style);
      if (style.attribute('default') && isOn(style, 'default'))
        this.defaults.set(style.attribute('type') ?? 'paragraph', id);
    }
    this.baseText = { size_pt: DEFAULT_SIZE, ...readTextLook(root?.child('docDefaults', 'rPrDefault', 'rPr'), theme) };
    this.baseParagraph = readParagraphLook(root?.child('docDefaults', 'pPrDefault', 'pPr'));
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  /** Built-in styles have the same name in every language, and any id. */
  idOf(name: string): string | undefined {
    return [...this.byId].find(([, style]) => valueOf(style, 'name')?.toLowerCase() === name)?.[0];
  }

  defaultId(type: 'paragraph' | 'table'): string | undefined {
    return this.defaults.get(type);
  }

  /** A style and those that it is based on, the most general first. */
  chain(id: string | undefined): XmlNode[] {
    const styles: XmlNode[] = [];
    for (
      let style = this.byId.get(id ?? '');
      style && !styles.includes(style);
      style = this.byId.get(valueOf(style, 'basedOn') ?? '')
    ) {
      styles.unshift(style);
    }
    return styles;
  }

  paragraphStyles(): NamedStyle[] {
    const own = [...this.byId].filter(([, style]) => (style.attribute('type') ?? 'paragraph') === 'paragraph');
    return own.map(([id, style]) => ({
      id,
      name: valueOf(style, 'name') ?? id,
      look: this.paragraphLook(id, undefined),
    }));
  }

  /** `table` is what a table's style gives the text of the cell. */
  textLook(paragraphStyle: string | undefined, properties: XmlNode | undefined, table: TextLook = {}): TextLook {
    const paragraph = this.styleText(this.known(paragraphStyle));
    return {
      ...this.baseText,
      ...table,
      ...paragraph,
      ...this.styleText(valueOf(properties, 'rStyle')),
      ...readTextLook(properties, this.theme),
    };
  }

  paragraphLook(
    styleId: string | undefined,
    properties: XmlNode | undefined,
    table: ParagraphLook = {},
  ): ParagraphLook {
    const list = this.listOf(styleId, properties);
    const listProperties = list && this.numbering.level(list, this)?.child('pPr');
    const fromList = readParagraphLook(listProperties);
    const chain = this.chain(this.known(styleId));
    const look: ParagraphLook = { ...this.baseParagraph, ...table };
    for (const style of chain) {
      const level = /^heading ([1-9])$/i.exec(valueOf(style, 'name') ?? '')?.[1];
      // A list's indents lie under those of the style that names it, and over those of the styles before.
      if (style.child('pPr', 'numPr')) Object.assign(look, fromList);
      Object.assign(look, readParagraphLook(style.child('pPr')), level ? { headingLevel: Number(level) } : {});
    }
    Object.assign(look, properties?.child('numPr') ? fromList : {}, readParagraphLook(properties));
    const numbering = list && this.numbering.describe(list, this);
    const tabs = readTabs([listProperties, ...chain.map((style) => style.child('pPr')), properties]);
    return {
      ...(look.rightToLeft ? mirrored(look) : look),
      numbering,
      tabs,
      text: this.textLook(styleId, properties?.child('rPr')),
    };
  }

  /** The list that a paragraph is in, by its own properties or by its style. */
  listOf(styleId: string | undefined, properties: XmlNode | undefined): ListReference | undefined {
    const styles = this.chain(this.known(styleId)).reverse();
    const lists = [properties, ...styles.map((style) => style.child('pPr'))].map((each) => each?.child('numPr'));
    const numId = lists.map((list) => valueOf(list, 'numId')).find((id) => id !== undefined);
    if (numId === undefined || numId === '0') return undefined;
    const linked = styles.map((style) => this.numbering.levelOfStyle(numId, style.attribute('styleId'), this));
    const [own, ...inherited] = lists.map((list) => list?.child('ilvl')?.number('val'));
    const level = own ?? inherited.flatMap((each, index) => linked[index] ?? each ?? [])[0] ?? 0;
    return { numId, level: Math.min(8, Math.max(0, Math.trunc(level))) };
  }

  private known(styleId: string | undefined): string | undefined {
    return styleId !== undefined && this.byId.has(styleId) ? styleId : this.defaultId('paragraph');
  }

  private styleText(id = ''): TextLook {
    let look = this.textLooks.get(id);
    if (!look) {
      look = Object.assign(
        {},
        ...this.chain(id).map((style) => readTextLook(style.child('rPr'), this.theme)),
      ) as TextLook;
      this.textLooks.set(id, look);
    }
    return look;
  }
}
