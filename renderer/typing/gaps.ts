import type { Document } from '../../sidecar/model/document';
import { isParagraphPlace, placesOf } from '../../sidecar/model/document/places';
import { type Fillable, fitValue } from '../../sidecar/model/targets/fillable';
import { fillablesAt } from '../../sidecar/model/targets/line';
import type { ParagraphDraft } from './drafts';
import { textOfUnits, type Unit } from './markup';
import { PARAGRAPH, type StyledText } from './styled-text';

// A gap of spaces holds the rest of its line in place, so a typed value takes the room of its spaces, as an agent's does.

interface Range {
  start: number;
  end: number;
}

export function isGap({ fit, start, end }: Fillable): boolean {
  return start < end && (fit === 'left' || fit === 'right' || fit === 'center');
}

/** The draft's body with each value fitted to its gap. `units` are its saved paragraph under the changes of others. */
export function fittedToGaps(document: Document, units: readonly Unit[], { body, was }: ParagraphDraft): StyledText {
  const place = placesOf(document).get(units[0]?.block.id ?? '');
  const live = units.slice(0, -1).filter(({ removedBy }) => !removedBy);
  const line = textOfUnits(live);
  if (!place || !isParagraphPlace(place) || (line + body.text).includes(PARAGRAPH)) return body;

  const gaps = fillablesAt(place)
    .filter(isGap)
    .flatMap((gap) => openRange(gap, live).map((range) => ({ gap, ...range })));
  const captions = [...gaps, { start: line.length }].map(({ start }, index) => line.slice(gaps[index - 1]?.end, start));
  const [typed, earlier] = [rangesBetween(captions, body.text), rangesBetween(captions, was)];
  return gaps.reduceRight((text, { gap, start, end }, index) => {
    const [now, before] = [typed[index], earlier[index]];
    if (!now) return text;
    const content = body.text.slice(now.start, now.end);
    const isShortened =
      before !== undefined && content.trim().length < was.slice(before.start, before.end).trim().length;
    const fitted = content.trim() === '' ? line.slice(start, end) : fitValue(gap, valueIn(content));
    // She may take spaces out herself, to make room.
    const outgrows = content.trim() !== '' && content.length > fitted.length;
    return outgrows || isShortened ? repadded(text, now, fitted) : text;
  }, body);
}

/** Where the gap stands among the live units, unless a proposal has touched it. */
function openRange({ start, end }: Fillable, live: readonly Unit[]): Range[] {
  const isInside = ({ offset, addedBy }: Unit): boolean => start <= offset && offset < (addedBy ? end + 1 : end);
  const inside = live.filter(isInside);
  const isOpen = inside.length === end - start && !inside.some(({ addedBy }) => addedBy);
  const first = live.findIndex(isInside);
  return isOpen ? [{ start: first, end: first + inside.length }] : [];
}

/** What lies between the captions in a text. Nothing, if she has changed one of them. */
function rangesBetween([first = '', ...others]: readonly string[], text: string): Range[] {
  if (!text.startsWith(first)) return [];
  const ranges: Range[] = [];
  let start = first.length;
  for (const [index, caption] of others.entries()) {
    const end = index === others.length - 1 ? text.length - caption.length : text.indexOf(caption, start);
    if (end < start || !text.startsWith(caption, end)) return [];
    ranges.push({ start, end });
    start = end + caption.length;
  }
  return ranges;
}

/** One space stays at its end, since she may have just typed it. */
function valueIn(content: string): string {
  return content.trim() + (content === content.trimEnd() ? '' : ' ');
}

/** Puts the same words with other spaces around them in a range. The words keep their emphasis. */
function repadded({ text, emphasis }: StyledText, { start, end }: Range, fitted: string): StyledText {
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
