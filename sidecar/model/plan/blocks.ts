import { type Block, type Document, OBJECT, type Paragraph, type Table } from '../document';
import type { Step } from '../edits';
import type { InsertParagraph, InsertTable, Operation, Side, Subject } from '../operations';
import { ancestry, isParagraphPlace, type Place } from '../document/places';
import { arrange } from '../predict/arrange';
import { hasContent } from '../revisions/resolve';
import { layoutOf, paragraphsIn, textOf, textOfBlocks } from '../document/text';
import { chainOf, gapBeside, joinable } from './chains';
import { type DraftPlan, invalid, notEditable, placeOf } from './draft';
import { nameOf } from './fields';
import { type Claim, holdersOf } from './footprint';
import { Line } from './line';
import { looksFor, nearest } from './looks';
import { commentAt, commentNear, type Remark } from './remarks';
import { piecesOf, segmentsOf } from './spans';
import { commentOn, planText } from './text';

/** Word's limit. */
export const MOST_COLUMNS = 63;

export function planInsertBlock(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const anchor = anchorOf(document, placeOf(document, step.element_id));
  const wanted = step.position ?? 'after';
  const gap = isParagraphPlace(anchor) ? gapBeside(document, anchor, wanted, step.rejecting) : undefined;
  const [place, side] = gap ? [placeOf(document, gap.paragraph.id), gap.side] : [anchor, wanted];
  const { node } = place;
  if (node.type === 'paragraph' && node.locked) throw notEditable(`Nothing can go beside ${node.id}: ${node.locked}.`);
  if (step.new_text?.includes(OBJECT)) throw invalid('new_text has U+FFFC, but an edit cannot make an inline object.');
  const above = side === 'before' && node.type === 'paragraph' ? joinable(place, node, -1) : node;
  const footprint: Claim[] = [...holdersOf(document, place), { key: `end ${node.id}`, hold: 'use' }];
  if (above) footprint.push({ key: `gap ${above.id}`, hold: 'use' });
  const draft = { block: node.id, footprint, before: '' };
  if ((step.kind ?? (step.rows ? 'table' : undefined)) === 'table') {
    // A table parts the paragraphs around it, whatever becomes of their marks.
    footprint.push({ key: `marks ${node.id}`, hold: 'use' }, { key: `removal ${node.id}`, hold: 'use' });
    const table = newTable(document, place, side, step);
    const operations = [
      table,
      ...commentBeside(document, node.type === 'cell' || node.type === 'image' ? [] : [node], step),
    ];
    return { ...draft, operations, after: table.rows.map((row) => row.join(' | ')).join('\n') };
  }
  if (step.rows || step.new_text === undefined)
    throw invalid('A new paragraph, heading or list item takes new_text, and no rows.');
  if (subject.capabilities.noEmptyParagraphs && step.new_text.trim() === '')
    throw notEditable('This format has no empty paragraphs.');
  const pieces = piecesOf(step.new_text, segmentsOf(step.new_text, step.spans));
  const paragraph: InsertParagraph = {
    type: 'insert_paragraph',
    block: node.id,
    side,
    ...looksFor(document, anchor, step),
    pieces,
    comment: step.comment,
  };
  return { ...draft, operations: [paragraph], after: step.new_text };
}

/** A comment about new rows or a new table hangs on the first paragraph of what they stand beside. */
export function commentBeside(document: Document, blocks: readonly Block[], { comment }: Step): Operation[] {
  const [paragraph] = paragraphsIn(blocks);
  if (!paragraph) return [];
  const line = new Line(document, paragraph);
  return commentOn(line, { start: 0, end: line.text.length }, [], comment);
}

/** The block in a story or a cell that stands for a place. */
function anchorOf(document: Document, place: Place): Place {
  const { node, host, inner } = place;
  if (node.type === 'cell')
    throw invalid(`${node.id} is a cell.`, 'Give the id of a paragraph in it, or of its table.');
  if (node.type === 'image') return placeOf(document, node.paragraph.id);
  return node.type === 'table' && host && inner?.kind === 'table' && inner.blocks.includes(node)
    ? placeOf(document, host.id)
    : place;
}

function newTable(document: Document, place: Place, side: Side, { rows, new_text, spans }: Step): InsertTable {
  const width = Math.max(0, ...(rows ?? []).map((row) => row.length));
  if (!rows || width === 0 || new_text !== undefined || spans)
    throw invalid('A new table takes rows of text, and no new_text or spans.');
  if (width > MOST_COLUMNS) throw invalid(`A table has at most ${MOST_COLUMNS} columns.`);
  const filled = rows.map((row) => Array.from({ length: width }, (_, index) => row[index] ?? ''));
  const like = nearest(
    document,
    place,
    ({ node, story }) => node.type === 'table' && story === place.story && node.rows.length > 1,
  );
  return { type: 'insert_table', block: place.node.id, side, rows: filled, like: like?.node.id };
}

