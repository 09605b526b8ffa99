import CRC32 from 'crc-32';
import type { Document } from '../document';
import type { Step } from '../edits';
import { findRevision } from '../revisions/list';
import { textOf, textOfBlocks } from '../document/text';
import { tableText } from './blocks';
import { placeOf } from './draft';
import { cellPlaceOf, cellsOfColumn, cellsText } from './tables';

/** A fingerprint of the text that a step replaces or removes, as its author saw it. */
export function basisOf(document: Document, step: Pick<Step, 'op' | 'element_id'>): string {
  const text = targetText(document, step);
  return `${text.length}:${(CRC32.str(text) >>> 0).toString(36)}`;
}

function targetText(document: Document, { op, element_id: id }: Pick<Step, 'op' | 'element_id'>): string {
  if (op.startsWith('insert_') || op === 'reply_comment' || op === 'resolve_comment') return '';
  const revision = op.endsWith('_revision') || op === 'add_comment' ? findRevision(document, id) : undefined;
  if (revision || op.endsWith('_revision'))
    return JSON.stringify([revision?.author, revision?.oldText, revision?.newText]);
  if (op === 'delete_column') return cellsText(cellsOfColumn(cellPlaceOf(document, id)));
  if (op === 'delete_row') {
    const { table, row } = cellPlaceOf(document, id);
    return cellsText(table.rows[row]?.cells ?? []);
  }
  const { node } = placeOf(document, id);
  if (node.type === 'paragraph') return textOf(node);
  if (node.type === 'image') return '';
  return node.type === 'table' ? tableText(node) : textOfBlocks(node.blocks);
}
