import type { Span } from '../edits';
import { type FormatChange, HIGHLIGHTS, type TextFormat } from '../document/formatting';
import { findMatches } from '../wording/match';
import type { Piece } from '../operations';
import { invalid } from './draft';

/** A range of new text, and the formatting that the spans give it. */
export interface Segment {
  start: number;
  end: number;
  format?: TextFormat;
}

/** Cuts new text wherever a span starts or ends. */
export function segmentsOf(text: string, spans: readonly Span[] = []): Segment[] {
  const ranges = spans.map(({ text: words, occurrence, ...format }) => {
    const matches = findMatches(text, words);
    const match = matches[(occurrence ?? 1) - 1];
    if (!match) throw invalid(`The span "${words}" is not in new_text${occurrence ? ` ${occurrence} times` : ''}.`);
    if (matches.length > 1 && !occurrence)
      throw invalid(
        `The span "${words}" is in new_text ${matches.length} times.`,
        'Give the span an occurrence, from 1.',
      );
    return { ...match, format: storedTextFormat(format) };
  });
  const cuts = [...new Set([0, text.length, ...ranges.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index] ?? 0;
    const formats = ranges.filter((range) => range.start <= start && end <= range.end).map(({ format }) => format);
    return {
      start,
      end,
      format: formats.length > 0 ? storedTextFormat<TextFormat>(Object.assign({}, ...formats)) : undefined,
    };
  });
}

export function clip(segments: readonly Segment[], from: number, to: number): Segment[] {
  const clipped = segments.map((segment) => ({
    ...segment,
    start: Math.max(segment.start, from),
    end: Math.min(segment.end, to),
  }));
  return clipped.filter(({ start, end }) => start < end);
}

export function piecesOf(text: string, segments: readonly Segment[]): Piece[] {
  return segments.map(({ start, end, format }) => ({ text: text.slice(start, end), ...(format && { format }) }));
}

export function storedColor(color: string): string {
  return `#${color.replace('#', '').toUpperCase()}`;
}

/** The one spelling that the model keeps of each value. */
export function storedTextFormat<Format extends FormatChange<TextFormat>>(given: Format): Format {
  const { superscript, subscript, ...format }: FormatChange<TextFormat> = given;
  if (superscript && subscript) throw invalid('Text cannot be both superscript and subscript.');
  const stored: FormatChange<TextFormat> = format;
  if (subscript) stored.subscript = true;
  else if (superscript !== undefined || subscript !== undefined) stored.superscript = superscript ?? subscript ?? null;
  if (format.color) stored.color = storedColor(format.color);
  if (format.size_pt) stored.size_pt = Math.round(format.size_pt * 2) / 2;
  if (typeof format.highlight === 'string') stored.highlight = storedHighlight(format.highlight);
  return stored as Format;
}

function storedHighlight(given: string): string {
  const names = Object.entries(HIGHLIGHTS);
  const found = names.find(
    ([name, color]) => name.toLowerCase() === given.toLowerCase() || color === storedColor(given),
  );
  if (found) return found[0];
  throw invalid(`There is no highlight "${given}".`, `Use one of: ${Object.keys(HIGHLIGHTS).join(', ')}.`);
}
