import type { Document, TextLook, TextStyle } from '../../sidecar/model/document';
import { changeFormat } from '../../sidecar/model/document/formatting';
import { cellsWithin } from '../../sidecar/model/document/grid';
import { paragraphOf, placesOf, tableOf } from '../../sidecar/model/document/places';
import { layoutOf } from '../../sidecar/model/document/text';
import type {
  InsertColumn,
  Insertion,
  InsertRow,
  Operation,
  OperationOf,
  OperationType,
  Piece,
  SetField,
} from '../../sidecar/model/operations';
import { cellsIn } from '../../sidecar/model/operations/merge-cells';
import { sitesOf } from '../../sidecar/model/operations/resolve-revisions';
import { LINK_LOOK } from '../../sidecar/model/predict/styles';
import { hides } from '../../sidecar/model/wording/flags';
import { say } from '../language';
import type { Part } from '../sheet/annotations';

type Marks<Op> = (operation: Op, document: Document) => Part[];

const nothing = (): Part[] => [];
const insertion = (operation: Insertion | InsertRow | InsertColumn): Part[] => [
  { type: 'insertion', role: 'added', block: operation.block, operation },
];

/** What each operation draws on the sheet. A comment's thread and a bookmark show only on the card. */
const MARKS: { [Type in OperationType]: Marks<OperationOf<Type>> } = {
  splice: ({ block, removes, at, pieces, style }) => [
    ...removes.map((range): Part => ({ type: 'range', role: 'removed', block, ...range })),
    ...newText(block, at, pieces, style),
  ],
  format_text({ block, from, to, format }) {
    // Formatting that hides the words would hide the proposal too.
    const settings = hides(format) ? [] : Object.entries(format);
    return [
      {
        type: 'range',
        role: 'formatted',
        block,
        from,
        to,
        look: Object.fromEntries(settings.filter(([, value]) => value !== null)),
      },
    ];
  },
  set_field: fieldStateParts,
  mark_stale: nothing,
  set_link: ({ block, from, to, url }) => [
    { type: 'range', role: 'formatted', block, from, to, link: url, look: LINK_LOOK },
  ],
  remove_link: ({ block, start, end, isReplaced }) =>
    isReplaced ? [] : [{ type: 'range', role: 'formatted', block, from: start, to: end }],
  insert_note: ({ block, at, pieces }) => [
    { type: 'sign', role: 'added', block, at, sign: 'note', text: pieces.map(({ text }) => text).join('') },
  ],
  add_bookmark: nothing,
  resize_image: ({ block, at }) => [{ type: 'range', role: 'formatted', block, from: at, to: at + 1 }],
  split_paragraph: ({ block, at, opening }) => [
    { type: 'sign', role: 'added', block, at, sign: 'paragraph' },
    ...(opening ? newText(block, at, opening.pieces, opening.style) : []),
  ],
  join_paragraphs: ({ block }, document) => [
    { type: 'sign', role: 'removed', block, at: layoutOf(paragraphOf(document, block)).length, sign: 'paragraph' },
  ],
  insert_paragraph: insertion,
  insert_table: insertion,
  copy_block: insertion,
  move_block: (operation) => [removed({ id: operation.source }), ...insertion(operation)],
  delete_block: ({ block }) => [removed({ id: block })],
  format_block: ({ block }) => [{ type: 'node', role: 'formatted', block }],
  insert_row: insertion,
  delete_row: ({ block, index }, document) => tableOf(document, block).rows[index]?.cells.map(removed) ?? [],
  insert_column: insertion,
  delete_column: ({ block, column, span }, document) =>
    cellsWithin(tableOf(document, block), column, span).map(removed),
  merge_cells: (operation, document) =>
    cellsIn(tableOf(document, operation.block), operation).map(
      ({ id }): Part => ({ type: 'node', role: 'formatted', block: id }),
    ),
  add_comment: ({ block, from, to }) => [{ type: 'range', role: 'remarked', block, from, to }],
  reply_comment: nothing,
  edit_comment: nothing,
  resolve_comment: nothing,
  delete_comment: nothing,
  resolve_revisions: (operation, document) =>
    sitesOf(document, operation).map(({ block, from, to }): Part => {
      if (from === undefined || to === undefined) return { type: 'node', role: 'formatted', block };
      return { type: 'range', role: 'formatted', block, from, to };
    }),
};

/** Nothing for a block that the document lacks, as its first page does before the rest has come. */
export function partsOf(operation: Operation, document: Document): Part[] {
  const named = [
    ...('block' in operation ? [operation.block] : []),
    ...('source' in operation ? [operation.source] : []),
  ];
  if (named.some((id) => !placesOf(document).get(id))) return [];
  return (MARKS[operation.type] as Marks<Operation>)(operation, document);
}

function removed({ id }: { id: string }): Part {
  return { type: 'node', role: 'removed', block: id };
}

function newText(block: string, at: number, pieces: readonly Piece[], style: TextStyle): Part[] {
  const shown = pieces.map(({ text, format, like, link, picture }) => ({
    text: picture ? say(`[Picture: ${picture.description}]`, `[그림: ${picture.description}]`) : text,
    look: changeFormat<TextLook>({ ...(like?.style ?? style).look, ...(link && LINK_LOOK) }, format ?? {}),
  }));
  return shown.length > 0 ? [{ type: 'text', role: 'added', block, at, pieces: shown }] : [];
}

/** A box or a list that is one object has no splice to show its new state. */
function fieldStateParts({ block, at, checked, value }: SetField, document: Document): Part[] {
  if (at === undefined || layoutOf(paragraphOf(document, block)).slotAt(at)?.inline.type !== 'object') return [];
  const box = checked ? '☒' : '☐';
  return [
    { type: 'range', role: 'removed', block, from: at, to: at + 1 },
    {
      type: 'text',
      role: 'added',
      block,
      at: at + 1,
      pieces: [{ text: checked === undefined ? value : box, look: {} }],
    },
  ];
}
