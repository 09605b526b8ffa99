import { newScope, ROOT_SCOPE_NAMESPACES, type Scope, XmlNode } from '../xml/node';
import type { Shortcut } from '../xml/scanner';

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

/** Most of a document is such runs, and one match costs far less than their five or more nodes. */
export const PLAIN_RUNS: Shortcut = {
  within: 'w:p',
  pattern: new RegExp(`<w:r${SESSION_IDS}>(<w:rPr>(?:${PROPERTY})*</w:rPr>)?${TEXT}</w:r>`, 'y'),
  make: (match, scope, end) => new PlainRun(scope, match.index, end, match[1] ?? '', match[3] ?? ''),
};
