import { cached } from '../cached';
import type { Document, Paragraph } from '../document';
import { enclosuresOf } from '../document/enclosures';
import { type Place, placesOf } from '../document/places';
import { layoutOf, textOf } from '../document/text';
import { citationAt, clauseIndexAt, clausesOf } from '../reading/clauses';
import { isClause } from './is-clause';

/** Where a paragraph cites a clause. */
export interface Citation {
  block: string;
  /** The whole phrase, such as "Sections 2.3 and 5". */
  words: string;
  /** The one number in it, or a field's whole result, with its offset. */
  number: string;
  start: number;
  /** The number is a tracked insertion, so it counts the file's tracked clauses too. */
  isTracked?: boolean;
}

/** A citation that points at the paragraph `target`. */
export interface Reference extends Citation {
  target: string;
}

export interface References {
  /** Clause numbers that somebody typed, which will not follow their clauses. */
  typed: Reference[];
  fields: Reference[];
  /** Those whose clause or bookmark the document does not have. */
  broken: Citation[];
}

const NUMBER = String.raw`(?:\d+(?:\.\d+)*|[IVX]+\b)(?:\([a-zA-Z\d]{1,4}\))*`;
const LIST = String.raw`(?:(?:,|,?\s+(?:and|or|to|through))\s+${NUMBER}|\s?[–-]\s?${NUMBER})*`;
/** "Section 2.3 (Fees), 2.4 (Tax) and 5" */
const CAPTIONED_LIST = String.raw`(?:(?:\s+\([^()]{5,60}\))?(?:,|,?\s+(?:and|or|to|through))\s+${NUMBER})+`;
const NOUN = String.raw`\b(?:[Ss]ub-?)?(?:[Ss]ection|[Cc]lause|[Aa]rticle|[Pp]aragraph|SECTION|CLAUSE|ARTICLE)`;
const REFERENCE = new RegExp(
  String.raw`${NOUN}(?:[sS]\s+${NUMBER}(?:${CAPTIONED_LIST}|${LIST})|\s+${NUMBER})|§§?\s*${NUMBER}|제\s*\d+\s*조(?!의\s*\d)`,
  'gu',
);
const LAW = String.raw`(?:Act|Code|Regulations?|Directive|Rules|Convention|GDPR|U\.S\.C\.|C\.F\.R\.)`;
const LAW_BEFORE = new RegExp(
  String.raw`\b${LAW},?\s+$|(?:[」』]|법|법률|시행령|시행규칙|조례)\s*(?:제\s*\d+\s*조\S*\s*(?:및|또는|부터)?\s*)*$`,
);
const LAW_AFTER = new RegExp(String.raw`^\s+(?:of\s+)?(?:the\s+)?(?:\p{Lu}[\p{L}.]*\s+){0,6}${LAW}(?!\p{L})`, 'u');
/** "Section 5 of the Lease" is about another document. */
const OF_ANOTHER = /^(?:\s*\([^()]{0,60}\))?\s+(?:of|in|to|under)\s+(?!this\b|these\b)/i;
const NAMES_LAW = new RegExp(String.raw`\b(?:${LAW}|Stat\.|D?FARS?|ILCS|SCCs?)(?!\p{L})`, 'u');
const SENTENCE_END = /(?<=[a-z]{4}|\)|\d)\.\s+(?=\p{Lu})/u;
/** The number that a clause without automatic numbering begins with. */
const TYPED_NUMBER =
  /^\s*(?:(?:Section|SECTION|Article|ARTICLE|Clause)\s+(\d+(?:\.\d+)*|[IVX]+)\b[.:]?(?:\s+[\p{Lu}—–-]|\s*$)|(\d{1,2}(?:\.\d{1,2})+)\.?\s|(\d{1,2})\.\s|제\s*(\d+)\s*조\s*[([【<])/u;
/** With fewer, a document has no clauses of its own that it could be citing. */
const FEWEST_CLAUSES = 3;
const LAW_REACH = 100;
const CITED = new RegExp(String.raw`(?<![A-Z])${NUMBER}`);

/** A citation as a reference gives it: `2.1(a)` of "Section 2.1(a)". */
export function numberIn(citation: string | undefined): string | undefined {
  return citation?.startsWith('(') ? citation : CITED.exec(citation ?? '')?.[0];
}

const known = new WeakMap<Document, References>();

export function referencesOf(document: Document): References {
  return cached(known, document, () => {
    const references: References = { typed: [], fields: [], broken: [] };
    for (const place of placesOf(document).paragraphs) {
      addTyped(references, document, place);
      addFields(references, document, place.node);
    }
    // A document that calls its own divisions sections means another's by "clause".
    const nouns = new Set(references.typed.map(nounOf));
    const isOwn = (citation: Citation): boolean =>
      nouns.size === 0 || citation.words === citation.number || nouns.has(nounOf(citation));
    return { ...references, broken: references.broken.filter(isOwn) };
  });
}

function nounOf({ words }: Citation): string {
  return /^(?:sub-?)?(\p{L}+?)s?(?!\p{L})/iu.exec(words)?.[1]?.toLowerCase() ?? '';
}

interface ClauseNumbers {
  byId: Map<string, string>;
  byNumber: Map<string, Paragraph[]>;
}

const knownNumbers = new WeakMap<Document, ClauseNumbers>();

/** The number by which each clause is cited. Automatic numbers come before typed ones. */
export function clauseNumbersOf(document: Document): ClauseNumbers {
  return cached(knownNumbers, document, () => {
    const numbers: ClauseNumbers = { byId: new Map(), byNumber: new Map() };
    const add = (paragraph: Paragraph, number: string | undefined): void => {
      if (number === undefined) return;
      numbers.byId.set(paragraph.id, number);
      cached(numbers.byNumber, number, () => []).push(paragraph);
    };
    const clauses = clausesOf(document);
    for (const [index, { place }] of clauses.entries())
      if (isClause(place.node)) add(place.node, numberIn(citationAt(clauses, index)));
    for (const { node, story } of placesOf(document).paragraphs) {
      if (story.kind === 'body' && !isClause(node)) add(node, TYPED_NUMBER.exec(textOf(node))?.slice(1).find(Boolean));
    }
    return numbers;
  });
}

/** A schedule counts from 1 again, so a number means the clause in the reference's own list, or else the first. */
function addTyped(references: References, document: Document, place: Place<Paragraph>): void {
  const counterOf = (paragraph?: Paragraph): string | undefined => paragraph?.style.look.numbering?.counter;
  for (const citation of typedCitations(place.node)) {
    const { byId, byNumber } = clauseNumbersOf(document);
    const all = byNumber.get(citation.number) ?? [];
    const citesArticle = citation.words.startsWith('제');
    const named = citesArticle ? all.filter(mayBeArticle) : all;
    const own =
      named.length > 1 ? counterOf(clausesOf(document)[clauseIndexAt(document, place)]?.place.node) : undefined;
    const target = named.find((each) => own !== undefined && counterOf(each) === own) ?? named[0];
    if (target) references.typed.push({ ...citation, target: target.id });
    // The letters of "2.1(a)" are often typed in the clause's running text.
    const isThere = byNumber.has(citation.number.replace(/\(.*/, ''));
    const hasOwn = byId.size >= FEWEST_CLAUSES && (!citesArticle || hasArticles(document));
    if (!isThere && hasOwn && !citesElsewhere(textOf(place.node), citation)) references.broken.push(citation);
  }
}

/** A Korean article is never one of the numbered items under it. */
function mayBeArticle(paragraph: Paragraph): boolean {
  return isClause(paragraph) || /^\s*제/.test(textOf(paragraph));
}

const knownArticles = new WeakMap<Document, boolean>();

/** A form has numbered items and no articles, so those that it cites are a law's. */
function hasArticles(document: Document): boolean {
  return cached(knownArticles, document, () =>
    [...clauseNumbersOf(document).byNumber.values()].flat().some(mayBeArticle),
  );
}

/** By what follows the number, or by a law that its sentence names. */
function citesElsewhere(text: string, { words, number, start }: Citation): boolean {
  const [before, after] = [
    text.slice(Math.max(0, start - LAW_REACH), start),
    text.slice(start + number.length, start + LAW_REACH),
  ];
  const sentence = `${before.split(SENTENCE_END).at(-1)} ${after.split(SENTENCE_END)[0]}`;
  return words.startsWith('§') || OF_ANOTHER.test(after) || /^(?:[A-Z]|[-.]\d)/.test(after) || NAMES_LAW.test(sentence);
}

/** Not those in a field's result, nor those that cite a law, nor the clause's own number. */
function typedCitations(paragraph: Paragraph): Citation[] {
  const text = textOf(paragraph);
  const isCitation = ({ 0: words, index }: RegExpExecArray): boolean =>
    !LAW_BEFORE.test(text.slice(Math.max(0, index - LAW_REACH), index)) &&
    !LAW_AFTER.test(text.slice(index + words.length, index + words.length + LAW_REACH)) &&
    !(text.slice(0, index).trim() === '' && TYPED_NUMBER.test(text));
  const matches = [...text.matchAll(REFERENCE)].filter(isCitation);
  if (matches.length === 0 || paragraph.field?.kind === 'computed') return [];
  const layout = layoutOf(paragraph);
  const fields = enclosuresOf(paragraph).filter(({ field }) => field?.kind === 'computed' && !field.link);
  return matches.flatMap(({ 0: words, index }) =>
    [...words.matchAll(new RegExp(CITED, 'g'))].flatMap(({ 0: number, index: within }) => {
      const start = index + within;
      const position = layout.positionOf(start);
      const isField = fields.some((field) => field.start < position && position < field.end);
      const isTracked = number.split('').some((_, at) => layout.slotAt(layout.positionOf(start + at))?.inline.inserted);
      return isField ? [] : [{ block: paragraph.id, words, number, start, isTracked }];
    }),
  );
}

function addFields(references: References, document: Document, paragraph: Paragraph): void {
  if (!paragraph.inlines.some((inline) => inline.type === 'marker' && inline.field?.refersTo)) return;
  const layout = layoutOf(paragraph);
  for (const { start: position, end, field } of enclosuresOf(paragraph)) {
    const start = layout.offsetOf(position);
    const words = layout.text.slice(start, layout.offsetOf(end));
    if (!field?.refersTo || words === '') continue;
    const citation = { block: paragraph.id, words, number: words, start };
    const target = bookmarksOf(document).get(field.refersTo);
    if (target) references.fields.push({ ...citation, target });
    else references.broken.push(citation);
  }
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
