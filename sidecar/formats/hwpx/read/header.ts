import { cached } from '../../../model/cached';
import { Refusal } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { parseXml } from '../../xml/scanner';
import { fingerprint } from '../../xml/signature';
import { RESAVE_HINT } from '../package';

/** The lists of `hh:refList`, in Hancom's order. */
export const LISTS = [
  'fontfaces',
  'borderFills',
  'charProperties',
  'tabProperties',
  'numberings',
  'bullets',
  'paraProperties',
  'styles',
  'memoProperties',
  'trackChanges',
  'trackChangeAuthors',
] as const;

export type ListName = (typeof LISTS)[number];

const NEEDED_LISTS: readonly ListName[] = ['charProperties', 'paraProperties'];
const IS_RECORDING = 0x1;

/** For `restOf`. It also matches how tags end, which changes when an empty element gains a child. */
export function modeledMarkup(attributes: readonly string[], elements: readonly string[]): RegExp {
  const attribute = `\\s(?:${attributes.join('|')})=(?:"[^"]*"|'[^']*')`;
  const element = `<((?:\\w+:)?(?:${elements.join('|')}))(?=[\\s/>])(?:[^>]*/>|[^]*?</\\1>)`;
  return new RegExp(`${attribute}|${element}|/(?=>)|</[^>]*>`, 'g');
}

/** header.xml: the formatting, styles and tracked changes that the text refers to by id. */
export class Header {
  readonly root: XmlNode;
  private readonly fonts = new Map<string, (string | undefined)[]>();
  private readonly lists = new Map<ListName, Map<string, XmlNode>>();

  constructor(
    readonly text: string,
    part: string,
  ) {
    this.root = parseXml(text, part);
    const lacking = NEEDED_LISTS.find((list) => this.entries(list).size === 0);
    if (lacking) {
      throw new Refusal('damaged_document', `${part} has no ${lacking}, which all text refers to.`, {
        hint: RESAVE_HINT,
      });
    }
  }

  entries(list: ListName): ReadonlyMap<string, XmlNode> {
    let entries = this.lists.get(list);
    if (!entries) {
      const nodes = this.root.child('refList', list)?.elements() ?? [];
      entries = new Map(nodes.map((node, index) => [node.attribute('id') ?? String(index), node]));
      this.lists.set(list, entries);
    }
    return entries;
  }

  entry(list: ListName, id: string | undefined): XmlNode | undefined {
    return id === undefined ? undefined : this.entries(list).get(id);
  }

  /**
   * A fingerprint of an entry without the attributes and elements that `modeled` matches. Entries are only ever
   * copied, so their spelling can be compared as it is.
   */
  restOf({ start, end }: XmlNode, modeled: RegExp): string {
    return fingerprint(this.text.slice(start, end).replace(modeled, ''));
  }

  /** By its Korean or its English name. */
  styleNamed(...names: string[]): XmlNode | undefined {
    const isNamed = (style: XmlNode): boolean =>
      names.includes(style.attribute('name') ?? '') || names.includes(style.attribute('engName') ?? '');
    return [...this.entries('styles').values()].find(isNamed);
  }

  hangulFont(id: string | undefined): string | undefined {
    return this.fontsOf('HANGUL')[Number(id)];
  }

  latinFont(id: string | undefined): string | undefined {
    return this.fontsOf('LATIN')[Number(id)];
  }

  private fontsOf(script: string): (string | undefined)[] {
    return cached(this.fonts, script, () => {
      const faces = this.root.child('refList', 'fontfaces')?.elements('fontface') ?? [];
      const face = faces.find((each) => each.attribute('lang') === script) ?? faces[0];
      return face?.elements('font').map((font) => font.attribute('face')) ?? [];
    });
  }

  /** Authors are found by position, from 1, whatever their ids say. */
  change(id: string | undefined): { author: string; date?: string } {
    const change = this.entry('trackChanges', id);
    const authors = this.root.child('refList', 'trackChangeAuthors')?.elements();
    const author = authors?.[(change?.number('authorID') ?? 0) - 1]?.attribute('name');
    return { author: author ?? '', date: change?.attribute('date') };
  }

  get isRecording(): boolean {
    return ((this.root.child('trackchageConfig')?.number('flags') ?? 0) & IS_RECORDING) !== 0;
  }
}
