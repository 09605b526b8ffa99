import { cached } from '../cached';
import type { Document, Paragraph, TextLook } from '../document';
import { dominantStyle } from '../document/dominant-text';
import type { TextFormat } from '../document/formatting';
import { paragraphOf, placesOf } from '../document/places';
import { layoutOf, textOf } from '../document/text';
import type { TextModel } from '../operations';
import { hasContent } from '../revisions/resolve';
import { typedMarker } from '../wording/typed-marker';
import { withoutGuidance } from './new-words';
import { layered, type Segment } from './spans';

const LOOK_KEYS = ['bold', 'italic', 'underline', 'color'] as const;
const CAPITALISED = String.raw`\p{Lu}[\p{L}\d’'&/-]*`;
const TERM = new RegExp(`^${CAPITALISED}(?: (?:of |the |and )?${CAPITALISED}){0,4}$`, 'u');
/** A term that is set apart only where it is defined has no look of its own. */
const [FEWEST_USES, LEAST_SHARE] = [2, 0.6];

/** An article's number with its title, or a caption of a few words that a sentence runs on from. */
const RUN_IN_HEADING =
  /^\s*(제\s*\d+\s*조(?:의\s*\d+)?\s*[([【][^)\]】]{1,40}[)\]】])|^\s*(\p{Lu}[^.:\n]{0,70}?)([.:])\s+\S/u;
const LONGEST_CAPTION_WORDS = 8;
const QUOTED_TERM = /^\s*[“"]([^”"]{1,60})[”"]/;

/** Gives a new paragraph the habits of its document: its model's marker and run-in heading, and the look of defined terms. */
export function withConventions(
  document: Document,
  text: string,
  segments: readonly Segment[],
  like: TextModel | undefined,
): Segment[] {
  const model = like && paragraphOf(document, like.block);
  if (!model || model.style.look.role === 'code') return [...segments];
  const opening = openingLooks(model, text);
  const isPlain = ({ start, end }: Segment): boolean =>
    ![...opening, ...segments.filter(({ format }) => format)].some((other) => other.start < end && start < other.end);
  const terms = dominantStyle(model).look.bold ? [] : termLooks(document, text).filter(isPlain);
  const unseen = hasContent(model) ? undefined : withoutGuidance(model.emptyStyle);
  return layered(text.length, [
    ...(unseen ? [{ start: 0, end: text.length, format: unseen }] : []),
    ...opening,
    ...terms,
    ...segments,
  ]);
}

function openingLooks(model: Paragraph, text: string): Segment[] {
  const layout = layoutOf(model);
  const usual = dominantStyle(model);
  const likeAt = (offset: number, start: number, end: number): Segment[] => {
    const at = layout.positionOf(offset);
    const inline = layout.slotAt(at)?.inline;
    const isFit =
      inline?.type === 'text' && inline.style !== usual && !inline.style.look.hidden && !inline.style.look.symbolFont;
    return isFit ? [{ start, end, like: { block: model.id, at, style: inline.style } }] : [];
  };
  const [ownMarker, marker] = [text, layout.text].map(typedMarker);
  const markerLook = ownMarker && ownMarker.kind === marker?.kind ? likeAt(marker.start, 0, ownMarker.end) : [];
  const [ownHeading, heading] = [text, layout.text].map(runInHeading);
  if (ownHeading && heading) {
    const words = likeAt(heading.start, ownHeading.start, ownHeading.end);
    const stop = heading.hasStop && ownHeading.hasStop ? likeAt(heading.end, ownHeading.end, ownHeading.end + 1) : [];
    return [...markerLook, ...words, ...stop];
  }
  const [ownTerm, term] = [text, layout.text].map((each) => QUOTED_TERM.exec(each));
  if (ownTerm?.[1] && term?.[1]) {
    const [close, ownClose] = [term[0].length - 1, ownTerm[0].length - 1];
    const [open, ownOpen] = [close - term[1].length - 1, ownClose - ownTerm[1].length - 1];
    return [
      ...likeAt(open, ownOpen, ownOpen + 1),
      ...likeAt(close - 1, ownOpen + 1, ownClose),
      ...likeAt(close, ownClose, ownClose + 1),
    ];
  }
  return markerLook;
}

/** A caption may follow a typed marker, such as "(b)". */
function runInHeading(text: string): { start: number; end: number; hasStop: boolean } | undefined {
  const from = RUN_IN_HEADING.test(text) ? 0 : (typedMarker(text)?.end ?? 0);
  const [, article, caption, stop] = RUN_IN_HEADING.exec(text.slice(from)) ?? [];
  const words = article ?? caption;
  if (!words || (caption && !isCaption(caption))) return undefined;
  const start = text.indexOf(words, from);
  return { start, end: start + words.length, hasStop: stop !== undefined };
}

/** Short, and no sentence with a verb of obligation. */
function isCaption(words: string): boolean {
  return (
    words.split(/\s+/).length <= LONGEST_CAPTION_WORDS && !/\b(?:shall|will|may|must|is|are|has|have)\b/.test(words)
  );
}

function termLooks(document: Document, text: string): Segment[] {
  const taken: Segment[] = [];
  for (const [term, { format, count }] of termsOf(document)) {
    if (!text.includes(term) || count < FEWEST_USES || count < LEAST_SHARE * usesOf(document, term)) continue;
    for (const { index: start } of text.matchAll(wholeTerm(term))) {
      const end = start + term.length;
      if (!taken.some((other) => other.start < end && start < other.end)) taken.push({ start, end, format });
    }
  }
  return taken;
}

/** Not as the start of a longer term. */
function wholeTerm(term: string): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\d])${term}(?![\p{L}\d]| \p{Lu})`, 'gu');
}

interface TermLook {
  format: TextFormat;
  count: number;
}

const knownTerms = new WeakMap<Document, [string, TermLook][]>();
const knownUses = new WeakMap<Document, Map<string, number>>();

/** Capitalised words that stand out from the running text around them, each with its commonest look, the longest first. */
function termsOf(document: Document): [string, TermLook][] {
  return cached(knownTerms, document, () => {
    const terms = new Map<string, Map<string, TermLook>>();
    for (const { node } of placesOf(document).paragraphs.filter((place) => place.node.inlines.length > 2)) {
      let usual: TextLook | undefined;
      for (const inline of node.inlines.slice(1)) {
        const term = inline.type === 'text' ? inline.text.trim().replace(/(?:[’']s?|[.,;])$/, '') : '';
        if (!inline.style || !TERM.test(term)) continue;
        usual ??= dominantStyle(node).look;
        const { look } = inline.style;
        const own = LOOK_KEYS.filter((key) => look[key] && look[key] !== usual?.[key]).map((key) => [key, look[key]]);
        if (own.length === 0) continue;
        const looks = cached(terms, term, () => new Map<string, TermLook>());
        cached(looks, String(own), () => ({ format: Object.fromEntries(own) as TextFormat, count: 0 })).count++;
      }
    }
    const commonest = (looks: TermLook[]): TermLook => looks.reduce((a, b) => (b.count > a.count ? b : a));
    return [...terms]
      .map(([term, looks]): [string, TermLook] => [term, commonest([...looks.values()])])
      .sort(([a], [b]) => b.length - a.length);
  });
}

function usesOf(document: Document, term: string): number {
  const uses = cached(knownUses, document, () => new Map<string, number>());
  return cached(uses, term, () => {
    const pattern = wholeTerm(term);
    return placesOf(document).paragraphs.reduce((sum, { node }) => sum + (textOf(node).match(pattern)?.length ?? 0), 0);
  });
}
