import { type Document, OBJECT } from '../document';
import { type Place, placesOf } from '../document/places';
import { textOf } from '../document/text';
import { clauseAt } from '../reading/clauses';
import { markerRank } from '../reading/markers';
import { diffWords } from '../wording/word-diff';
import { asAccepted, type Difference } from '.';
import { type Aspect, CONTENT_ASPECTS, describeDetail } from './aspects';

/** The old and the new clauses side by side (신구조문대비표), as plain data. */
export interface ClauseTable {
  title: string;
  /** Names the two files. */
  subtitle: string;
  headings: [string, string];
  rows: ClauseRow[];
}

type ClauseRow = [old: ClauseCell, fresh: ClauseCell];

export interface ClauseCell {
  /** Its number, or that of the clause that it stands under. */
  clause?: string;
  /** What differs is underlined. */
  words: { text: string; differs: boolean }[];
  remarks: string[];
}

export interface NamedDocument {
  name: string;
  document: Document;
  /** By paragraph, such as its comments. */
  remarks?: ReadonlyMap<string, string[]>;
}

const MEANINGFUL: ReadonlySet<Aspect> = new Set([...CONTENT_ASPECTS, 'hidden', 'strike', 'link']);

const PHRASES = {
  en: {
    title: 'Table of changes',
    headings: ['Before', 'After'],
    inserted: '<New>',
    deleted: '<Deleted>',
    moved: 'Moved here.',
    none: 'No differences.',
    object: '[object]',
    stories: { header: 'Header', footer: 'Footer', footnote: 'Footnote', endnote: 'Endnote', notes: 'Notes' },
  },
  ko: {
    title: '신·구조문대비표',
    headings: ['현      행', '개  정  안'],
    inserted: '<신  설>',
    deleted: '<삭  제>',
    moved: '이 위치로 이동',
    none: '차이 없음',
    object: '[개체]',
    stories: { header: '머리말', footer: '꼬리말', footnote: '각주', endnote: '미주', notes: '노트' },
  },
} as const;

/** In Korean if the newer version's first words are. Spacing and formatting are left out, but for what hides or links words. */
export function clauseTableOf(
  older: NamedDocument,
  newer: NamedDocument,
  differences: readonly Difference[],
): ClauseTable {
  const language = languageOf(newer.document);
  const phrases = PHRASES[language];
  const [oldClauseOf, clauseOf] = [citing(older.document, language), citing(newer.document, language)];
  const word = (text: string, differs: boolean): ClauseCell['words'][number] => ({
    text: text.replaceAll(OBJECT, phrases.object),
    differs,
  });

  const rows = withRemarked(differences.filter(isTelling), older, newer).map((difference): ClauseRow => {
    const { kind, block, blocks = [block], oldBlock, before, after } = difference;
    const parts = diffWords(tidy(before), tidy(after));
    const side = (other: 'added' | 'removed'): ClauseCell['words'] =>
      parts.filter((part) => part.kind !== other).map((part) => word(part.text, part.kind !== 'same'));
    const remarks = [
      ...(kind === 'moved' ? [phrases.moved] : []),
      ...tellingDetails(difference).map((each) => describeDetail(each, language)),
      ...blocks.flatMap((id) => newer.remarks?.get(id ?? '') ?? []),
    ];
    const absent = (text: string, own: string[] = []): ClauseCell => ({ words: [word(text, true)], remarks: own });
    return [
      kind === 'inserted'
        ? absent(phrases.inserted)
        : { clause: oldClauseOf(oldBlock), words: side('added'), remarks: [] },
      kind === 'deleted'
        ? absent(phrases.deleted, older.remarks?.get(oldBlock ?? ''))
        : { clause: clauseOf(block), words: side('removed'), remarks },
    ];
  });
  const nothing: ClauseCell = { words: [word(phrases.none, false)], remarks: [] };
  return {
    title: phrases.title,
    subtitle: `${older.name} → ${newer.name}`,
    headings: [...phrases.headings],
    rows: rows.length > 0 ? rows : [[nothing, nothing]],
  };
}

