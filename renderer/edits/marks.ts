import type { Document, Paragraph } from '../../sidecar/model/document';
import { overlap } from '../../sidecar/model/document/grid';
import { placesOf } from '../../sidecar/model/document/places';
import { layoutOf } from '../../sidecar/model/document/text';
import type { Operation } from '../../sidecar/model/operations';
import { listRevisions } from '../../sidecar/model/revisions/list';
import { hides } from '../../sidecar/model/wording/flags';
import type { Part } from '../sheet/annotations';

export function partsOf(operation: Operation, document: Document): Part[] {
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
