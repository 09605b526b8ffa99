import { isSymbolFont, signOf } from '../symbols';
import type { XmlNode } from '../xml/node';
import { PlainRuns } from '../xml/shortcuts';
import { isWord } from './values';
import { ANCHORS, DELETIONS, INSERTIONS, REVISION_RANGE, TRANSPARENT } from './vocabulary';

/**
 * What a paragraph is made of, in order. The reader makes an inline of each and the writer finds positions by them,
 * so both count alike. `open` and `close` are the tags of an element around runs; a `range` takes no position.
 * Only the reader meets `runs`, whose node is `PlainRuns`.
 */
export interface Atom {
  kind: 'text' | 'runs' | 'object' | 'marker' | 'open' | 'close' | 'range';
  node: XmlNode;
  /** Empty but for text. */
  text: string;
  /** The run that holds it directly. */
  run: XmlNode | undefined;
  inserted: XmlNode | undefined;
  deleted: XmlNode | undefined;
}

const CHARACTERS: Record<string, string> = {
  tab: '\t',
  ptab: '\t',
  cr: '\n',
  noBreakHyphen: '\u2011',
  softHyphen: '\u00ad',
};
const RUN_MARKERS = new Set(['fldChar', 'instrText', 'delInstrText', 'commentReference']);
const ENCLOSING = new Set(['hyperlink', 'fldSimple', 'sdt', 'smartTag', 'customXml', 'dir', 'bdo']);
const UNSEEN = new Set([
  'pPr',
  'rPr',
  'sdtPr',
  'sdtEndPr',
  'smartTagPr',
  'customXmlPr',
  'fldData',
  'proofErr',
  'lastRenderedPageBreak',
]);

const NEEDS_DECODING = /[&<\r\n\ufffc]/;

export function lengthOf({ kind, text }: Atom): number {
  if (kind === 'text') return text.length;
  return kind === 'range' ? 0 : 1;
}

export function atomsOf(paragraph: XmlNode): Atom[] {
  const atoms: Atom[] = [];
  collect(paragraph, undefined, undefined, atoms);
  return atoms;
}

function collect(parent: XmlNode, inserted: XmlNode | undefined, deleted: XmlNode | undefined, atoms: Atom[]): void {
  for (const node of parent.children) {
    const { name } = node;
    if (node instanceof PlainRuns) {
      atoms.push({ kind: 'runs', node, text: '', run: undefined, inserted, deleted });
      continue;
    }
    if (name === 'r' && isWord(node)) {
      collectRun(node, inserted, deleted, atoms);
      continue;
    }
    if (!node.isElement || UNSEEN.has(name)) continue;
    const add = (kind: Atom['kind']): number => atoms.push({ kind, node, text: '', run: undefined, inserted, deleted });
    if (!isWord(node)) add('object');
    else if (INSERTIONS.has(name)) collect(node, inserted ?? node, deleted, atoms);
    else if (DELETIONS.has(name)) collect(node, inserted, deleted ?? node, atoms);
    else if (name === 'sdtContent') collect(node, inserted, deleted, atoms);
    else if (ENCLOSING.has(name)) {
      add('open');
      collect(node, inserted, deleted, atoms);
      add('close');
    } else if (ANCHORS.has(name)) add('marker');
    else add(REVISION_RANGE.test(name) ? 'range' : 'object');
  }
}

function collectRun(run: XmlNode, inserted: XmlNode | undefined, deleted: XmlNode | undefined, atoms: Atom[]): void {
  for (const node of run.children) {
    if (node.name !== 't' && (!node.isElement || UNSEEN.has(node.name))) continue;
    const text = characterOf(node);
    if (text === '') continue;
    const kind =
      text !== undefined ? 'text' : RUN_MARKERS.has(node.name) || ANCHORS.has(node.name) ? 'marker' : 'object';
    atoms.push({ kind, node, text: text ?? '', run, inserted, deleted });
    if (isLegacyChoice(node)) atoms.push({ kind: 'object', node, text: '', run, inserted, deleted });
  }
}

/** A legacy check box or drop-down list has no result to show, so its field's start is also an object. */
export function isLegacyChoice(node: XmlNode): boolean {
  return node.name === 'fldChar' && (node.child('ffData', 'checkBox') ?? node.child('ffData', 'ddList')) !== undefined;
}

function characterOf(node: XmlNode): string | undefined {
  const { name } = node;
  if (name === 't' || name === 'delText') return textIn(node);
  if (name === 'sym') return symbolIn(node);
  if (name === 'br') return /^(page|column)$/.test(node.attribute('type') ?? '') ? undefined : '\n';
  if (name === 'AlternateContent' && node.child('Choice', 'symEx')) {
    const emoji = node.child('Fallback')?.text().trim() ?? '';
    return Array.from(emoji).length === 1 ? emoji : undefined;
  }
  return Object.hasOwn(CHARACTERS, name) ? CHARACTERS[name] : undefined;
}

/** Undefined for a sign of a font whose signs are not known. */
function symbolIn(node: XmlNode): string | undefined {
  const [font, code] = [node.attribute('font'), Number.parseInt(node.attribute('char') ?? '', 16) & 0xffff];
  if (isSymbolFont(font) && (code <= 0xff || code >> 8 === 0xf0)) return signOf(font, code);
  return code >= 0x20 && code < 0xd800 ? String.fromCharCode(code) : undefined;
}

/** A line end in `w:t` is layout of the XML, and no break in the text. */
function textIn(node: XmlNode): string {
  const only = node.children.length === 1 ? node.children[0]?.open : undefined;
  if (only !== undefined && !NEEDS_DECODING.test(only)) return only;
  const text = node.text();
  return text.replace(/[\r\n]/g, ' ').replaceAll('\ufffc', '\ufffd');
}

/** The rows of a table or the cells of a row, those in content controls too. */
export function partsOf(parent: XmlNode, name: 'tr' | 'tc'): XmlNode[] {
  const parts: XmlNode[] = [];
  for (const child of parent.children) {
    if (child.name === name) parts.push(child);
    else if (TRANSPARENT.has(child.name)) parts.push(...partsOf(child, name));
  }
  return parts;
}
