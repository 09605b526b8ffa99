import { cached } from '../cached';
import type { Document, Paragraph } from '../document';
import { enclosuresOf } from '../document/enclosures';
import { paragraphOf, type Place, placesOf } from '../document/places';
import { layoutOf, textOf } from '../document/text';
import type { Edit } from '../edits';
import { bookmarksOf } from '../numbering/find-references';
import { labelsOf } from '../numbering/labels';
import type { Subject } from '../operations';
import { present } from '../refusal';
import { withoutObjects } from '../wording/hunks';
import { loosen } from '../wording/match';
import type { Finding } from './finding';

/** A table of contents that is made from headings. */
export interface Contents {
  /** The paragraph and the position at which its field starts. */
  block: string;
  at: number;
  entries: ContentsEntry[];
  /** What it should list. */
  headings: ListedHeading[];
}

export interface ContentsEntry {
  paragraph: Paragraph;
  /** The offset at which its number and title end, and the tab before its page number begins. */
  end: number;
  title: string;
  page?: string;
  isLink: boolean;
  heading?: ListedHeading;
}

export interface ListedHeading {
  place: Place<Paragraph>;
  level: number;
  label?: string;
  text: string;
}

const known = new WeakMap<Document, Contents[]>();

export function contentsOf(document: Document): Contents[] {
  return cached(known, document, () =>
    placesOf(document).paragraphs.flatMap((place) => {
      if (!place.node.inlines.some((inline) => inline.type === 'marker' && inline.field?.headingLevels)) return [];
      const { start = 0, field } = enclosuresOf(place.node).find((each) => each.field?.headingLevels) ?? {};
      const paragraphs = paragraphsOfField(place, start);
      const headings = headingsOf(document, present(field?.headingLevels, 'levels'), new Set(paragraphs));
      const unlisted = new Set(headings);
      const entries = paragraphs
        .filter((paragraph) => textOf(paragraph).trim() !== '')
        .map((paragraph) => entryOf(document, paragraph, unlisted));
      return [{ block: place.node.id, at: start, entries: firstList(entries), headings }];
    }),
  );
}

/** Hancom puts a title before the entries, and lists of tables and figures after them, each under a title. */
function firstList(entries: ContentsEntry[]): ContentsEntry[] {
  const first = entries.findIndex(({ page }) => page !== undefined);
  if (first < 0) return entries;
  const isTitle = ({ page, heading, isLink }: ContentsEntry): boolean => page === undefined && !heading && !isLink;
  const next = entries.findIndex((entry, index) => index > first && isTitle(entry));
  return entries.slice(0, next < 0 ? undefined : next).filter((entry) => !isTitle(entry));
}

/** From the paragraph in which a field starts to the last that has any of its result. */
function paragraphsOfField({ node, siblings }: Place<Paragraph>, start: number): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let depth = 0;
  for (const block of siblings.slice(siblings.indexOf(node))) {
    if (block.type === 'table') break;
    for (const { inline, position, offset } of layoutOf(block).slots) {
      if (inline.type !== 'marker' || inline.kind !== 'field' || (block === node && position < start)) continue;
      depth += { start: 1, end: -1, point: 0 }[inline.edge];
      if (depth === 0) return offset > 0 ? [...paragraphs, block] : paragraphs;
    }
    // The field may start at the end of its title.
    if (block !== node || layoutOf(node).offsetOf(start) === 0) paragraphs.push(block);
  }
  return paragraphs;
}

function headingsOf(
  document: Document,
  { from, to }: { from: number; to: number },
  own: ReadonlySet<Paragraph>,
): ListedHeading[] {
  return placesOf(document).paragraphs.flatMap((place) => {
    const level = place.node.style.look.headingLevel ?? 0;
    if (level < from || level > to || place.story.kind !== 'body' || place.inTextBox || own.has(place.node)) return [];
    const text = tidied(textOf(place.node));
    return text === '' ? [] : [{ place, level, label: labelsOf(document).get(place.node.id), text }];
  });
}

function tidied(text: string): string {
  return withoutObjects(text).replace(/\s+/g, ' ').trim();
}

/** An entry belongs to the heading that it links to, or else to the first with its words. */
function entryOf(document: Document, paragraph: Paragraph, unlisted: Set<ListedHeading>): ContentsEntry {
  const text = textOf(paragraph);
  const [ending = '', page] = /\t([\divxlc]+)\s*$/i.exec(text) ?? [];
  const title = text.slice(0, text.length - ending.length);
  const links = paragraph.inlines.flatMap((inline) =>
    inline.type === 'marker' && !inline.deleted ? [inline.field?.link ?? inline.content] : [],
  );
  const bookmark = links.find((link) => link.startsWith('#'))?.slice(1);
  const target = bookmark === undefined ? undefined : bookmarksOf(document).get(bookmark);
  const candidates = [...unlisted];
  const heading =
    candidates.find(({ place }) => place.node.id === target) ??
    candidates.find(({ text: words }) => tidied(title).endsWith(words));
  if (heading) unlisted.delete(heading);
  return { paragraph, end: title.length, title, page, isLink: bookmark !== undefined, heading };
}

/** What an entry says before its page number. */
export function titleOf({ label, text }: ListedHeading, between = '\t'): string {
  return label ? label + between + text : text;
}

export function readsAs({ title }: ContentsEntry, heading: ListedHeading): boolean {
  const plain = (text: string): string => loosen(text).replace(/\s/g, '').toLowerCase();
  return plain(title) === plain(titleOf(heading));
}

/**
 * Those that the headings account for. An entry with a living bookmark on another paragraph was asked for in some other
 * way, such as by a style of the author's own, and is left alone.
 */
export function ownEntries(document: Document, { entries }: Contents): ContentsEntry[] {
  const isOther = ({ paragraph }: ContentsEntry): boolean =>
    paragraph.inlines.some((inline) => {
      const link = inline.type === 'marker' ? (inline.field?.link ?? inline.content) : '';
      const target = link.startsWith('#') ? bookmarksOf(document).get(link.slice(1)) : undefined;
      const words = target === undefined ? '' : tidied(textOf(paragraphOf(document, target)));
      return words !== '' && tidied(textOf(paragraph)).includes(words.slice(0, 20));
    });
  return entries.filter((entry) => entry.heading ?? !isOther(entry));
}

export function contentsFindings({ document, capabilities }: Subject): Finding[] {
  return contentsOf(document).flatMap((contents): Finding[] => {
    const { block, headings } = contents;
    const entries = ownEntries(document, contents);
    const isCurrent = (entry: ContentsEntry | undefined, heading: ListedHeading): boolean =>
      entry?.heading === heading && readsAs(entry, heading);
    if (
      headings.length === 0 ||
      (entries.length === headings.length && headings.every((heading, index) => isCurrent(entries[index], heading)))
    )
      return [];
    const missing = headings.find((heading) => !entries.some((entry) => isCurrent(entry, heading)));
    const message = missing
      ? `The table of contents is out of date: it does not list "${titleOf(missing, ' ')}".`
      : 'The table of contents is out of date: its entries are not those of the headings.';
    const edit: Edit | undefined = capabilities.edits.includes('update_contents')
      ? { op: 'update_contents', element_id: block }
      : undefined;
    return [{ kind: 'stale_contents', element_id: block, message, edit }];
  });
}
