import type { Document, Paragraph } from '../document';
import type { Step } from '../edit';
import type { InsertParagraph } from '../operation';
import { isParagraphPlace, type Place, placesOf } from '../places';
import { hasContent } from '../revisions';
import { layoutOf } from '../text';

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
): Pick<InsertParagraph, 'kind' | 'level' | 'like'> {
  const find: Find = (fits, firstDirection) => {
    const isModel = (place: Place): boolean =>
      isParagraphPlace(place) && place.story === anchor.story && canBeCopied(place.node) && fits(place.node, place);
    return nearest(document, anchor, isModel, firstDirection)?.node as Paragraph | undefined;
  };
  const neighbour = anchor.node.type === 'paragraph' ? anchor.node : undefined;
  const usual = neighbour && isListItem(neighbour) ? 'list_item' : 'paragraph';
  const kind = step.kind === undefined || step.kind === 'table' ? usual : step.kind;
  const choose = { heading: chooseHeading, list_item: chooseListItem, paragraph: chooseParagraph }[kind];
  const { level, model } = choose(find, anchor, step);
  return { kind, level, like: model && { block: model.id, at: dominantText(model) } };
}

function canBeCopied({ locked, style }: Paragraph): boolean {
  return !locked && style.look.role !== 'code';
}

function isListItem({ style }: Paragraph): boolean {
  return style.look.numbering !== undefined && !style.look.headingLevel;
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
  return { level, model: find(isPeer) ?? member };
}

function chooseParagraph(find: Find, anchor: Place, { position }: Step): Choice {
  const { node, siblings } = anchor;
  const fits = (paragraph: Paragraph, place: Place): boolean => {
    const { numbering, headingLevel } = paragraph.style.look;
    const isPlain = !numbering && !headingLevel && paragraph.field?.kind !== 'computed';
    return isPlain && place.siblings === siblings && (place === anchor || hasContent(paragraph));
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
