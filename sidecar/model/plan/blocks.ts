import { type Block, type Document, OBJECT, type Paragraph, type Table } from '../document';
import type { Step } from '../edit';
import type { InsertParagraph, InsertTable, Operation, Side, Subject } from '../operation';
import { isParagraphPlace, type Place, placesOf } from '../places';
import { arrange } from '../predict/arrange';
import { hasContent } from '../revisions';
import { layoutOf, paragraphsIn, textOf, textOfBlocks } from '../text';
import { type Draft, invalid, notEditable, placeOf } from './draft';
import { nameOf } from './fields';
import { type Claim, holdersOf } from './footprint';
import { Line } from './line';
import { piecesOf, segmentsOf } from './spans';
import { commentOn, planText } from './text';

/** Word's limit. */
export const MOST_COLUMNS = 63;

export function planInsertBlock(subject: Subject, step: Step): Draft {
  const { document } = subject;
  const place = anchorOf(document, placeOf(document, step.element_id));
  const { node } = place;
  if (node.type === 'paragraph' && node.locked) throw notEditable(`Nothing can go beside ${node.id}: ${node.locked}.`);
  if (step.new_text?.includes(OBJECT)) throw invalid('new_text has U+FFFC, but an edit cannot make an inline object.');
  const side = step.position ?? 'after';
  const footprint: Claim[] = [...holdersOf(document, place), { key: `marks ${node.id}`, hold: 'use' }];
  const draft = { block: node.id, footprint, before: '' };
  if ((step.kind ?? (step.rows ? 'table' : undefined)) === 'table') {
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
    ...looksFor(document, place, step),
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

/** The closest place that fits, the given one first. */
function nearest(
  document: Document,
  from: Place,
  fits: (place: Place) => boolean,
  firstDirection: 1 | -1 = -1,
): Place | undefined {
  const { all } = placesOf(document);
  for (let distance = 0; distance < all.length; distance++) {
    for (const direction of [firstDirection, -firstDirection]) {
      const place = all[from.order + direction * distance];
      if (place && fits(place)) return place;
    }
  }
  return undefined;
}

function looksFor(document: Document, anchor: Place, step: Step): Pick<InsertParagraph, 'kind' | 'level' | 'like'> {
  const own = anchor.node.type === 'paragraph' ? anchor.node.style.look : {};
  const kind =
    step.kind === 'table'
      ? 'paragraph'
      : (step.kind ?? (own.numbering && !own.headingLevel ? 'list_item' : 'paragraph'));
  const find = (
    fits: (paragraph: Paragraph, place: Place) => boolean,
    direction: 1 | -1 = -1,
  ): Paragraph | undefined => {
    const isModel = (place: Place): boolean =>
      isParagraphPlace(place) &&
      place.story === anchor.story &&
      !place.node.locked &&
      place.node.style.look.role !== 'code' &&
      fits(place.node, place);
    return nearest(document, anchor, isModel, direction)?.node as Paragraph | undefined;
  };
  const isSibling = (place: Place): boolean => place.siblings === anchor.siblings;
  let model: Paragraph | undefined;
  let level = step.level;
  if (kind === 'heading') {
    level ??=
      find(({ style }, { order }) => order <= anchor.order && style.look.headingLevel !== undefined)?.style.look
        .headingLevel ?? 1;
    model = find((paragraph) => paragraph.style.look.headingLevel === level && hasContent(paragraph));
  } else if (kind === 'list_item') {
    const numberingOf = ({ style }: Paragraph) => style.look.numbering;
    const list =
      own.numbering ??
      (model = find(({ style }) => Boolean(style.look.numbering) && !style.look.headingLevel))?.style.look.numbering;
    level ??= (list?.level ?? 0) + 1;
    const isInList = (paragraph: Paragraph): boolean =>
      list !== undefined && numberingOf(paragraph)?.counter === list.counter;
    model =
      find((paragraph) => isInList(paragraph) && numberingOf(paragraph)?.level === (level ?? 1) - 1) ??
      find(isInList) ??
      model;
  } else {
    const isPlain = ({ style, field }: Paragraph): boolean =>
      !style.look.numbering && !style.look.headingLevel && field?.kind !== 'computed';
    const direction =
      (own.headingLevel !== undefined || anchor.node.type === 'table') === (step.position !== 'before') ? 1 : -1;
    model = find(
      (paragraph, place) => isSibling(place) && isPlain(paragraph) && (place === anchor || hasContent(paragraph)),
      direction,
    );
  }
  return { kind, level: level ?? 1, like: model && { block: model.id, at: dominantText(model) } };
}

/** The position of the formatting that most of a paragraph's text has, links, fields and hidden text aside. */
export function dominantText(paragraph: Paragraph): number | 'empty' {
  const totals = new Map<string, { at: number; length: number }>();
  let depth = 0;
  for (const { inline, position, width } of layoutOf(paragraph).slots) {
    if (inline.type === 'marker' && (inline.kind === 'link' || inline.kind === 'field'))
      depth += { start: 1, end: -1, point: 0 }[inline.edge];
    if (inline.type !== 'text' || width === 0 || depth > 0 || inline.style.look.hidden || paragraph.field?.showsPrompt)
      continue;
    const key = JSON.stringify([inline.style.format, inline.style.rest]);
    const { at = position, length = 0 } = totals.get(key) ?? {};
    totals.set(key, { at, length: length + width });
  }
  return [...totals.values()].sort((a, b) => b.length - a.length)[0]?.at ?? 'empty';
}

export function planDeleteBlock(subject: Subject, step: Step): Draft {
  const { document, capabilities } = subject;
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
  const operation: Operation = { type: 'delete_block', block: block.id };
  // Rows that somebody's tracked change deletes already stay for that change to be decided.
  const rows = block.type === 'table' && block.rows.some(({ deleted }) => deleted) ? block.rows : undefined;
  const rowDeletions = rows?.flatMap(({ deleted }, index): Operation[] =>
    deleted ? [] : [{ type: 'delete_row', block: block.id, index }],
  );
  const footprint: Claim[] = [
    { key: block.id, hold: 'own' },
    { key: `marks ${block.id}`, hold: 'use' },
    ...holdersOf(document, anchor),
  ];
  const index = anchor.siblings.indexOf(block);
  const items = arrange(
    anchor.siblings.slice(Math.max(0, index - 1), index + 2),
    (id) => (id === block.id ? [operation] : []),
    capabilities,
  );
  const warnings = items.flat().some(({ staysEmpty }) => staysEmpty)
    ? ['An empty paragraph stays, since the document needs one here.']
    : [];
  const diff = before === '' ? '[-empty paragraph-]' : undefined;
  return { operations: rowDeletions ?? [operation], block: node.id, footprint, before, after: '', diff, warnings };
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

function removeObject(subject: Subject, step: Step, paragraph: Paragraph, position: number): Draft {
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
    basis: step.basis,
  });
}
