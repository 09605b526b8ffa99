import type { Document } from '../../sidecar/model/document';
import { isParagraphPlace, placesOf } from '../../sidecar/model/document/places';
import type { Stretch } from '../../sidecar/model/plan/splice';
import { type Fillable, fitValue } from '../../sidecar/model/targets/fillable';
import { fillablesAt } from '../../sidecar/model/targets/line';
import type { Hunk } from '../../sidecar/model/wording/word-diff';
import type { ParagraphDraft } from './drafts';
import { textOfUnits, type Unit } from './markup';
import { commonEdges } from './retype';
import { PARAGRAPH, type StyledText } from './styled-text';

// A gap of spaces holds the rest of its line in place, so a typed value takes the room of its spaces, as an agent's does.

export function isGap({ fit, start, end }: Fillable): boolean {
  return start < end && (fit === 'left' || fit === 'right' || fit === 'center');
}

/**
 * The draft's body with each value fitted to its gap, and one hunk for each gap that differs. Nothing, unless she has
 * typed in gaps alone. `units` are its saved paragraph under the changes of others.
 */
export function fitToGaps(
  document: Document,
  units: readonly Unit[],
  draft: ParagraphDraft,
): { body: StyledText; hunks: Hunk[] } | undefined {
  const place = placesOf(document).get(units[0]?.block.id ?? '');
  const live = units.slice(0, -1).filter(({ removedBy }) => !removedBy);
  const line = textOfUnits(live);
  if (!place || !isParagraphPlace(place) || (line + draft.body.text).includes(PARAGRAPH)) return undefined;

  const gaps = fillablesAt(place)
    .filter(isGap)
    .flatMap((gap) => openGap(gap, live) ?? []);
  const captions = [...gaps, { start: line.length }].map(({ start }, index) => line.slice(gaps[index - 1]?.end, start));
  const [typed, earlier] = [contentsBetween(captions, draft.body.text), contentsBetween(captions, draft.was)];
  if (typed.length === 0) return undefined;

  let { body } = draft;
  const hunks: Hunk[] = [];
  for (const [index, { gap, start, end }] of gaps.entries()) {
    const [spaces, content = ''] = [line.slice(start, end), typed[index]];
    const last = hunks.at(-1);
    const at = start + (last ? last.newEnd - last.end : 0);
    const fitted = fittedContent(gap, spaces, content, earlier[index] ?? '');
    if (fitted !== content) body = repadded(body, { start: at, end: at + content.length }, fitted);
    if (fitted === spaces) continue;
    const [head, tail] = commonEdges(spaces.split(''), fitted.split(''));
    hunks.push({ start: start + head, end: end - tail, newStart: at + head, newEnd: at + fitted.length - tail });
  }
  return { body, hunks };
}

/** She may take spaces out herself, to make room. They come back only as the value gets shorter. */
function fittedContent(gap: Fillable, spaces: string, content: string, earlier: string): string {
  const value = content.trim();
  const isShortened = value.length < earlier.trim().length;
  if (value === '') return isShortened ? spaces : content;
  const liesBeyondGap = content.indexOf(value) > spaces.length;
  if (liesBeyondGap) return content;
  // One space stays after it, since she may have just typed that.
  const fitted = fitValue(gap, content === content.trimEnd() ? value : `${value} `);
  return isShortened || content.length > fitted.length ? fitted : content;
}

/** The gap, with where it stands among the live units, unless a proposal has touched it. */
function openGap(gap: Fillable, live: readonly Unit[]): (Stretch & { gap: Fillable }) | undefined {
  const { start, end } = gap;
  const isInside = ({ offset, addedBy }: Unit): boolean => start <= offset && offset < (addedBy ? end + 1 : end);
  const inside = live.filter(isInside);
  const isOpen = inside.length === end - start && !inside.some(({ addedBy }) => addedBy);
  const first = live.findIndex(isInside);
  return isOpen ? { gap, start: first, end: first + inside.length } : undefined;
}

/** What lies between the captions in a text. Nothing, if she has changed one of them. */
function contentsBetween([first = '', ...others]: readonly string[], text: string): string[] {
  if (!text.startsWith(first)) return [];
  const contents: string[] = [];
  let start = first.length;
  for (const [index, caption] of others.entries()) {
    const end = index === others.length - 1 ? text.length - caption.length : text.indexOf(caption, start);
    if (end < start || !text.startsWith(caption, end)) return [];
    contents.push(text.slice(start, end));
    start = end + caption.length;
  }
  return contents;
}

/** Puts the same words with other spaces around them in a range. The words keep their emphasis. */
function repadded({ text, emphasis }: StyledText, { start, end }: Stretch, fitted: string): StyledText {
  const words = fitted.trim();
  const [from, before] = [text.indexOf(words, start), fitted.indexOf(words)];
  const padding = (length: number): undefined[] => Array.from({ length });
  return {
    text: text.slice(0, start) + fitted + text.slice(end),
    emphasis: [
      ...emphasis.slice(0, start),
      ...padding(before),
      ...emphasis.slice(from, from + words.length),
      ...padding(fitted.length - before - words.length),
      ...emphasis.slice(end),
    ],
  };
}
