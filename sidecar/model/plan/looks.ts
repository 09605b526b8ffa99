import type { Document, Paragraph } from '../document';
import { dominantStyle, dominantText } from '../document/dominant-text';
import type { Step } from '../edits';
import type { InsertParagraph } from '../operations';
import { isParagraphPlace, type Place, placesOf } from '../document/places';
import { hasContent } from '../revisions/resolve';
import { textOf } from '../document/text';

type Find = (fits: (paragraph: Paragraph, place: Place) => boolean, firstDirection?: 1 | -1) => Paragraph | undefined;

interface Choice {
  level: number;
  /** Without one, the format chooses. */
  model?: Paragraph;
}

/** What a new paragraph is, and which paragraph nearby it looks like. */
export function looksFor(
  document: Document,
  anchor: Place,
  step: Step,
): Pick<InsertParagraph, 'kind' | 'level' | 'like' | 'textLike'> {
  const find: Find = (fits, firstDirection) => {
    const isModel = (place: Place): boolean =>
      isParagraphPlace(place) && place.story === anchor.story && canBeCopied(place.node) && fits(place.node, place);
    return nearest(document, anchor, isModel, firstDirection)?.node as Paragraph | undefined;
  };
  const neighbour = anchor.node.type === 'paragraph' ? anchor.node : undefined;
  // Many contracts number their clauses through heading styles.
  const usual =
    neighbour?.style.look.numbering && (isListItem(neighbour) || isLong(neighbour)) ? 'list_item' : 'paragraph';
  const kind = step.kind === undefined || step.kind === 'table' ? usual : step.kind;
  const choose = { heading: chooseHeading, list_item: chooseListItem, paragraph: chooseParagraph }[kind];
  const { level, model } = choose(find, anchor, step);
  if (model) return { kind, level, like: { block: model.id, at: dominantText(model) } };
  const text =
    kind === 'heading'
      ? undefined
      : find((paragraph, place) => place.siblings === anchor.siblings && isBodyText(paragraph, anchor));
  return { kind, level, textLike: text && { block: text.id, at: dominantText(text) } };
}

function canBeCopied({ locked, style }: Paragraph): boolean {
  return !locked && style.look.role !== 'code';
}

function isListItem({ style }: Paragraph): boolean {
  return style.look.numbering !== undefined && !style.look.headingLevel;
}

/** Longer than this, a bold or centred paragraph is text, such as a disclaimer, and no title. */
const LONGEST_TITLE = 120;

function isLong(paragraph: Paragraph): boolean {
  return textOf(paragraph).length > LONGEST_TITLE;
}

/** Not a title or a caption, of which many documents have more than they have heading styles. */
function isBodyText(paragraph: Paragraph, { node }: Place): boolean {
  if (isLong(paragraph)) return true;
  const { alignment, headingLevel } = paragraph.style.look;
  const { bold, size_pt: size = 0 } = dominantStyle(paragraph).look;
  const usualSize = node.type === 'paragraph' && hasContent(node) ? dominantStyle(node).look.size_pt : undefined;
  const standsOut = headingLevel !== undefined || alignment === 'center' || bold || size > (usualSize ?? size);
  return textOf(paragraph).trim() !== '' && !standsOut;
}

function chooseHeading(find: Find, anchor: Place, step: Step): Choice {
  const above = find(({ style }, { order }) => order <= anchor.order && style.look.headingLevel !== undefined);
  const level = step.level ?? above?.style.look.headingLevel ?? 1;
  return { level, model: find((paragraph) => paragraph.style.look.headingLevel === level && hasContent(paragraph)) };
}

function chooseListItem(find: Find, { node }: Place, step: Step): Choice {
  const member = node.type === 'paragraph' && node.style.look.numbering ? node : find(isListItem);
  const list = member?.style.look.numbering;
  const level = step.level ?? (list?.level ?? 0) + 1;
  const isPeer = ({ style: { look } }: Paragraph): boolean =>
    look.numbering?.counter === list?.counter && look.numbering?.level === level - 1;
  const runsOn = (paragraph: Paragraph): boolean => isPeer(paragraph) && !paragraph.style.look.pageBreakBefore;
  return { level, model: find(runsOn) ?? find(isPeer) ?? member };
}

function chooseParagraph(find: Find, anchor: Place, { position }: Step): Choice {
  const { node, siblings } = anchor;
  const fits = (paragraph: Paragraph, place: Place): boolean => {
    const { numbering, headingLevel, pageBreakBefore } = paragraph.style.look;
    const isPlain = !numbering && !headingLevel && !pageBreakBefore && paragraph.field?.kind !== 'computed';
    return isPlain && place.siblings === siblings && (place === anchor || isBodyText(paragraph, anchor));
  };
  // Beside a heading or a table, the text on the far side of the new paragraph is the better model.
  const looksOnward = node.type !== 'paragraph' || node.style.look.headingLevel !== undefined;
  return { level: 1, model: find(fits, looksOnward === (position !== 'before') ? 1 : -1) };
}

/** The closest place that fits, the given one first. */
export function nearest(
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
