import type { Document, Paragraph, Table } from '../../model/document';
import type { Assessment, InsertParagraph, Operation } from '../../model/operations';
import { type Place, placesOf } from '../../model/document/places';
import { dominantText } from '../../model/document/dominant-text';
import { present, Refusal } from '../../model/refusal';
import type { Archive } from '../zip/archive';

const ANIMATION_WARNING = 'This slide animates paragraphs by their number, so check its animations afterwards.';

function notEditable(message: string, hint?: string): Refusal {
  return new Refusal('not_editable', message, { hint });
}

export function assess(archive: Archive, document: Document, operation: Operation): Assessment | Refusal {
  if (!('block' in operation)) return notEditable('PowerPoint files take no such edit.');
  const place = present(placesOf(document).get(operation.block), `block ${operation.block}`);
  const { node } = place;
  if (operation.type === 'insert_table')
    return notEditable('A new table on a slide needs a place, which an edit cannot give.');
  if (node.type === 'table' && operation.type.startsWith('delete_') && isAnimated(archive, node)) {
    return notEditable('The table is animated, so it and its rows cannot be deleted.', 'Delete them in PowerPoint.');
  }
  if (node.type === 'table' && operation.type === 'delete_block') return {};
  if (node.type === 'table' && (operation.type === 'insert_row' || operation.type === 'delete_row')) {
    const cells = node.rows.flatMap((row) => row.cells);
    const isIrregular = cells.some(
      ({ covered, blocks: [first] }) => covered || first?.type !== 'paragraph' || first.locked,
    );
    return isIrregular
      ? notEditable('Rows cannot be added to or taken from a slide table with cells merged across rows or locked.')
      : {};
  }
  if (node.type !== 'paragraph') {
    return notEditable(
      `A ${node.type} on a slide is a shape of its own, which takes no formatting and no block beside it.`,
      'Edit the paragraphs in it.',
    );
  }
  if (operation.type === 'format_block') {
    const { left_indent_pt, right_indent_pt } = operation.format;
    return Math.min(left_indent_pt ?? 0, right_indent_pt ?? 0) < 0
      ? notEditable('On a slide, only the first line can have a negative indent.')
      : {};
  }
  if (operation.type !== 'insert_paragraph' && operation.type !== 'delete_block') return {};

  const warnings = archive.text(node.source?.part ?? '').includes(':pRg ') ? [ANIMATION_WARNING] : [];
  if (operation.type === 'delete_block') return { warnings };
  const instead = withinShape(operation, place as Place<Paragraph>, document);
  return instead instanceof Refusal ? instead : { warnings, instead };
}

/** An animation of a shape that is gone makes PowerPoint offer a repair. */
function isAnimated(archive: Archive, table: Table): boolean {
  const { part, start, end } = present(table.source, 'source');
  const slide = archive.text(part);
  const id = /cNvPr\b[^>]*\sid=["'](\d+)/.exec(slide.slice(start, end))?.[1];
  return id !== undefined && new RegExp(`spid=["']${id}["']`).test(slide);
}

/** A new paragraph joins its neighbour's shape, and inherits from that shape whatever it copies. */
function withinShape(
  operation: InsertParagraph,
  { node, siblings }: Place<Paragraph>,
  document: Document,
): InsertParagraph | Refusal {
  const isTitle = node.style.look.headingLevel !== undefined;
  const own = { block: node.id, at: dominantText(node) };
  if (operation.kind === 'heading') {
    return isTitle
      ? { ...operation, level: 1, like: own }
      : notEditable("A slide's only heading is its title.", 'Insert a paragraph.');
  }
  if (isTitle) {
    return operation.kind === 'paragraph'
      ? { ...operation, like: own }
      : notEditable("A slide's title holds no list.", 'Insert beside a paragraph of the body.');
  }
  const model = operation.like && placesOf(document).get(operation.like.block);
  const isInShape =
    model?.siblings === siblings && model.node.type === 'paragraph' && model.node.wrapper === node.wrapper;
  if (isInShape) return operation;
  const fits = (operation.kind === 'list_item') === (node.style.look.numbering !== undefined);
  return { ...operation, like: fits ? own : undefined };
}
