import type { Document, Paragraph, Table } from '../../model/document';
import { dominantText } from '../../model/document/dominant-text';
import type { BlockFormat, FormatChange } from '../../model/document/formatting';
import { isParagraphPlace, type Place, placesOf, tableOf } from '../../model/document/places';
import type { Assessment, CopyBlock, InsertParagraph, MoveBlock } from '../../model/operations';
import { attempt, notEditable, paragraphPlaceOf, placeOf } from '../../model/plan/draft';
import { orThrow, present, type Refusal } from '../../model/refusal';
import type { Archive } from '../zip/archive';

const ANIMATION_WARNING = 'This slide animates paragraphs by their number, so check its animations afterwards.';

/** What a slide makes of each kind of edit. */
export class SlideChecks {
  constructor(
    private readonly archive: Archive,
    private readonly document: Document,
  ) {}

  newParagraph(operation: InsertParagraph): Assessment | Refusal {
    return attempt(() => {
      const place = this.paragraphAt(operation.block);
      checkFormat(operation.format ?? {});
      const instead = orThrow(withinShape(operation, place, this.document));
      const pieces =
        instead.like === operation.like
          ? instead.pieces
          : instead.pieces.map((piece) => ({ ...piece, like: undefined }));
      return { ...this.renumbering(place), instead: { ...instead, pieces } };
    });
  }

  deletion(id: string): Assessment | Refusal {
    const { node } = placeOf(this.document, id);
    return node.type === 'table' ? (this.animation(id) ?? {}) : attempt(() => this.renumbering(this.paragraphAt(id)));
  }

  relocation({ block, source }: CopyBlock | MoveBlock): Assessment | Refusal {
    return attempt(() => {
      const [target, from] = [this.paragraphAt(block), this.paragraphAt(source)];
      if (from.node.twin ?? target.node.twin)
        throw notEditable('This shape is stored twice, so no paragraph can leave it or come to it.');
      return this.renumbering(target);
    });
  }

  breaks(id: string): Assessment | Refusal {
    const place = paragraphPlaceOf(this.document, id);
    const hasField = place.node.inlines.some((inline) => inline.type === 'marker' && inline.kind === 'field');
    return hasField
      ? notEditable('A paragraph with a field, such as the slide number, cannot be split or joined.')
      : this.renumbering(place);
  }

  format(id: string, format: FormatChange<BlockFormat>): Assessment | Refusal {
    return attempt(() => {
      this.paragraphAt(id);
      checkFormat(format);
      return {};
    });
  }

  rows(id: string): Assessment | Refusal {
    const cells = tableOf(this.document, id).rows.flatMap((row) => row.cells);
    const isIrregular = cells.some(
      ({ covered, blocks: [first] }) => covered || first?.type !== 'paragraph' || first.locked,
    );
    return isIrregular
      ? notEditable('Rows cannot be added to or taken from a slide table with cells merged across rows or locked.')
      : {};
  }

  animation(id: string): Refusal | undefined {
    if (!isAnimated(this.archive, tableOf(this.document, id))) return undefined;
    return notEditable('The table is animated, so it and its rows cannot be deleted.', 'Delete them in PowerPoint.');
  }

  private paragraphAt(id: string): Place<Paragraph> {
    const place = placeOf(this.document, id);
    if (isParagraphPlace(place)) return place;
    throw notEditable(
      `A ${place.node.type} on a slide is a shape of its own, which takes no formatting and no block beside it.`,
      'Edit the paragraphs in it.',
    );
  }

  private renumbering({ node }: Place<Paragraph>): Assessment {
    return { warnings: this.archive.text(node.source?.part ?? '').includes(':pRg ') ? [ANIMATION_WARNING] : [] };
  }
}

function checkFormat({
  left_indent_pt,
  right_indent_pt,
  page_break_before,
  numbered,
}: FormatChange<BlockFormat>): void {
  if (Math.min(left_indent_pt ?? 0, right_indent_pt ?? 0) < 0)
    throw notEditable('On a slide, only the first line can have a negative indent.');
  if (page_break_before !== undefined || numbered !== undefined)
    throw notEditable('A paragraph on a slide takes no page_break_before or numbered.');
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
