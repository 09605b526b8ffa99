import { type Cell, type Document, OBJECT } from '../document';
import { type CellPlace, isParagraphPlace, paragraphOf, type Place } from '../document/places';
import type { Step } from '../edits';
import type { InsertParagraph, Picture, Piece, Subject } from '../operations';
import { present } from '../refusal';
import { hasContent } from '../revisions/resolve';
import { anchorOf, gapAt } from './blocks';
import { paragraphsOfCell } from './cell-text';
import { type DraftPlan, invalid, notEditable, placeOf } from './draft';
import { standing } from './footprint';
import { checkFormatKeys, pickFormat, planFormat } from './format';
import { looksFor } from './looks';
import { spliceOf } from './splice';
import { commentOn, editableLine, scopeOf, textClaim } from './text';

const USUAL_ROOM = { width: 425, height: 640 };
const CELL_PADDING = 5.4;
/** A picture leaves a line or two of its page free. */
const SHARE_OF_PAGE = 0.9;

/** A picture goes after quoted words, into an empty cell, or else in a paragraph of its own. */
export function planNewPicture(subject: Subject, step: Step): DraftPlan {
  const { document, capabilities } = subject;
  if (!capabilities.pictures) throw notEditable('This format takes no new pictures.');
  if (step.rows || step.spans) throw invalid('An image takes no rows or spans.');
  checkFormatKeys('image', step.format);
  const given = placeOf(document, step.element_id);
  const place =
    given.node.type === 'cell' ? paragraphInCell(document, given, given.node, step) : anchorOf(document, given);
  const picture = pictureOf(step, roomAt(document, place));
  const pieces = [{ text: OBJECT, picture }];
  const shown = { before: '', after: '', diff: `{+image: ${picture.description}+}` };
  const warnings =
    picture.description.trim() === '' ? ['The picture has no description for those who cannot see it.'] : [];
  const isInEmptyCell = given.node.type === 'cell' && isParagraphPlace(place) && !hasContent(place.node);
  const placed =
    step.start !== undefined || isInEmptyCell
      ? inLine(subject, { ...step, element_id: place.node.id }, pieces)
      : onItsOwn(subject, step, place, pieces);
  return { ...placed, ...shown, warnings };
}

type Placed = Pick<DraftPlan, 'operations' | 'block' | 'footprint'>;

function paragraphInCell(document: Document, place: Place, cell: Cell, { position }: Step): Place {
  const paragraph = paragraphsOfCell(place, cell).at(position === 'before' ? 0 : -1);
  if (!paragraph) throw notEditable(`${cell.id} has no paragraph to write in.`);
  return placeOf(document, paragraph.id);
}

function inLine(subject: Subject, step: Step, pieces: Piece[]): Placed {
  const { place, line } = editableLine(subject, step);
  const scope = scopeOf(line, step);
  const offset = step.position === 'before' ? scope.start : scope.end;
  const point = { start: offset, end: offset };
  const splice = spliceOf(line, point, pieces, point);
  if (line.around(splice.at).some(({ field }) => field))
    throw notEditable('A picture cannot go inside a field or a control.');
  const { id } = place.node;
  const alignment = pickFormat(step.format, ['alignment']);
  const aligned = alignment && planFormat(subject, { ...step, format: alignment });
  return {
    operations: [splice, ...(aligned?.operations ?? []), ...commentOn(line, scope, [splice], step.comment)],
    block: id,
    footprint: [
      textClaim(line, point),
      { key: `marks ${id}`, hold: 'use' },
      ...standing(subject.document, place),
      ...(aligned?.footprint ?? []),
    ],
  };
}

function onItsOwn(subject: Subject, step: Step, anchor: Place, pieces: Piece[]): Placed {
  const { place, side, footprint } = gapAt(subject.document, anchor, step.position, step.rejecting);
  const { kind, level, like } = looksFor(subject, anchor, { ...step, kind: 'paragraph', new_text: '' });
  const model = like && paragraphOf(subject.document, like.block).style.look;
  const format = {
    ...pickFormat(step.format, ['alignment']),
    ...(model?.first_line_indent_pt && { first_line_indent_pt: 0 }),
    // A line of an exact height would show only a strip of the picture.
    ...(model?.lineHeight && subject.capabilities.inheritsFormatting && { line_spacing: 1 }),
  };
  const block = place.node.id;
  const paragraph: InsertParagraph = {
    type: 'insert_paragraph',
    block,
    side,
    kind,
    level,
    like,
    pieces,
    comment: step.comment,
  };
  return { operations: [Object.keys(format).length > 0 ? { ...paragraph, format } : paragraph], block, footprint };
}

function pictureOf({ image, format, new_text: description = '' }: Step, room: typeof USUAL_ROOM): Picture {
  const { sha256, media_type: mediaType, width_pt: ownWidth, height_pt: ownHeight } = present(image, 'image');
  const { width_pt: askedWidth, height_pt: askedHeight } = format ?? {};
  if (askedWidth === 0 || askedHeight === 0) throw invalid('An image needs a size above 0.');
  const scale = askedWidth ? askedWidth / ownWidth : (askedHeight ?? ownHeight) / ownHeight;
  const [width, height] = [askedWidth ?? ownWidth * scale, askedHeight ?? ownHeight * scale];
  const fit = Math.min(1, room.width / width, room.height / height);
  const rounded = (length: number): number => Math.max(1, Math.round(length * fit * 100) / 100);
  return { sha256, mediaType, width: rounded(width), height: rounded(height), description };
}

function roomAt({ page }: Document, { cell, node }: Place): typeof USUAL_ROOM {
  const { left = 0, right = 0, top = 0, bottom = 0 } = page?.margins ?? {};
  const onPage = page
    ? { width: page.width - left - right, height: (page.height - top - bottom) * SHARE_OF_PAGE }
    : USUAL_ROOM;
  const { left_indent_pt = 0, right_indent_pt = 0 } = node.type === 'paragraph' ? node.style.look : {};
  const width = (cell && widthOfCell(cell)) ?? onPage.width;
  return {
    width: Math.max(width / 2, width - Math.max(0, left_indent_pt) - Math.max(0, right_indent_pt)),
    height: onPage.height,
  };
}

function widthOfCell({ table, cell }: CellPlace): number | undefined {
  const { width_pt, padding: { left = CELL_PADDING, right = CELL_PADDING } = {} } = cell.style.look;
  const columns = table.columnWidths.slice(cell.column, cell.column + cell.span);
  const width = (width_pt || columns.reduce((sum, each) => sum + each, 0)) - left - right;
  return width > 0 ? width : undefined;
}
