import { type Block, type Document, OBJECT, type Paragraph } from '../document';
import { ancestry, isParagraphPlace, type Place } from '../document/places';
import { layoutOf, paragraphsIn, textOf } from '../document/text';
import type { Step } from '../edits';
import type { Operation, Subject } from '../operations';
import { arrange } from '../predict/arrange';
import { hasContent } from '../revisions/resolve';
import { tableText } from './basis';
import { anchorOf } from './blocks';
import { chainOf } from './chains';
import { type DraftPlan, invalid, notEditable, placeOf } from './draft';
import { nameOf } from './fields';
import { type Claim, holdersOf } from './footprint';
import { Line } from './line';
import { commentAt, commentNear, type Remark } from './remarks';
import { planText } from './text';

export const EMPTY_PARAGRAPH_STAYS = 'An empty paragraph stays, since the document needs one here.';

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
  const claims = blocks.flatMap(removalClaims);
  const staysEmpty = leavesEmptyParagraph(subject, anchor, blocks);
  const remark = commentOnDeleted(subject, anchor, step.comment);
  return {
    operations: [...operations, ...remark.operations],
    block: node.id,
    footprint: [...claims, ...holdersOf(document, anchor), ...remark.footprint],
    before,
    after: '',
    diff: before === '' ? '[-empty paragraph-]' : undefined,
    warnings: staysEmpty ? [EMPTY_PARAGRAPH_STAYS] : [],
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

export function leavesEmptyParagraph(
  { capabilities }: Subject,
  { siblings }: Place,
  blocks: readonly Block[],
): boolean {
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

export function removalClaims({ id }: Block): Claim[] {
  return [
    { key: id, hold: 'own' },
    { key: `marks ${id}`, hold: 'use' },
    { key: `removal ${id}`, hold: 'use' },
  ];
}
