import { cached } from '../cached';
import type { Document, Paragraph, Story, Style } from '../document';
import { placesOf } from '../document/places';
import { textOf, textOfBlocks } from '../document/text';
import { rewrite } from '../document/tree';
import { resolveRevisions } from '../revisions/resolve';
import type { Stepwise } from '../stepwise';
import { showDiff } from '../wording/word-diff';
import { withoutAlike } from './alike';
import { type Aspect, type Detail, describeDetail } from './aspects';
import { type Difference, findDifferences } from './differences';
import { isMargin } from './margins';

export interface Version {
  /** With its ids. */
  document: Document;
  /** Equal for the same picture in any file. */
  mediaKey(media: string): string;
}

/** Either why the redline is wrong, or what rejecting it does not restore, a sentence each. */
export type Proof = { fault: string } | { fault?: undefined; unmarked: string[] };

/**
 * Judges a redline as it reads afresh, and knows nothing of how it was written. Accepted, it must be the newer version.
 * Rejected, it must have every word and object of the older; any other way in which it differs is named.
 */
export function* provingRedline(older: Version, newer: Version, redline: Version): Stepwise<Proof> {
  const marked = withoutAnchors(redline.document);
  const sidesOf = ({ document }: Version, decision: 'accept' | 'reject'): [Document, Document] =>
    withoutAlike(comparable(document), comparable(resolveRevisions(marked, () => decision)));
  const differences = (version: Version, sides: [Document, Document]): Stepwise<Difference[]> =>
    findDifferences(...sides, { mediaKey: (side, media) => (side === 'before' ? version : redline).mediaKey(media) });

  const accepted = sidesOf(newer, 'accept');
  const fromNewer = yield* differences(newer, accepted);
  const wrong = fromNewer.find((difference) => !isEmptyParagraph(difference) && !isOfTableStyle(difference, accepted));
  if (wrong) return { fault: `accepting it would not give the newer file: ${describe(wrong)}` };

  const rejected = sidesOf(older, 'reject');
  const [wanted, found] = [linesOf(rejected[0]), linesOf(rejected[1])];
  const at = [...wanted, ''].findIndex((line, index) => line !== (found[index] ?? ''));
  if (at >= 0)
    return { fault: `rejecting it would not give the older file: ${showDiff(wanted[at] ?? '', found[at] ?? '')}` };

  const fromOlder = yield* differences(older, rejected);
  return { unmarked: [...nameDifferences(fromOlder, fromNewer), ...nameLosses(older.document, redline.document)] };
}

/** Bookmarks and comments outlive the text around them, and would keep its paragraph. */
function withoutAnchors(document: Document): Document {
  return rewrite(document, {
    paragraph: (paragraph) => {
      const inlines = paragraph.inlines.filter(
        (inline) => inline.type !== 'marker' || (inline.kind !== 'anchor' && inline.kind !== 'comment'),
      );
      return inlines.length === paragraph.inlines.length ? paragraph : { ...paragraph, inlines };
    },
  });
}

/** With one body, and each header once: sections share and number theirs in any way, and an empty one is as none. */
function comparable(document: Document): Document {
  const blocks = document.stories.flatMap((story) => (story.kind === 'body' ? story.blocks : []));
  const margins = new Map<string, Story>();
  for (const story of document.stories.filter(isMargin)) {
    const text = textOfBlocks(story.blocks).trim();
    if (text !== '' && !margins.has(story.kind + text)) margins.set(story.kind + text, story);
  }
  const sorted = [...margins].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, story]) => story);
  return { ...document, stories: [{ kind: 'body', name: 'body', blocks }, ...sorted] };
}

/** Of the body, with its tables, text boxes and notes. */
function linesOf(document: Document): string[] {
  const body = { ...document, stories: document.stories.filter(({ kind }) => kind === 'body') };
  // No mark can stand for a whole document that the file only refers to. The comparison that follows names it.
  const isForeign = ({ inlines: [first] }: Paragraph): boolean =>
    first?.type === 'object' && first.kind === 'embedded document';
  return placesOf(body).paragraphs.flatMap(({ node }) => (isForeign(node) ? [] : textOf(node) || []));
}

