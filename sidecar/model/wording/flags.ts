import type { Document, Paragraph } from '../document';
import type { FormatChange, TextFormat } from '../document/formatting';
import { effectsOf, type Operation, type Splice } from '../operations';
import { placesOf } from '../document/places';
import { layoutOf } from '../document/text';
import { diffTokens, type Token, tokenize } from './word-diff';

export const FLAG_KINDS = [
  'amount',
  'date',
  'number',
  'negation',
  'obligation',
  'link',
  'hidden',
  'invisible',
  'lookalike',
] as const;

export type FlagKind = (typeof FLAG_KINDS)[number];

/** Something about a change that a tired reader misses, with the words that went and came. */
export interface Flag {
  kind: FlagKind;
  removed: string[];
  added: string[];
}

const NUMERAL = String.raw`\p{Nd}+(?:[.,]\p{Nd}+)*`;
const NUMBER_WORD =
  '(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|' +
  '(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[mb]illion|half|twice|double|triple)';
const NUMBER = String.raw`(?:[-−]?${NUMERAL}|\b${NUMBER_WORD}(?:(?:[ -]| and a )${NUMBER_WORD})*\b)`;
const SINO_KOREAN = '[일이삼사오육칠팔구십백천만억조]';
const KOREAN_WORD_START = '(?<![가-힣])';
const KOREAN_NUMBER =
  `${KOREAN_WORD_START}(?:(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉|열|스무) (?:달|번|명|개|해|배|시간|차례)|` +
  `${SINO_KOREAN}+ ?(?:년|개월|퍼센트)|${SINO_KOREAN}*십${SINO_KOREAN}? ?일)`;
const CURRENCY = String.raw`(?:\p{Sc}|\b(?:USD|EUR|GBP|KRW|JPY|CNY|CHF|CAD|AUD|INR)\b)`;
const SCALE = String.raw`(?:\s?(?:[mb]illion|thousand|bn|[km])\b)?`;
const MONTH =
  String.raw`\b(?:January|February|March|April|May|June|July|August|September|October|November|December|` +
  String.raw`Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b\.?`;
const DAY = String.raw`\b\d{1,2}(?:st|nd|rd|th)?\b`;
const UNIT =
  String.raw`(?:\s?(?:%|(?:percent|per cent|(?:business |working |calendar )?(?:hour|day|week|month|year)s?)\b|` +
  '퍼센트|영업일|개월|시간|[년월일주]))?';

function anyOf(patterns: string[], flags = 'giu'): RegExp {
  return new RegExp(patterns.join('|'), flags);
}

/** In order of precedence: what is part of a date is not also a number. */
const TERMS: [FlagKind, RegExp][] = [
  ['link', anyOf([String.raw`(?:https?://|www\.)\S*[^\s.,;:)]`, String.raw`\b[\w.+-]+@[\w-]+(?:\.[\w-]+)+`])],
  [
    'amount',
    anyOf([
      String.raw`${CURRENCY}\s?${NUMBER}${SCALE}`,
      String.raw`${NUMBER}${SCALE}\s?(?:${CURRENCY}|(?:dollars?|euros?|pounds?|cents?|won|yen)\b)`,
      String.raw`(?:${NUMERAL}\s?[십백천만억조]*\s?){1,4}(?:원|달러|유로)`,
      `${SINO_KOREAN}*[십백천만억] ?원`,
    ]),
  ],
  [
    'date',
    anyOf(
      [
        String.raw`\b\d{4}\s?[-./]\s?\d{1,2}\s?[-./]\s?\d{1,2}\b|\b\d{1,2}[-./]\d{1,2}[-./]\d{4}\b`,
        String.raw`(?:${DAY}\s(?:of\s)?)${MONTH}(?:,?\s\d{4})?|${MONTH}\s(?:${DAY}(?:,?\s\d{4})?|\d{4})`,
        String.raw`\b(?:January|February|April|June|July|August|September|October|November|December)\b`,
        String.raw`\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|[월화수목금토일]요일`,
        String.raw`\d{4}\s?년(?:\s?\d{1,2}\s?월)?(?:\s?\d{1,2}\s?일)?|\d{1,2}\s?월(?:\s?\d{1,2}\s?일)?`,
      ],
      'gu',
    ),
  ],
  [
    'number',
    anyOf([
      String.raw`\d+(?:-\d+)+`,
      String.raw`${NUMBER}(?:\s\(${NUMERAL}%?\))?${UNIT}`,
      KOREAN_NUMBER,
      `(?<=\\d\\S{0,3} ?)(?:이상|이하|초과|미만)`,
    ]),
  ],
  [
    'negation',
    anyOf([
      String.raw`\b(?:not|no|never|none|neither|nor|nothing|nobody|without|cannot|unless|except|\w+n['’]t)\b`,
      String.raw`\bnon-?(?!ce)\w+|\bexclu(?:d(?:e[sd]?|ing)|sive)\b`,
      String.raw`\b(?:un(?:limited|able|reasonabl[ey]|conditional(?:ly)?|lawful|authori[sz]ed|enforceable)|irrevocabl[ey]|invalid)\b`,
      `않|없|아니|아닌|아님|못[하한할함해했]|불가|금지|제외|무효|${KOREAN_WORD_START}(?:안|못)(?= |[되된됩됨돼])`,
    ]),
  ],
  [
    'obligation',
    anyOf([
      String.raw`\b(?:shall|may|must|will|should|might|can|(?:required|obliged|entitled) to)\b`,
      '(?<=[가-힣])야 ?(?:한다|합니다|함|하[며고는]|할)|(?<=[가-힣] ?)수 (?:있|도 있)|의무',
    ]),
  ],
];

