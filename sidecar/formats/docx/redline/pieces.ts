import type { Piece } from '../../redline/pieces';
import type { XmlNode } from '../../xml/node';
import { fingerprint, signature } from '../../xml/signature';
import { isWord } from '../values';
import { ANCHORS, names, REVISION_RANGE } from '../vocabulary';
import type { Version } from './version';

export interface WordPiece extends Piece {
  node: XmlNode;
  /** The run that holds it directly. */
  run?: XmlNode;
  /** What a link or a control holds, or a field's result. */
  inner?: WordPiece[];
  /** Of a complex field: all from its start to its result, and its end. */
  code?: { opening: WordPiece[]; closing: WordPiece };
}

const ENCLOSING = names('hyperlink fldSimple sdt dir bdo');
/** Word drops smart tags when it saves, so they are no difference. */
const SEEN_THROUGH = names('smartTag customXml sdtContent');
const UNSEEN = names('pPr rPr sdtPr sdtEndPr smartTagPr customXmlPr fldData proofErr lastRenderedPageBreak');
/** What filling a control changes in it, or saving does. */
const CONTROL_STATE = names('id rPr placeholder showingPlcHdr fullDate lastValue');

/** The content of a paragraph or a link. Without a version, objects have no keys. */
export function piecesIn(parent: XmlNode, version?: Version): WordPiece[] {
  return foldFields(flatten(parent, version));
}

export function controlKey(control: XmlNode): string {
  const properties = control.child('sdtPr');
  const omits = (node: XmlNode, attribute?: string): boolean => CONTROL_STATE.has(attribute ?? node.name);
  return `control ${properties ? fingerprint(signature(properties, omits)) : ''}`;
}

function flatten(parent: XmlNode, version: Version | undefined): WordPiece[] {
  const run = parent.name === 'r' ? parent : undefined;
  return parent.children.flatMap((node): WordPiece | WordPiece[] => {
    const { name } = node;
    if (!node.isElement || UNSEEN.has(name) || REVISION_RANGE.test(name)) return [];
    if (name === 't') {
      const text = node.text();
      return text === '' ? [] : { kind: 'text', text, node, run };
    }
    if (isWord(node) && (name === 'r' || SEEN_THROUGH.has(name))) return flatten(node, version);
    if (ANCHORS.has(name) || name === 'commentReference') return { kind: 'anchor', text: '', node, run };
    if (ENCLOSING.has(name)) {
      return { kind: 'object', text: enclosureKey(node, version), node, inner: piecesIn(node, version) };
    }
    return { kind: 'object', text: name === 'instrText' ? node.text() : (version?.objectKey(node) ?? ''), node, run };
  });
}

function enclosureKey(node: XmlNode, version: Version | undefined): string {
  if (node.name === 'sdt') return controlKey(node);
  if (node.name === 'fldSimple') return fieldKey(node.attribute('instr') ?? '');
  return [node.name, node.attribute('anchor'), node.attribute('val'), version?.targetKeys(node)].join();
}

function fieldKey(instruction: string): string {
  return `field ${instruction.trim().replace(/\s+/g, ' ')}`;
}

function edgeOf({ node, inner }: WordPiece): string | undefined {
  return node.name === 'fldChar' && !inner ? node.attribute('fldCharType') : undefined;
}

/** Makes one piece of each field that ends where it began, so that its start and its end come or go together. */
function foldFields(pieces: WordPiece[]): WordPiece[] {
  const folded: WordPiece[] = [];
  const starts: number[] = [];
  for (const piece of pieces) {
    const edge = edgeOf(piece);
    if (edge === 'begin') starts.push(folded.length);
    const start = edge === 'end' ? starts.pop() : undefined;
    folded.push(start === undefined ? piece : fieldOf(folded.splice(start), piece));
  }
  return folded;
}

function fieldOf(pieces: WordPiece[], closing: WordPiece): WordPiece {
  const separator = pieces.findIndex((piece) => edgeOf(piece) === 'separate');
  const opening = separator < 0 ? pieces : pieces.slice(0, separator + 1);
  const spell = (piece: WordPiece): string => {
    const isBare = edgeOf(piece) !== undefined && piece.node.children.length === 0;
    return isBare ? '' : piece.text + (piece.inner ?? []).map(spell).join('');
  };
  const text = fieldKey(opening.map(spell).join('')) + (separator < 0 ? ' without a result' : '');
  return { kind: 'object', text, node: closing.node, inner: pieces.slice(opening.length), code: { opening, closing } };
}