function isEmptyParagraph({ before, after }: Difference): boolean {
  return before === '' && after === '';
}

const TABLE_STYLE_ASPECTS = new Set<Aspect>([
  'bold',
  'italic',
  'caps',
  'smallCaps',
  'color',
  'size_pt',
  'font',
  'alignment',
  'cellShading',
]);

/** A table's style goes by a cell's place, and the redline was read with the rows and cells that accepting takes out. */
function isOfTableStyle({ before, after, oldBlock, block, details = [] }: Difference, sides: Document[]): boolean {
  if (before !== after || details.length === 0 || !details.every(({ aspect }) => TABLE_STYLE_ASPECTS.has(aspect)))
    return false;
  const [wanted, found] = sides.map((side, index) => {
    const place = placesOf(side).get([oldBlock, block][index] ?? '');
    return place?.cell && place.node.type === 'paragraph'
      ? keyOf(place.cell.cell.style) + ownFormatting(place.node)
      : undefined;
  });
  return wanted !== undefined && wanted === found;
}

/** That of the paragraph and of each character, without what styles give. */
function ownFormatting({ style, inlines }: Paragraph): string {
  return (
    keyOf(style) +
    inlines.map((inline) => (inline.type === 'text' ? keyOf(inline.style).repeat(inline.text.length) : '')).join('')
  );
}

function keyOf({ format, rest }: Style<unknown, unknown>): string {
  return JSON.stringify([format, rest]);
}

function describe({ before, after, details }: Difference): string {
  return before === after && details?.[0] ? describeDetail(details[0]) : showDiff(before, after);
}

function nameDifferences(fromOlder: Difference[], fromNewer: Difference[]): string[] {
  const sentences = fromOlder
    .filter(({ before, after }) => before !== after)
    .map((difference) => `This text differs, and has no mark: ${describe(difference)}`);
  const byAspect = new Map<Aspect, Detail[]>();
  for (const detail of fromOlder.flatMap(({ details }) => details ?? []))
    cached(byAspect, detail.aspect, () => []).push(detail);
  for (const [first, ...others] of byAspect.values()) {
    const what = describeDetail(first as Detail);
    sentences.push(
      others.length === 0
        ? `This differs, and has no mark: ${what}`
        : `This differs in ${others.length + 1} places, and has no mark. The first: ${what}`,
    );
  }
  const isLeftOver = (difference: Difference): boolean => isEmptyParagraph(difference) && !difference.details;
  if (fromOlder.some(isLeftOver))
    sentences.push(
      'Rejecting the changes leaves some empty paragraphs or cells more, or fewer, than the older version has.',
    );
  if (fromNewer.some(isLeftOver))
    sentences.push('Accepting the changes leaves an empty paragraph that the newer version does not have.');
  return sentences;
}

/** What the older version has beside its text, and the redline lacks. */
function nameLosses(older: Document, redline: Document): string[] {
  const sentences: string[] = [];
  const kept = new Set(redline.comments.map(({ author, text }) => `${author} ${text}`));
  if (older.comments.some(({ author, text }) => !kept.has(`${author} ${text}`))) {
    sentences.push(
      'The older version has comments that the newer lacks. Comments cannot be tracked, so they are left out.',
    );
  }
  const broken = [...brokenReferences(redline)];
  const wasBroken = broken.length > 0 ? brokenReferences(older) : undefined;
  if (broken.some((name) => !wasBroken?.has(name))) {
    sentences.push(
      'A cross-reference points at a bookmark that only the older version has. Bookmarks cannot be tracked, so it is left out.',
    );
  }
  return sentences;
}

function brokenReferences(document: Document): Set<string> {
  const markers = placesOf(document).paragraphs.flatMap(({ node }) =>
    node.inlines.filter((inline) => inline.type === 'marker'),
  );
  const bookmarks = new Set(markers.map(({ bookmark }) => bookmark));
  return new Set(
    markers.flatMap(({ field }) => (field?.refersTo && !bookmarks.has(field.refersTo) ? field.refersTo : [])),
  );
}