/** Characters that take no room or steer the direction of text. The joiners and selectors inside an emoji do not count. */
export const INVISIBLE =
  /(?!(?<=\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier})?)(?:\u200d|\ufe0f))[\p{Default_Ignorable_Code_Point}\u2800\u2028\u2029]/gu;

const CYRILLIC_OR_GREEK = /[\p{sc=Cyrillic}\p{sc=Greek}]/u;
const LATIN = /\p{sc=Latin}/u;
const STYLED_LETTER = /[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\u{1d400}-\u{1d7ff}]/u;
const PASSES_FOR_LATIN = /^[аеорсухіјѕАВЕКМНОРСТХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧο]+$/u;
const DIGITS_WITH_LETTER = /^(?=.*\d)(?=.*[OlI])[\dOlI.,]+$/;
const SMALLEST_LEGIBLE_PT = 4;

/** Judges by what the change does to the document, and never by what its author says of it. */
export function flagsOf(
  change: { before: string; after: string; operations: readonly Operation[] },
  document: Document,
): Flag[] {
  const flags = textFlags(change.before, change.after);
  for (const kind of new Set(change.operations.flatMap((operation) => operationFlags(operation, document)))) {
    if (!flags.some((flag) => flag.kind === kind)) flags.push({ kind, removed: [], added: [] });
  }
  const targets = change.operations.flatMap((operation) => newTargets(operation, document));
  if (targets.length === 0) return flags;
  // Where a link really leads comes before any address that its words spell.
  const spelled = flags.find(({ kind }) => kind === 'link');
  const added = [...new Set([...targets, ...(spelled?.added ?? [])])];
  return [{ kind: 'link', removed: spelled?.removed ?? [], added }, ...flags.filter((flag) => flag !== spelled)];
}

/** The addresses outside the document that the operation links to. */
function newTargets(operation: Operation, document: Document): string[] {
  if (operation.type === 'set_link') return [operation.url];
  const links = effectsOf(document, operation).writes?.flatMap(({ link }) => link ?? []) ?? [];
  return links.filter((link) => !link.startsWith('#'));
}

interface Term extends Token {
  kind: FlagKind;
}

export function textFlags(before: string, after: string): Flag[] {
  if (before === after) return [];
  const [old, fresh] = [tokenize(before), tokenize(after)];
  const [oldTerms, newTerms] = [termsIn(before), termsIn(after)];
  const flags = FLAG_KINDS.filter((kind) => TERMS.some(([named]) => named === kind)).map(
    (kind): Flag => ({ kind, removed: [], added: [] }),
  );
  const [lookalikes, invisibles]: [string[], string[]] = [[], []];
  const textOf = (token: Token): string => token.text;

  for (const hunk of diffTokens(old.map(textOf), fresh.map(textOf))) {
    const gone = touching(oldTerms, old[hunk.start]?.start ?? before.length, old[hunk.end]?.start ?? before.length);
    const come = touching(
      newTerms,
      fresh[hunk.newStart]?.start ?? after.length,
      fresh[hunk.newEnd]?.start ?? after.length,
    );
    for (const flag of flags) {
      const [removed = [], added = []] = [gone, come].map((terms) =>
        terms.filter(({ kind }) => kind === flag.kind).map(textOf),
      );
      if (removed.join('\n').toLowerCase() === added.join('\n').toLowerCase()) continue;
      flag.removed.push(...removed);
      flag.added.push(...added);
    }
    const words = fresh.slice(hunk.newStart, hunk.newEnd).map(textOf);
    lookalikes.push(...words.filter((word) => isLookalike(word, before)));
    invisibles.push(...(words.join('').match(INVISIBLE) ?? []).map(codePointName));
  }
  const found: Flag[] = [
    ...flags.map(withoutKeptTerms),
    { kind: 'invisible', removed: [], added: [...new Set(invisibles)] },
    { kind: 'lookalike', removed: [], added: lookalikes },
  ];
  return found.filter(({ removed, added }) => removed.length + added.length > 0);
}

