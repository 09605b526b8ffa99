import { cached } from '../cached';
import type { Document, Paragraph } from '../document';
import { enclosuresOf } from '../document/enclosures';
import { placesOf } from '../document/places';
import { layoutOf, textOf } from '../document/text';
import { citationAt, clauseIndexAt, clausesOf, isBullet } from '../reading/clauses';

/** Words in `block` that point at the paragraph `target`. */
export interface Reference {
  block: string;
  words: string;
  target: string;
  /** The number is a tracked insertion, so it counts the file's tracked clauses too. */
  isTracked?: boolean;
}

export interface References {
  /** Clause numbers that somebody typed, which will not follow their clauses. */
  typed: Reference[];
  fields: Reference[];
}

const NUMBER = String.raw`(?:\d+(?:\.\d+)*|[IVX]+\b)(?:\([a-zA-Z\d]{1,4}\))*`;
const LIST = String.raw`(?:(?:,|,?\s+(?:and|or|to|through))\s+${NUMBER}|\s?[–-]\s?${NUMBER})*`;
/** "Section 2.3 (Fees), 2.4 (Tax) and 5" */
const CAPTIONED_LIST = String.raw`(?:(?:\s+\([^()]{5,60}\))?(?:,|,?\s+(?:and|or|to|through))\s+${NUMBER})+`;
const NOUN = String.raw`\b(?:[Ss]ub-?)?(?:[Ss]ection|[Cc]lause|[Aa]rticle|[Pp]aragraph|SECTION|CLAUSE|ARTICLE)`;
const REFERENCE = new RegExp(
  String.raw`${NOUN}(?:[sS]\s+${NUMBER}(?:${CAPTIONED_LIST}|${LIST})|\s+${NUMBER})|§§?\s*${NUMBER}|제\s*\d+\s*조`,
  'gu',
);
const LAW = String.raw`(?:Act|Code|Regulations?|Directive|Rules|Convention|GDPR|U\.S\.C\.|C\.F\.R\.)`;
const LAW_BEFORE = new RegExp(String.raw`\b${LAW},?\s+$`);
const LAW_AFTER = new RegExp(String.raw`^\s+(?:of\s+)?(?:the\s+)?(?:\p{Lu}[\p{L}.]*\s+){0,6}${LAW}(?!\p{L})`, 'u');
const LAW_REACH = 100;
const CITED = new RegExp(String.raw`(?<![A-Z])${NUMBER}`);

/** A citation as a reference gives it: `2.1(a)` of "Section 2.1(a)". */
export function numberIn(citation: string | undefined): string | undefined {
  return citation?.startsWith('(') ? citation : CITED.exec(citation ?? '')?.[0];
}

const known = new WeakMap<Document, References>();

export function referencesOf(document: Document): References {
  let references = known.get(document);
  if (!references) {
    references = { typed: typedReferences(document), fields: fieldReferences(document) };
    known.set(document, references);
  }
  return references;
}

/** A schedule counts from 1 again, so a number means the clause in the reference's own list, or else the first. */
function typedReferences(document: Document): Reference[] {
  const clauses = clausesOf(document);
  const byNumber = new Map<string, Paragraph[]>();
  for (const [index, { place }] of clauses.entries()) {
    const { numbering } = place.node.style.look;
    const number = numbering && !isBullet(numbering) ? numberIn(citationAt(clauses, index)) : undefined;
    if (number) byNumber.set(number, [...(byNumber.get(number) ?? []), place.node]);
  }
  const counterOf = (paragraph?: Paragraph): string | undefined => paragraph?.style.look.numbering?.counter;
  return placesOf(document).paragraphs.flatMap((place) =>
    typedNumbers(place.node).flatMap(({ number, ...reference }) => {
      const named = byNumber.get(number) ?? [];
      const own = named.length > 1 ? counterOf(clauses[clauseIndexAt(document, place)]?.place.node) : undefined;
      const target = named.find((each) => counterOf(each) === own) ?? named[0];
      return target ? [{ ...reference, block: place.node.id, target: target.id }] : [];
    }),
  );
}

/** Not those in a field's result, nor those that cite a law. */
function typedNumbers(paragraph: Paragraph): { words: string; number: string; isTracked: boolean }[] {
  const text = textOf(paragraph);
  const citesLaw = ({ 0: words, index }: RegExpExecArray): boolean =>
    LAW_BEFORE.test(text.slice(Math.max(0, index - LAW_REACH), index)) ||
    LAW_AFTER.test(text.slice(index + words.length, index + words.length + LAW_REACH));
  const matches = [...text.matchAll(REFERENCE)].filter((match) => !citesLaw(match));
  if (matches.length === 0 || paragraph.field?.kind === 'computed') return [];
  const layout = layoutOf(paragraph);
  const fields = enclosuresOf(paragraph).filter(({ field }) => field?.kind === 'computed' && !field.link);
  return matches.flatMap(({ 0: words, index }) =>
    [...words.matchAll(new RegExp(CITED, 'g'))].flatMap((number) => {
      const position = layout.positionOf(index + number.index);
      const isField = fields.some(({ start, end }) => start < position && position < end);
      const isTracked = number[0]
        .split('')
        .some((_, at) => layout.slotAt(layout.positionOf(index + number.index + at))?.inline.inserted);
      return isField ? [] : [{ words, number: number[0], isTracked }];
    }),
  );
}

function fieldReferences(document: Document): Reference[] {
  const bookmarks = bookmarksOf(document);
  const fields: Reference[] = [];
  for (const { node } of placesOf(document).paragraphs) {
    if (!node.inlines.some((inline) => inline.type === 'marker' && inline.field?.refersTo)) continue;
    const layout = layoutOf(node);
    for (const { start, end, field } of enclosuresOf(node)) {
      const words = layout.text.slice(layout.offsetOf(start), layout.offsetOf(end));
      if (field?.refersTo && words !== '') fields.push({ block: node.id, words, target: field.refersTo });
    }
  }
  return fields.flatMap((field) => {
    const target = bookmarks.get(field.target);
    return target ? [{ ...field, target }] : [];
  });
}

const knownBookmarks = new WeakMap<Document, Map<string, string>>();

/** The id of the paragraph in which each bookmark starts, by its name. */
export function bookmarksOf(document: Document): Map<string, string> {
  return cached(knownBookmarks, document, () => {
    const bookmarks = new Map<string, string>();
    for (const { node } of placesOf(document).paragraphs) {
      for (const inline of node.inlines)
        if (inline.type === 'marker' && inline.bookmark) bookmarks.set(inline.bookmark, node.id);
    }
    return bookmarks;
  });
}