export function planDeleteBlock(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const place = placeOf(document, step.element_id);
  const { node, host, hostAt = 0 } = place;
  if (node.type === 'cell')
    throw invalid(`${node.id} is a cell.`, 'Empty it with set_text, or use delete_row or delete_column.');
  if (node.type === 'image')
    return { ...removeObject(subject, step, node.paragraph, node.at), block: node.id, diff: '[-image-]' };
  const before = node.type === 'table' ? tableText(node) : textOf(node);
  const anchor = anchorOf(document, place);
  if (host && anchor !== place && textOf(host).trim() !== OBJECT) {
    return { ...removeObject(subject, step, host, hostAt), block: node.id, before, after: '' };
  }
  const block = anchor.node as Block;
  checkRemovable(document, [block]);
  if (block.type === 'paragraph' && block.deleted && !hasContent(block))
    throw notEditable(`${block.id} is deleted already, by a tracked change.`);
  const blocks = isParagraphPlace(anchor) ? withItsMark(document, anchor) : [block];
  const operations = blocks.flatMap(deletionOf);
  const claims = blocks.flatMap(({ id }): Claim[] => [
    { key: id, hold: 'own' },
    { key: `marks ${id}`, hold: 'use' },
    { key: `removal ${id}`, hold: 'use' },
  ]);
  const staysEmpty = leavesEmptyParagraph(subject, anchor, blocks);
  const remark = commentOnDeleted(subject, anchor, step.comment);
  return {
    operations: [...operations, ...remark.operations],
    block: node.id,
    footprint: [...claims, ...holdersOf(document, anchor), ...remark.footprint],
    before,
    after: '',
    diff: before === '' ? '[-empty paragraph-]' : undefined,
    warnings: staysEmpty ? ['An empty paragraph stays, since the document needs one here.'] : [],
  };
}

/** A paragraph whose own mark is deleted already ends with that of the deleted text after it. */
function withItsMark(document: Document, place: Place<Paragraph>): Block[] {
  const chain = chainOf(document, place);
  const last = chain.at(-1);
  const isAlone = chain.every(({ paragraph, text }) => paragraph === place.node || text === '');
  return last && last.paragraph !== place.node && !last.joinsNext && isAlone
    ? [place.node, last.paragraph]
    : [place.node];
}

function deletionOf(block: Block): Operation[] {
  const rows = block.type === 'table' ? block.rows : [];
  if (!rows.some(({ deleted }) => deleted)) return [{ type: 'delete_block', block: block.id }];
  // Rows that somebody's tracked change deletes already stay for that change to be decided.
  return rows.flatMap(({ deleted }, index) => (deleted ? [] : [{ type: 'delete_row', block: block.id, index }]));
}

function leavesEmptyParagraph({ capabilities }: Subject, { siblings }: Place, blocks: readonly Block[]): boolean {
  const indexes = blocks.map((block) => siblings.indexOf(block));
  const around = siblings.slice(Math.max(0, Math.min(...indexes) - 1), Math.max(...indexes) + 2);
  const operationsOn = (id: string): Operation[] =>
    blocks.some((block) => block.id === id) ? [{ type: 'delete_block', block: id }] : [];
  const items = arrange(around, operationsOn, capabilities).flat();
  return items.some(({ staysEmpty, block }) => staysEmpty && !block.deleted);
}

/** Word keeps a comment on deleted words. Any other goes on the nearest text, as it would go with its place. */
function commentOnDeleted(subject: Subject, place: Place, text: string | undefined): Remark {
  const { document, capabilities } = subject;
  if (text === undefined) return { operations: [], footprint: [] };
  if (isParagraphPlace(place) && capabilities.comments === 'native' && !capabilities.inlineComments)
    return commentAt(subject, place, { from: 0, to: layoutOf(place.node).length }, text);
  return commentNear(subject, place, (each) => ancestry(document, each).includes(place), text);
}

export function tableText(table: Table): string {
  return table.rows.map(({ cells }) => cells.map((cell) => textOfBlocks(cell.blocks)).join(' | ')).join('\n');
}

/** Refuses blocks that hold something locked. */
export function checkRemovable(document: Document, blocks: readonly Block[]): void {
  for (const paragraph of paragraphsIn(blocks)) {
    if (paragraph.locked) throw notEditable(`${paragraph.id} cannot be deleted: ${paragraph.locked}.`);
    const isTableOf = !blocks.includes(paragraph);
    const isLocked = ({ field, start }: ReturnType<Line['fields']>[number]): boolean =>
      Boolean(field.contentLocked || (field.removalLocked && (start >= 0 || isTableOf)));
    const locked = new Line(document, paragraph).fields().find(isLocked);
    if (locked) throw notEditable(`${nameOf(locked)} in ${paragraph.id} is locked, and cannot be deleted.`);
  }
}

function removeObject(subject: Subject, step: Step, paragraph: Paragraph, position: number): DraftPlan {
  const layout = layoutOf(paragraph);
  if (!layout.slotAt(position)?.isLive)
    throw notEditable(`${step.element_id} is deleted already, by a tracked change.`);
  const start = layout.offsetOf(position);
  return planText(subject, {
    op: 'replace_text',
    element_id: paragraph.id,
    start,
    end: start + 1,
    old_text: OBJECT,
    new_text: '',
    comment: step.comment,
    basis: step.basis,
  });
}
