import { type Document, OBJECT, type Paragraph } from '../document';
import { dominantStyle, dominantText } from '../document/dominant-text';
import { isParagraphPlace, type Place, placesOf } from '../document/places';
import { textOf } from '../document/text';
import type { Step } from '../edits';
import type { InsertParagraph, Subject, TextModel } from '../operations';
import { outlineOf } from '../reading/outline';
import { hasContent } from '../revisions/resolve';
import { isGuidanceLook } from '../targets/guidance';
import { withoutObjects } from '../wording/hunks';
import { typedMarker, type TypedMarker } from '../wording/typed-marker';
import { notEditable, paragraphPlaceOf } from './draft';

type Find = (fits: (paragraph: Paragraph, place: Place) => boolean, firstDirection?: 1 | -1) => Paragraph | undefined;

interface Choice {
  level: number;
  /** Without one, the format chooses. */
  model?: Paragraph;
  warnings?: string[];
}

type Looks = Pick<InsertParagraph, 'kind' | 'level' | 'like' | 'textLike'> & { warnings: string[] };

/** What a new paragraph is, and which paragraph it looks like: `like`, or the nearest of its kind, level and typed marker. */
export function looksFor(subject: Subject, anchor: Place, step: Step): Looks {
  const { document } = subject;
  const find: Find = (fits, firstDirection) => {
    const isModel = (place: Place): boolean =>
      isParagraphPlace(place) && place.story === anchor.story && canBeCopied(place.node) && fits(place.node, place);
    return nearest(document, anchor, isModel, firstDirection)?.node as Paragraph | undefined;
  };
  const marker = typedMarker(step.new_text ?? '');
  const chosen = step.like === undefined ? markedAlike(find, anchor, marker) : namedModel(document, step.like);
  if (chosen) {
    const isDeeper = step.like !== undefined && step.level !== undefined && isListItem(chosen);
    const kind = kindOf(chosen);
    const level = isDeeper
      ? (step.level ?? 1)
      : (chosen.style.look.headingLevel ?? (chosen.style.look.numbering?.level ?? 0) + 1);
    return {
      kind,
      level,
      like: modelOf(chosen),
      warnings: step.like === undefined ? indentSlips(chosen, step.new_text ?? '') : [],
    };
  }

  const neighbour = anchor.node.type === 'paragraph' ? anchor.node : undefined;
  // Many contracts number their clauses through heading styles.
  const usual =
    neighbour?.style.look.numbering && (isListItem(neighbour) || isLong(neighbour)) ? 'list_item' : 'paragraph';
  const kind = step.kind === 'heading' || step.kind === 'list_item' || step.kind === 'paragraph' ? step.kind : usual;
  const choose = { heading: chooseHeading, list_item: chooseListItem, paragraph: chooseParagraph }[kind];
  const { level, model, warnings = [] } = choose(find, anchor, step, subject);
  if (model)
    return { kind, level, like: modelOf(model), warnings: [...warnings, ...indentSlips(model, step.new_text ?? '')] };
  const isText = (paragraph: Paragraph, place: Place): boolean =>
    place.siblings === anchor.siblings && isBodyText(paragraph, anchor);
  const text = kind === 'heading' ? undefined : find(isText);
  return { kind, level, textLike: text && modelOf(text), warnings };
}

function modelOf(paragraph: Paragraph): TextModel {
  return { block: paragraph.id, at: dominantText(paragraph) };
}

function kindOf(paragraph: Paragraph): InsertParagraph['kind'] {
  if (paragraph.style.look.headingLevel) return 'heading';
  return isListItem(paragraph) ? 'list_item' : 'paragraph';
}

function namedModel(document: Document, id: string): Paragraph {
  const { node } = paragraphPlaceOf(document, id);
  if (canBeCopied(node)) return node;
  throw notEditable(`A new paragraph cannot look like ${id}.`, 'Give the id of a paragraph of plain text.');
}

/** Lines beside the anchor are better models than those in a table or a box, and any is better than a template's guidance. */
function markedAlike(find: Find, anchor: Place, marker: TypedMarker | undefined): Paragraph | undefined {
  if (!marker) return undefined;
  const kindOfMarker = (paragraph: Paragraph): string =>
    paragraph.style.look.numbering ? '' : (typedMarker(textOf(paragraph))?.kind ?? '');
  const withKind = (isAlike: (kind: string) => boolean, takesGuidance: boolean): Paragraph | undefined => {
    const fits = (paragraph: Paragraph): boolean =>
      isAlike(kindOfMarker(paragraph)) &&
      (takesGuidance ? paragraph.style.look.alignment !== 'right' : !isGuidanceLook(dominantStyle(paragraph).look));
    return (
      find((paragraph, place) => place.siblings === anchor.siblings && fits(paragraph)) ??
      find((paragraph, place) => !place.cell === !anchor.cell && !place.inTextBox && fits(paragraph))
    );
  };
  const isSame = (kind: string): boolean => kind === marker.kind;
  // Hancom's own bullets, which are private characters, stand where other reports have a box.
  const isBox = (kind: string): boolean => marker.kind.includes('□') && /\p{Co}/u.test(kind);
  return withKind(isSame, false) ?? withKind(isSame, true) ?? withKind(isBox, false);
}

