import { present } from '../../model/refusal';
import { newScope, ROOT_SCOPE_NAMESPACES, type Scope, XmlNode } from '../xml/node';
import { parseRange, type Shortcut } from '../xml/scanner';

const SESSION_IDS = ['R', 'Del', 'RPr'].map((name) => `(?: w:rsid${name}="[0-9A-F]*")?`).join('');
/** An empty element that repeats no attribute and is no revision. */
const PROPERTY = String.raw`<w:(?!ins|del|move|rPr)[a-zA-Z]+(?: (w:[a-zA-Z]+)="[^"<>&]*"(?![^>]* \2=))*/>`;
const CHARACTERS = String.raw`[^<>&\r\n\ufffc]+`;
const TEXT = `<w:t(?: xml:space="preserve">|>(?! |${CHARACTERS} <))(${CHARACTERS})</w:t>`;

const NAME = { qualified: 'w:r', local: 'r', namespace: '', scope: newScope(ROOT_SCOPE_NAMESPACES) };

/** A run of nothing but properties and one text, as Word spells it. The reader gets it as one node; the writer never does. */
export class PlainRun extends XmlNode {
  constructor(
    readonly scope: Scope,
    start: number,
    end: number,
    /** The source of its `rPr`, if it has one. */
    readonly properties: string,
    readonly content: string,
  ) {
    super(NAME, '', start, end);
  }
}

const RUN = `<w:r${SESSION_IDS}>(<w:rPr>(?:${PROPERTY})*</w:rPr>)?${TEXT}</w:r>`;
/** With no revision and no section break, whose places in the file matter. */
const PARAGRAPH_PROPERTIES = String.raw`<w:pPr>(?:</?w:(?!ins|del|move|sectPr|pPr|\w+Change)[^<>]*>)*</w:pPr>`;

/**
 * Most of a part is plain runs and a few spellings of paragraph properties, and one match costs far less than their
 * nodes. Each spelling is scanned in full once, and its children are shared from then on.
 */
export function paragraphShortcuts(text: string): Shortcut {
  const scanned = new Map<string, XmlNode>();
  const properties = (spelling: string, start: number, scope: Scope): XmlNode => {
    let first = scanned.get(spelling);
    if (first?.tag.scope !== scope) {
      first = present(parseRange(text, start, start + spelling.length, scope).children[0], 'properties');
      scanned.set(spelling, first);
    }
    const node = new XmlNode(first.tag, first.open, start, start + spelling.length);
    node.children = first.children;
    return node;
  };
  return {
    within: 'w:p',
    pattern: new RegExp(`${RUN}|${PARAGRAPH_PROPERTIES}`, 'y'),
    make(match, scope, end) {
      const content = match[3];
      if (content === undefined) return properties(match[0], match.index, scope);
      return new PlainRun(scope, match.index, end, match[1] ?? '', content);
    },
  };
}