function tellingDetails({ details = [] }: Difference): NonNullable<Difference['details']> {
  return details.filter(({ aspect }) => MEANINGFUL.has(aspect));
}

function isTelling(difference: Difference): boolean {
  const { kind, before, after } = difference;
  return kind === 'moved' || tidy(before) !== tidy(after) || tellingDetails(difference).length > 0;
}

/** A paragraph with remarks is listed even if it reads as before, as it does where a change was rejected. */
function withRemarked(differences: readonly Difference[], older: NamedDocument, newer: NamedDocument): Difference[] {
  // A deleted paragraph has its remarks only where they come from its own version.
  const listed = new Set(
    differences.flatMap(({ kind, block, blocks = [block], oldBlock }) =>
      kind === 'deleted' ? [older.remarks && oldBlock] : blocks,
    ),
  );
  const places = placesOf(newer.document);
  const orderOf = ({ block }: Difference): number => places.get(block ?? '')?.order ?? -1;
  const all = [...differences];
  for (const { node, order } of places.paragraphs) {
    if (listed.has(node.id) || !newer.remarks?.get(node.id)?.length) continue;
    const text = textOf(node);
    const same: Difference = { kind: 'changed', block: node.id, before: text, after: text, untracked: false };
    all.splice(all.findLastIndex((each) => orderOf(each) < order) + 1, 0, same);
  }
  return all;
}

/** Tabs and runs of spaces lay out a page, and mean nothing in a narrow column. */
function tidy(text: string): string {
  return text.replace(/[ \t\u00a0]+/g, ' ').trim();
}

function languageOf(document: Document): keyof typeof PHRASES {
  const opening = placesOf(document)
    .paragraphs.slice(0, 200)
    .map(({ node }) => textOf(node))
    .join('');
  const count = (letters: RegExp): number => opening.match(letters)?.length ?? 0;
  return count(/[가-힣]/g) * 2 > count(/[a-z]/gi) ? 'ko' : 'en';
}

const ARTICLE = /^제\s*\d+\s*조/;

/** A typed article's number with its caption, or else the first word of a line that starts with a marker. */
const TYPED_NUMBER =
  /^(?:제\s*\d+\s*조(?:의\s*\d+)?\s*[([【][^)\]】]*[)\]】]|제\s*\d+\s*[편장절]|부\s*칙|(?:[A-Z][A-Za-z]+ )?[^\s.)]{1,8}[.)\d]*)/;

/** Gives a paragraph's number: automatic, or that of the typed divisions that it stands under. */
function citing(marked: Document, language: keyof typeof PHRASES): (id: string | undefined) => string | undefined {
  const document = asAccepted(marked);
  const places = placesOf(document);
  const typed = new Map<Place, string>();
  let divisions: { rank: number; number: string }[] = [];
  for (const place of places.paragraphs.filter(({ story }) => story.kind === 'body')) {
    const line = textOf(place.node).replaceAll(OBJECT, '').trim();
    const rank = markerRank(line);
    divisions = divisions.filter((division) => rank === undefined || division.rank < rank);
    // An article is cited without its chapter.
    const article = Math.max(
      0,
      divisions.findLastIndex(({ number }) => ARTICLE.test(number)),
    );
    if (!ARTICLE.test(line))
      typed.set(
        place,
        divisions
          .slice(article)
          .map(({ number }) => number)
          .join(' '),
      );
    const number = TYPED_NUMBER.exec(line)?.[0];
    if (rank !== undefined && number && !/^[□❏❑■]/.test(number)) divisions.push({ rank, number });
  }
  const stories: Partial<Record<string, string>> = PHRASES[language].stories;
  return (id) => {
    const place = places.get(id ?? '');
    if (!place) return undefined;
    return stories[place.story.kind] ?? clauseAt(document, place) ?? (typed.get(place) || undefined);
  };
}