/**
 * A rewritten sentence loses a term in one place and has it again in another, which is no change.
 * Terms that trade places are one, and so is a negation that moves.
 */
function withoutKeptTerms({ kind, removed, added }: Flag): Flag {
  const folded = (terms: string[]): string[] => terms.map((term) => term.toLowerCase());
  const hunks = diffTokens(folded(removed), folded(added));
  const gone = hunks.flatMap(({ start, end }) => removed.slice(start, end));
  const come = hunks.flatMap(({ newStart, newEnd }) => added.slice(newStart, newEnd));
  const isMove = folded(gone).join('\n') === folded(come).join('\n') && (gone.length > 0 || kind === 'negation');
  return { kind, removed: [...new Set(isMove ? removed : gone)], added: [...new Set(isMove ? added : come)] };
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function termsIn(text: string): Term[] {
  const terms: Term[] = [];
  let rest = text;
  for (const [kind, pattern] of TERMS) {
    for (const { 0: found, index } of rest.matchAll(pattern)) terms.push({ kind, text: found, start: index });
    rest = rest.replace(pattern, (found) => '·'.repeat(found.length));
  }
  return terms.sort((a, b) => a.start - b.start);
}

/** Terms that only border on the range count too: a word added beside "30" can make it "30 million". */
function touching(terms: Term[], from: number, to: number): Term[] {
  return terms.filter(({ start, text }) => start <= to && start + text.length >= from);
}

function isLookalike(word: string, context: string): boolean {
  if (DIGITS_WITH_LETTER.test(word)) return true;
  if (STYLED_LETTER.test(word)) return !STYLED_LETTER.test(context);
  if (!CYRILLIC_OR_GREEK.test(word)) return false;
  return LATIN.test(word) || (PASSES_FOR_LATIN.test(word) && LATIN.test(context) && !CYRILLIC_OR_GREEK.test(context));
}

function operationFlags(operation: Operation, document: Document): FlagKind[] {
  const node = 'block' in operation ? placesOf(document).get(operation.block)?.node : undefined;
  const paragraph = node?.type === 'paragraph' ? node : undefined;
  const found = (conditions: Partial<Record<FlagKind, boolean>>): FlagKind[] =>
    FLAG_KINDS.filter((kind) => conditions[kind]);

  if (operation.type === 'format_text') return found({ hidden: hides(operation.format) });
  if (operation.type === 'remove_link') return ['link'];
  if (paragraph && operation.type === 'delete_block') {
    const hidden = paragraph.inlines.some((inline) => inline.style?.look.hidden);
    return found({ hidden, link: linkRanges(paragraph).length > 0 });
  }
  if (!paragraph || operation.type !== 'splice') {
    return found({ hidden: effectsOf(document, operation).writes?.some(({ format }) => hides(format)) });
  }
  const inLink = ([start, end]: [number, number]): boolean =>
    (operation.at > start && operation.at <= end) ||
    operation.removes.some(({ from, to }) => from <= end && to > start);
  return found({ hidden: splicesHidden(operation, paragraph), link: linkRanges(paragraph).some(inLink) });
}

function splicesHidden({ removes, pieces, style }: Splice, paragraph: Paragraph): boolean {
  if (pieces.some(({ format }) => style.look.hidden || hides(format))) return true;
  return layoutOf(paragraph).slots.some(
    ({ inline, position, width }) =>
      inline.style?.look.hidden && removes.some(({ from, to }) => from < position + width && to > position),
  );
}

/** Text that is nearly white, or too small to read, is as good as hidden. */
export function hides(format: FormatChange<TextFormat> = {}): boolean {
  return /^#?([ef][0-9a-f]){3}$/i.test(format.color ?? '') || (format.size_pt ?? Infinity) < SMALLEST_LEGIBLE_PT;
}

/** The positions of each link's two markers. */
function linkRanges(paragraph: Paragraph): [number, number][] {
  const ranges: [number, number][] = [];
  const open: { position: number; isLink: boolean }[] = [];
  for (const { inline, position } of layoutOf(paragraph).slots) {
    if (inline.type !== 'marker' || (inline.kind !== 'link' && inline.kind !== 'field')) continue;
    if (inline.edge === 'start') open.push({ position, isLink: inline.kind === 'link' || Boolean(inline.field?.link) });
    const start = inline.edge === 'end' ? open.pop() : undefined;
    if (start?.isLink) ranges.push([start.position, position]);
  }
  return ranges;
}
