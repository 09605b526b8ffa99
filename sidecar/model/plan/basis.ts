import CRC32 from 'crc-32';
import type { Cell, Document, Table } from '../document';
import { textOf, textOfBlocks } from '../document/text';
import type { Step } from '../edits';
import type { Revision } from '../revisions/list';
import { placeOf } from './draft';

/** A fingerprint of the text that a step replaces or removes, as its author saw it. */
export function fingerprintOfBasis(text: string): string {
  return `${text.length}:${(CRC32.str(text) >>> 0).toString(36)}`;
}

/** The usual basis: all the text of the step's own element. */
export function textOfTarget(document: Document, { element_id: id }: Pick<Step, 'element_id'>): string {
  const { node } = placeOf(document, id);
  if (node.type === 'paragraph') return textOf(node);
  if (node.type === 'image') return '';
  return node.type === 'table' ? tableText(node) : textOfBlocks(node.blocks);
}

export function textOfRevision(revision: Revision | undefined): string {
  return JSON.stringify([revision?.author, revision?.oldText, revision?.newText]);
}

export function tableText(table: Table): string {
  return table.rows.map(({ cells }) => cells.map((cell) => textOfBlocks(cell.blocks)).join(' | ')).join('\n');
}

export function cellsText(cells: readonly Cell[], separator = ' | '): string {
  return cells.map((cell) => textOfBlocks(cell.blocks)).join(separator);
}
