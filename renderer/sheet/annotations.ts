import { cached } from '../../sidecar/model/cached';
import type { Document, Paragraph, TextLook } from '../../sidecar/model/document';
import { hides } from '../../sidecar/model/wording/flags';
import { overlap } from '../../sidecar/model/document/grid';
import type { InsertColumn, InsertParagraph, InsertRow, InsertTable, Operation } from '../../sidecar/model/operations';
import { placesOf } from '../../sidecar/model/document/places';
import { listRevisions } from '../../sidecar/model/revisions/list';
import { layoutOf } from '../../sidecar/model/document/text';
import { diffWords } from '../../sidecar/model/wording/word-diff';
import type { Change, ChangeStatus, Difference } from '../../sidecar/review/api';

export type Insertion = InsertParagraph | InsertTable | InsertRow | InsertColumn;
export type Role = 'added' | 'removed' | 'formatted' | 'remarked' | 'match' | 'site';

/** Ranges and places are positions in the block's paragraph. */
type Shape =
  | { type: 'range'; from: number; to: number; look?: TextLook }
  | { type: 'text'; at: number; pieces: { text: string; look: TextLook }[] }
  | { type: 'node' }
  | { type: 'insertion'; operation: Insertion };

type Part = Shape & { block: string; role: Role };

/** Something drawn over the document: part of a proposal, of a difference, or a match. */
export type Annotation = Part & { owner: string; status?: ChangeStatus | 'untracked' };

const byChange = new WeakMap<Document, WeakMap<Change, Annotation[]>>();

/** The same objects for as long as the change is the same, so that a passage can tell that it need not be redrawn. */
export function annotateChange(change: Change, document: Document): Annotation[] {
  const known = cached(byChange, document, () => new WeakMap());
  return cached(known, change, () => {
    if (!change.plan) return [];
    const site: Part = { type: 'node', role: 'site', block: lineOf(change.plan.block, document) };
    const parts = change.plan.operations.flatMap((operation) => partsOf(operation, document));
    const isElsewhere = parts.some(({ type }) => type === 'insertion');
    return [...(isElsewhere ? [] : [site]), ...parts].map((part) => ({
      ...part,
      owner: change.id,
      status: change.status,
    }));
  });
}

/** The gutter marks lines, so a cell's mark goes to its first. */
function lineOf(id: string, document: Document): string {
  const node = placesOf(document).get(id)?.node;
  if (node?.type === 'image') return node.paragraph.id;
  return node?.type === 'cell' ? (node.blocks[0]?.id ?? id) : id;
}

function partsOf(operation: Operation, document: Document): Part[] {
  if (operation.type === 'resolve_revisions') return revisionParts(operation.marks, document);
  if (!('block' in operation)) return [];
  const { block } = operation;
  const node = placesOf(document).get(block)?.node;
  const rows = node?.type === 'table' ? node.rows : [];
  const removed = ({ id }: { id: string }): Part => ({ type: 'node', role: 'removed', block: id });

  switch (operation.type) {
    case 'splice': {
      const parts = operation.removes.map((range): Part => ({ type: 'range', role: 'removed', block, ...range }));
      const pieces = operation.pieces.map(({ text, format }) => ({
        text,
        look: { ...operation.style.look, ...format },
      }));
      return pieces.length > 0 ? [...parts, { type: 'text', role: 'added', block, at: operation.at, pieces }] : parts;
    }
    case 'format_text': {
      // Formatting that hides the words would hide the proposal too.
      const settings = hides(operation.format) ? [] : Object.entries(operation.format);
      const look = Object.fromEntries(settings.filter(([, value]) => value !== null));
      return [{ type: 'range', role: 'formatted', block, from: operation.from, to: operation.to, look }];
    }
    case 'add_comment':
      return [{ type: 'range', role: 'remarked', block, from: operation.from, to: operation.to }];
    case 'resize_image':
      return [{ type: 'range', role: 'formatted', block, from: operation.at, to: operation.at + 1 }];
    case 'set_field':
      return node?.type === 'paragraph' ? checkBoxParts(node, operation) : [];
    case 'format_block':
      return [{ type: 'node', role: 'formatted', block }];
    case 'delete_block':
      return [removed({ id: block })];
    case 'delete_row':
      return rows[operation.index]?.cells.map(removed) ?? [];
    case 'delete_column': {
      const cells = rows.flatMap((row) => row.cells);
      return cells.filter((cell) => overlap(cell, operation.column, operation.span) === cell.span).map(removed);
    }
    default:
      return [{ type: 'insertion', role: 'added', block, operation }];
  }
}

/** A box that is an object has no splice to show its new state. */
function checkBoxParts(paragraph: Paragraph, { at, checked }: { at?: number; checked?: boolean }): Part[] {
  if (at === undefined || checked === undefined || layoutOf(paragraph).slotAt(at)?.inline.type !== 'object') return [];
  return [
    { type: 'range', role: 'removed', block: paragraph.id, from: at, to: at + 1 },
    { type: 'text', role: 'added', block: paragraph.id, at: at + 1, pieces: [{ text: checked ? '☒' : '☐', look: {} }] },
  ];
}

function revisionParts(marks: string[], document: Document): Part[] {
  const revisions = listRevisions(document).filter((revision) => revision.marks.some((id) => marks.includes(id)));
  return revisions
    .flatMap((revision) => revision.sites)
    .map(({ block, from, to }): Part => {
      if (from === undefined || to === undefined) return { type: 'node', role: 'formatted', block };
      return { type: 'range', role: 'formatted', block, from, to };
    });
}

/** Over the newer version, in its final view. */
export function annotateDifference(difference: Difference, owner: string, document: Document): Annotation[] {
  const status = difference.untracked ? 'untracked' : undefined;
  return differenceParts(difference, document).map((part) => ({ ...part, owner, status }));
}

function differenceParts({ kind, block, before }: Difference, document: Document): Part[] {
  const places = placesOf(document);
  const place = block === undefined ? places.paragraphs.find(({ story }) => story.kind === 'body') : places.get(block);
  if (place?.node.type !== 'paragraph') return [];
  const { id } = place.node;
  if (kind === 'deleted') {
    const operation: InsertParagraph = {
      type: 'insert_paragraph',
      block: id,
      side: block === undefined ? 'before' : 'after',
      kind: 'paragraph',
      level: 1,
      like: place.node.style.look.headingLevel ? undefined : { block: id, at: 'empty' },
      pieces: [{ text: before }],
    };
    return [{ type: 'insertion', role: 'removed', block: id, operation }];
  }
  const parts: Part[] = [{ type: 'node', role: 'site', block: id }];
  if (kind !== 'changed')
    return [...parts, { type: 'node', role: kind === 'inserted' ? 'added' : 'formatted', block: id }];

  const layout = layoutOf(place.node);
  let offset = 0;
  for (const part of diffWords(before, layout.text)) {
    const at = layout.positionOf(offset);
    if (part.kind === 'removed') {
      const look = layout.slotAt(Math.min(at, layout.length - 1))?.inline.style?.look ?? {};
      parts.push({ type: 'text', role: 'removed', block: id, at, pieces: [{ text: part.text, look }] });
      continue;
    }
    offset += part.text.length;
    if (part.kind === 'added')
      parts.push({ type: 'range', role: 'added', block: id, from: at, to: layout.positionOf(offset - 1) + 1 });
  }
  return parts;
}
