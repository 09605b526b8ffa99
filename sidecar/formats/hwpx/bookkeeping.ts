import type { SaveMode } from '../../model/edits';
import type { Operation } from '../../model/operations';
import type { Allowance } from '../format';
import { LINE_CACHE } from './manifest';
import { type Package, PREVIEW_IMAGE, PREVIEW_TEXT } from './package';
import { THUMBNAIL_ENTRY } from './preview';
import { LISTS } from './read/header';

/** The tags of the header's lists: their counts go up, and an empty one opens. */
const LIST_TAGS = new RegExp(`</?(?:\\w+:)?(?:${LISTS.join('|')})(?: itemCnt="\\d+")?/?>`, 'g');

export function bookkeeping(files: Package, operations: readonly Operation[], mode: SaveMode): Allowance[] {
  const allowances: Allowance[] = [
    { part: files.archive.find(PREVIEW_TEXT) ?? PREVIEW_TEXT, change: 'rewrite' },
    { part: PREVIEW_IMAGE, change: 'rewrite' },
    ...files.lists.map((part): Allowance => ({ part, change: 'same', ignoring: THUMBNAIL_ENTRY })),
  ];
  if (operations.some((operation) => mayAddEntries(operation, mode))) {
    allowances.push({ part: files.header, change: 'grow', ignoring: LIST_TAGS });
  }
  if (operations.some(mayRewrapCells)) {
    const parts = [...files.sections, ...files.masterPages];
    allowances.push(...parts.map((part): Allowance => ({ part, change: 'same', ignoring: LINE_CACHE })));
  }
  return allowances;
}

/** A cell that gets another width loses the line caches of its paragraphs. */
function mayRewrapCells(operation: Operation): boolean {
  if (operation.type === 'format_block') return 'width_pt' in operation.format || 'padding_pt' in operation.format;
  return operation.type === 'insert_column' || operation.type === 'delete_column';
}

function mayAddEntries(operation: Operation, mode: SaveMode): boolean {
  if (operation.type === 'splice') return mode === 'tracked' || operation.pieces.some(({ format }) => format);
  return ['format_text', 'format_block', 'insert_paragraph', 'insert_table'].includes(operation.type);
}
