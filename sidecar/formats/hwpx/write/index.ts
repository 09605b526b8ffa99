import { cached } from '../../../model/cached';
import type { Block, Table } from '../../../model/document';
import type { Authored, Operation } from '../../../model/operations';
import { combined, decisionsOf } from '../../../model/operations/together';
import { applyOperations } from '../../../model/predict';
import { present } from '../../../model/refusal';
import type { WriteOptions } from '../../format';
import { rewriteArchiveAside } from '../../zip/rewrite';
import { whyUntracked } from '../assess';
import { CAPABILITIES } from '../capabilities';
import { PREVIEW_IMAGE, PREVIEW_TEXT } from '../package';
import { previewText, THUMBNAIL_ENTRY } from '../preview';
import type { ReadFile } from '../read';
import { ListEdit } from './blocks';
import { DocumentDraft } from './document-draft';
import { applyVerdicts, findVerdicts } from './revisions';
import { editTable } from './tables';
import { editParagraph } from './text';

const MOVES_BLOCKS: ReadonlySet<Operation['type']> = new Set(['insert_paragraph', 'insert_table', 'delete_block']);

export function writeOperations(
  file: ReadFile,
  given: readonly Authored[],
  { mode, date }: WriteOptions,
): Promise<Buffer> {
  const { document } = file;
  const operations = combined(document, given);
  const draft = new DocumentDraft(file, date, decisionsOf(operations));
  const byBlock = new Map<string, Authored[]>();
  for (const operation of operations) {
    if ('block' in operation) cached(byBlock, operation.block, () => []).push(operation);
  }
  const operationsOn = (id: string): Authored[] => byBlock.get(id) ?? [];

  const lists = new Set<Block[]>();
  const tables = new Set<Table>();
  for (const [id, own] of byBlock) {
    const { node, siblings, cell } = draft.place(id);
    if (node.type !== 'paragraph') tables.add(node.type === 'table' ? node : present(cell, 'place of a cell').table);
    else if (own.some(({ type }) => MOVES_BLOCKS.has(type))) lists.add(siblings);
  }

  // New blocks and cells copy their neighbours as saved, so they are made before any text is edited.
  const listEdits = [...lists].map((blocks) => new ListEdit(draft, blocks, operationsOn));
  const verdicts = findVerdicts(draft);
  for (const table of tables) editTable(draft, table, operationsOn);
  const isTracked = (operation: Operation): boolean => mode === 'tracked' && !whyUntracked(document, operation);
  for (const [id, own] of byBlock) {
    const { node } = draft.place(id);
    const inside = own.filter(({ type }) => !MOVES_BLOCKS.has(type));
    if (node.type === 'paragraph' && inside.length > 0) editParagraph(draft, node, inside, isTracked);
  }
  for (const edit of listEdits) edit.apply();
  if (verdicts.size > 0) for (const line of draft.lines.values()) applyVerdicts(line, verdicts);

  const { archive } = file.reading.files;
  const changes = new Map<string, Buffer | null>();
  for (const [name, text] of draft.finish()) changes.set(name, archive.xml(name).encode(text));
  if (changes.size > 0) refreshPreviews(file, operations, changes);
  return rewriteArchiveAside(archive, changes);
}

/** Both previews would go on showing the words that were replaced. */
function refreshPreviews(file: ReadFile, operations: readonly Operation[], changes: Map<string, Buffer | null>): void {
  const { archive, lists } = file.reading.files;
  const textPart = archive.find(PREVIEW_TEXT);
  if (textPart) {
    const { stories } = applyOperations(file.document, operations, CAPABILITIES);
    const body = stories.flatMap(({ kind, blocks }) => (kind === 'body' ? blocks : []));
    changes.set(textPart, Buffer.from(previewText(body)));
  }
  for (const name of archive.names()) if (PREVIEW_IMAGE.test(name)) changes.set(name, null);
  for (const name of lists) {
    const text = archive.text(name);
    const without = text.replace(THUMBNAIL_ENTRY, '');
    if (without !== text) changes.set(name, archive.xml(name).encode(without));
  }
}