/** Reports indent a level with spaces, and contracts with tabs. Those are the author's text, and not ours to add. */
function indentSlips(model: Paragraph, text: string): string[] {
  const countOf = (lead: RegExp): number[] => [textOf(model), text].map((each) => lead.exec(each)?.[0].length ?? 0);
  const [[spaces, ownSpaces], [tabs = 0, ownTabs = 0]] = [countOf(/^ */), countOf(/^\t*/)];
  if (tabs > ownTabs && hasContent(model))
    return [`The tabs at the start differ: ${model.id} has ${tabs}, and the new line ${ownTabs}.`];
  if (!typedMarker(text) || !typedMarker(textOf(model)) || spaces === ownSpaces) return [];
  return [`The spaces before the marker differ: ${model.id} has ${spaces}, and the new line ${ownSpaces}.`];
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
  return withoutObjects(textOf(paragraph)).trim() !== '' && !standsOut;
}

/** Levels are those of `get_outline`, which in a document without heading styles follow its markers or its numbers. */
function chooseHeading(find: Find, anchor: Place, step: Step, { document, capabilities }: Subject): Choice {
  const levels = new Map(outlineOf(document, capabilities).headings.map(({ id, level }) => [id, level]));
  const levelOf = ({ id, style }: Paragraph): number | undefined => style.look.headingLevel ?? levels.get(id);
  const above = find((paragraph, { order }) => order <= anchor.order && levelOf(paragraph) !== undefined);
  const level = step.level ?? (above && levelOf(above)) ?? 1;
  const isPeer = (paragraph: Paragraph): boolean => levelOf(paragraph) === level && hasContent(paragraph);
  const isTitle = (paragraph: Paragraph): boolean =>
    paragraph.style.look.headingLevel !== undefined || !isLong(paragraph);
  const model = find(
    (paragraph, place) =>
      isPeer(paragraph) && isTitle(paragraph) && (!place.cell || place.siblings === anchor.siblings),
  );
  const band = model ? undefined : find((paragraph, place) => isPeer(paragraph) && place.cell !== undefined);
  const warnings = band && [
    `The headings of this level stand in small tables, as ${band.id} does. To have one like them, use copy_block on its table.`,
  ];
  return { level, model, warnings };
}

function chooseListItem(find: Find, { node }: Place, step: Step): Choice {
  const member = node.type === 'paragraph' && node.style.look.numbering ? node : find(isListItem);
  const list = member?.style.look.numbering;
  const level = step.level ?? (list?.level ?? 0) + 1;
  const isPeer = ({ style: { look } }: Paragraph): boolean =>
    look.numbering?.counter === list?.counter && look.numbering?.level === level - 1;
  const runsOn = (paragraph: Paragraph): boolean => isPeer(paragraph) && !paragraph.style.look.pageBreakBefore;
  const model = find(runsOn) ?? find(isPeer) ?? member;
  const isChapter =
    model &&
    isPeer(model) &&
    model.style.look.headingLevel === 1 &&
    !find((paragraph) => isPeer(paragraph) && isLong(paragraph));
  if (!isChapter) return { level, model };
  // An item that joined the chapters' list would take a chapter's number.
  const item = find(isListItem);
  return { level: (item?.style.look.numbering?.level ?? 0) + 1, model: item };
}

function chooseParagraph(find: Find, anchor: Place, { position, new_text: text }: Step): Choice {
  const { node, siblings } = anchor;
  const fits = (paragraph: Paragraph, place: Place): boolean => {
    const { numbering, headingLevel, pageBreakBefore } = paragraph.style.look;
    const isPlain = !numbering && !headingLevel && !pageBreakBefore && paragraph.field?.kind !== 'computed';
    const isOwn = place === anchor && !textOf(paragraph).includes(OBJECT) && (hasContent(paragraph) || !text);
    return isPlain && place.siblings === siblings && (isOwn || isBodyText(paragraph, anchor));
  };
  // Beside a heading or a table, the text on the far side of the new paragraph is the better model.
  const looksOnward = node.type !== 'paragraph' || node.style.look.headingLevel !== undefined;
  const direction = looksOnward === (position !== 'before') ? 1 : -1;
  const isAuthors = (paragraph: Paragraph, place: Place): boolean =>
    fits(paragraph, place) && (place === anchor || !isGuidanceLook(dominantStyle(paragraph).look));
  return {
    level: 1,
    model:
      find(isAuthors, direction) ??
      find(fits, direction) ??
      find((paragraph, place) => place === anchor && kindOf(paragraph) === 'paragraph'),
  };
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
