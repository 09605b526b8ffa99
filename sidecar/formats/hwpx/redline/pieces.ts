import type { Block } from '../../redline/blocks';
import type { Piece } from '../../redline/pieces';
import type { XmlNode } from '../../xml/node';
import { itemsOf, type RunItem } from '../items';
import type { Version } from './version';

export interface HancomPiece extends Piece {
  node: XmlNode;
  run: XmlNode;
  /** On a field's start: what the field holds, and its end. */
  field?: { inner: HancomPiece[]; closing: HancomPiece };
}

/** Without a version, objects have no keys. */
export function piecesIn(paragraph: XmlNode, version?: Version): HancomPiece[] {
  const pieces: HancomPiece[] = [];
  const starts = new Map<string | undefined, number>();
  for (const item of itemsOf(paragraph)) {
    const { node } = item;
    const piece = pieceOf(item, version);
    const start = node.name === 'fieldEnd' ? starts.get(node.attribute('beginIDRef')) : undefined;
    if (node.name === 'fieldBegin' && node.attribute('type') !== 'MEMO')
      starts.set(node.attribute('id'), pieces.length);
    // A field that ends where it began is one piece, so that its start and its end come or go together.
    const [opening, ...inner] = start === undefined ? [] : pieces.splice(start);
    for (const [id, index] of starts) if (start !== undefined && index >= start) starts.delete(id);
    const text = (opening && version?.objectKey(opening.node)) ?? '';
    pieces.push(opening ? { ...opening, kind: 'object', text, field: { inner, closing: piece } } : piece);
  }
  return pieces;
}

function pieceOf({ kind, node, run, text }: RunItem, version?: Version): HancomPiece {
  if (kind === 'text') return { kind: node.isElement ? 'object' : 'text', text, node, run };
  if (kind === 'object') return { kind, text: version?.objectKey(node) ?? '', node, run };
  return { kind: 'anchor', text: '', node, run };
}

export function paragraphsIn(list: XmlNode, version: Version): Block[] {
  return list.elements('p').map((node) => ({ node, kind: 'paragraph', wording: wordingOf(node, version) }));
}

/** Control characters, which no text holds, keep the structure apart. */
export function wordingOf(parent: XmlNode, version: Version): string {
  let wording = '';
  for (const node of parent.children) {
    const { name } = node;
    if (!node.isElement) wording += parent.name === 't' ? node.text() : '';
    else if (parent.name === 't') wording += ' ';
    else if (name === 'pic') wording += `\u0003${version.objectKey(node).replace(/\W/g, '')} `;
    else if (name === 'p' || name === 'tbl') wording += `\u0002${wordingOf(node, version)}`;
    else if (!/^(header|footer|fieldBegin|linesegarray)$/.test(name)) wording += wordingOf(node, version);
  }
  return wording;
}
