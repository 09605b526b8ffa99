import { type Document, OBJECT, type Paragraph, type Table } from '../document';
import { labelsOf } from '../numbering/labels';
import type { Capabilities } from '../operations';
import { type Place, placesOf } from '../document/places';
import { textOf } from '../document/text';
import { isBullet } from './clauses';
import { clip } from './excerpt';
import { ANNEX_RANK, continuesCount, markerRank } from './markers';

export interface Heading {
  id: string;
  /** From 1. */
  level: number;
  label?: string;
  text: string;
}

export interface Outline {
  /** What marks the headings: their styles, typed markers, or automatic clause numbers. */
  basis: 'headings' | 'markers' | 'numbering';
  /** In reading order. */
  headings: Heading[];
}

const HEADING_LENGTH = 80;
const CLAUSE_DEPTH = 2;
const BANNER_ROWS = 3;

const FINDERS = { headings: styledHeadings, markers: typedHeadings, numbering: numberedClauses };

/** The body's headings. A document that has none is outlined by its clause numbers, automatic or typed. */
export function outlineOf(document: Document, { typedOutline }: Pick<Capabilities, 'typedOutline'>): Outline {
  const body = placesOf(document).paragraphs.filter((place) => place.story.kind === 'body');
  const fallbacks = typedOutline ? (['markers', 'numbering'] as const) : (['numbering', 'markers'] as const);
  for (const basis of ['headings', ...fallbacks] as const) {
    const headings = FINDERS[basis](document, body);
    if (headings.length > 0) return { basis, headings };
  }
  return { basis: 'headings', headings: [] };
}

function wordsOf(paragraph: Paragraph): string {
  return textOf(paragraph).replaceAll(OBJECT, ' ').replace(/\s+/g, ' ').trim();
}

/** A clause that runs on from its caption is cut at the caption's full stop. */
function captionOf(words: string): string {
  if (words.length <= HEADING_LENGTH) return words;
  const stop = words.slice(0, HEADING_LENGTH).search(/(?<=\p{L}{4})\. /u);
  return clip(words, stop < 0 ? HEADING_LENGTH : stop);
}

function styledHeadings(document: Document, body: Place<Paragraph>[]): Heading[] {
  const labels = labelsOf(document);
  return body.flatMap(({ node }) => {
    const level = node.style.look.headingLevel;
    const text = level === undefined ? '' : captionOf(wordsOf(node));
    return level === undefined || text === '' ? [] : [{ id: node.id, level, label: labels.get(node.id), text }];
  });
}

function numberedClauses(document: Document, body: Place<Paragraph>[]): Heading[] {
  const labels = labelsOf(document);
  return body.flatMap(({ node }) => {
    const { numbering } = node.style.look;
    const label = labels.get(node.id);
    if (!numbering || !label || numbering.level >= CLAUSE_DEPTH || isBullet(numbering)) return [];
    return [{ id: node.id, level: numbering.level + 1, label, text: captionOf(wordsOf(node)) }];
  });
}

function typedHeadings(document: Document, body: Place<Paragraph>[]): Heading[] {
  const labels = labelsOf(document);
  const headings: Heading[] = [];
  const openRanks: number[] = [];
  const seenTables = new Set<Table>();
  for (const { node, cell } of body) {
    let text = wordsOf(node);
    if (text === '' || (cell && seenTables.has(cell.table))) continue;
    if (cell) {
      seenTables.add(cell.table);
      text = bannerText(cell.table);
    }
    const label = labels.get(node.id);
    const line = label ? `${label} ${text}` : text;
    const rank = markerRank(line);
    if (rank === undefined) continue;
    // An annex between two chapters ends where their count goes on.
    if (openRanks[0] === ANNEX_RANK && !openRanks.includes(rank) && continuesCount(line)) openRanks.length = 0;
    while ((openRanks.at(-1) ?? -1) >= rank) openRanks.pop();
    openRanks.push(rank);
    headings.push({ id: node.id, level: openRanks.length, label, text: captionOf(text) });
  }
  return headings;
}

/** Reports set a chapter's title in a small table, its number in one cell and its words in the next. */
function bannerText(table: Table): string {
  if (table.rows.length > BANNER_ROWS) return '';
  const lines = table.rows
    .flatMap((row) => row.cells.flatMap((cell) => cell.blocks))
    .map((block) => (block.type === 'paragraph' ? wordsOf(block) : ''))
    .filter((line) => line !== '');
  return lines.length <= 2 ? lines.join(' ').replace(/^(\d{1,2}) /, '$1. ') : '';
}

export type Nested<T> = T & { children?: Nested<T>[] };

/** Puts each heading under the nearest before it that has a lower level. */
export function nest<T extends { level: number }>(headings: readonly T[]): Nested<T>[] {
  const top: Nested<T>[] = [];
  const open: Nested<T>[] = [];
  for (const heading of headings) {
    const nested: Nested<T> = { ...heading };
    while ((open.at(-1)?.level ?? 0) >= heading.level) open.pop();
    const parent = open.at(-1);
    if (parent) parent.children ??= [];
    (parent?.children ?? top).push(nested);
    open.push(nested);
  }
  return top;
}
