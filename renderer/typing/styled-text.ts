import type { TextLook } from '../../sidecar/model/document';
import type { Span } from '../../sidecar/model/edits';
import { findMatches } from '../../sidecar/model/wording/match';
import { EMPHASES } from '../sheet/inline-nodes';

/** Parts the paragraphs of a text. A line break within one is `\n`. */
export const PARAGRAPH = '\u2029';

/** A bit for each of `EMPHASES`. Undefined leaves the formatting to the planner. */
export type Emphasis = number | undefined;
export type EmphasisFormat = Partial<Record<(typeof EMPHASES)[number], boolean>>;

export interface StyledText {
  text: string;
  /** For each UTF-16 unit. */
  emphasis: Emphasis[];
}

export const NOTHING: StyledText = { text: '', emphasis: [] };

export function emphasisOf(look: Partial<Record<keyof TextLook, unknown>>): number {
  return EMPHASES.reduce((bits, name, index) => (look[name] ? bits | (1 << index) : bits), 0);
}

export function formatOf(emphasis: Emphasis): EmphasisFormat {
  return Object.fromEntries(EMPHASES.map((name, index) => [name, Boolean((emphasis ?? 0) & (1 << index))]));
}

export function joinParagraphs(paragraphs: readonly StyledText[]): StyledText {
  return {
    text: paragraphs.map(({ text }) => text).join(PARAGRAPH),
    emphasis: paragraphs.flatMap(({ emphasis }, index) => (index === 0 ? emphasis : [undefined, ...emphasis])),
  };
}

export function splitParagraphs({ text, emphasis }: StyledText): StyledText[] {
  let start = 0;
  return text.split(PARAGRAPH).map((line) => {
    const from = start;
    start += line.length + 1;
    return { text: line, emphasis: emphasis.slice(from, from + line.length) };
  });
}

export interface Restyling {
  start: number;
  end: number;
  format: EmphasisFormat;
}

/** The stretches whose emphasis is not as wanted, each with what to set. */
export function restylings(actual: readonly Emphasis[], wanted: readonly Emphasis[]): Restyling[] {
  const found: (Restyling & { key: string })[] = [];
  wanted.forEach((emphasis, index) => {
    if (emphasis === undefined || actual[index] === undefined || emphasis === actual[index]) return;
    const [has, wants] = [formatOf(actual[index]), formatOf(emphasis)];
    const format = Object.fromEntries(
      EMPHASES.filter((name) => has[name] !== wants[name]).map((name) => [name, wants[name]]),
    );
    const [key, last] = [JSON.stringify(format), found.at(-1)];
    if (last?.end === index && last.key === key) last.end++;
    else found.push({ start: index, end: index + 1, format, key });
  });
  return found.map(({ start, end, format }) => ({ start, end, format }));
}

/** The spans that give new text its emphasis, where the planner would choose another. */
export function spansFor({ text, emphasis }: StyledText, planned: readonly Emphasis[]): Span[] {
  const spanAt = (start: number, words: string, format: EmphasisFormat): Span[] => {
    const index = findMatches(text, words).findIndex((match) => match.start === start);
    if (index >= 0) return [{ text: words, occurrence: index + 1, ...format }];
    // Matches never overlap, so the last "aa" of "aaa" can only be named a letter at a time.
    const [first = ''] = words;
    if (first === words) return [];
    return [...spanAt(start, first, format), ...spanAt(start + first.length, words.slice(first.length), format)];
  };
  return restylings(planned, emphasis).flatMap(({ start, end, format }) =>
    spanAt(start, text.slice(start, end), format),
  );
}
