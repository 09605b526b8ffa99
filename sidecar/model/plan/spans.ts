import { type FormatChange, HIGHLIGHTS, TEXT_FORMAT_KEYS, type TextFormat } from '../document/formatting';
import type { Step } from '../edits';
import type { Operation, Piece, Subject } from '../operations';
import { findMatches, type Match } from '../wording/match';
import { invalid, notEditable } from './draft';
import type { Claim } from './footprint';
import { pickFormat } from './format';
import { checkUrl, planReference } from './links';

/** A range of new text, and what the spans make of it. */
export interface Segment extends Omit<Piece, 'text' | 'picture'> {
  start: number;
  end: number;
}

export interface SpansPlan {
  /** They cover the text, without a gap. */
  segments: Segment[];
  /** What its cross-references need in other paragraphs. */
  operations: Operation[];
  footprint: Claim[];
  warnings: string[];
}

/** The step's `format` is for all of the text, and its spans go over that. */
export function planSpans(
  subject: Subject,
  { spans = [], format }: Pick<Step, 'spans' | 'format'>,
  text: string,
): SpansPlan {
  const whole = pickFormat(format, TEXT_FORMAT_KEYS);
  const plan: SpansPlan = { segments: [], operations: [], footprint: [], warnings: [] };
  const layers = spans.map(({ text: words, occurrence, link, refers_to: target, ...own }): Segment => {
    const layer = { ...findSpan(text, words, occurrence), format: Object.keys(own).length > 0 ? own : undefined };
    if (link === undefined && target === undefined) return layer;
    if (link !== undefined && target !== undefined)
      throw invalid('A span is a link or a cross-reference, and not both.');
    if (!subject.capabilities.edits.includes('set_link'))
      throw notEditable('This format takes no new links or cross-references.');
    if (target === undefined) return { ...layer, link: checkUrl(link ?? '') };
    const { segment, operations, footprint, warnings } = planReference(subject, target, words);
    plan.operations.push(...operations);
    plan.footprint.push(...footprint);
    plan.warnings.push(...warnings);
    return { ...layer, ...segment };
  });
  const linked = layers.filter(isLinked);
  if (linked.some((a) => linked.some((b) => a !== b && a.start < b.end && b.start < a.end)))
    throw invalid('Two links or cross-references overlap.');
  return {
    ...plan,
    segments: layered(text.length, whole ? [{ start: 0, end: text.length, format: whole }, ...layers] : layers),
  };
}

export function isLinked({ link, reference }: Pick<Piece, 'link' | 'reference'>): boolean {
  return link !== undefined || reference !== undefined;
}

function findSpan(text: string, words: string, occurrence: number | undefined): Match {
  const matches = findMatches(text, words);
  const match = matches[(occurrence ?? 1) - 1];
  if (!match && occurrence) throw invalid(`The span "${words}" is not in new_text ${occurrence} times.`);
  if (!match) throw invalid(`The span "${words}" is not in new_text.`);
  if (matches.length > 1 && !occurrence)
    throw invalid(
      `The span "${words}" is in new_text ${matches.length} times.`,
      'Give the span an occurrence, from 1.',
    );
  return match;
}

/** Cuts a text wherever a layer starts or ends. Later layers go over earlier ones. */
export function layered(length: number, layers: readonly Segment[]): Segment[] {
  const cuts = [...new Set([0, length, ...layers.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index] ?? 0;
    const over = layers.filter((layer) => layer.start <= start && end <= layer.end);
    const formats = over.flatMap(({ format }) => (format ? [storedTextFormat(format)] : []));
    const format =
      formats.length > 0 ? storedTextFormat<FormatChange<TextFormat>>(Object.assign({}, ...formats)) : undefined;
    const { link, reference } = over.findLast(isLinked) ?? {};
    return { start, end, format, link, reference, like: over.findLast(({ like }) => like)?.like };
  });
}

export function piecesOf(text: string, segments: readonly Segment[]): Piece[] {
  return segments.map(({ start, end, ...rest }) => {
    const given = Object.entries(rest).filter(([, value]) => value !== undefined);
    return { text: text.slice(start, end), ...Object.fromEntries(given) };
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
