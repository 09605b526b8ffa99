import { cached } from '../cached';
import { OBJECT, type TextStyle } from '../document';
import type { Slot } from '../document/text';
import type { FormatText, Piece, Range, Splice } from '../operations';
import { isGuidanceLook } from '../targets/guidance';
import { findHunks, withoutObjects } from '../wording/hunks';
import { type Hunk, isWord, tokenize } from '../wording/word-diff';
import { notEditable } from './draft';
import { widenOverPrompts } from './fields';
import type { Line } from './line';
import { NewWords } from './new-words';
import { clip, isLinked, piecesOf, type Segment } from './spans';
import { type Scope, spliceOf, type Stretch } from './splice';

export interface Rewriting {
  splices: Splice[];
  /** For the words that stay. */
  formats: FormatText[];
  /** In the line's text, before and after. */
  hunks: Hunk[];
}

interface Wanted {
  text: string;
  segments: readonly Segment[];
  /** The stretches of the line that only say what to write there. */
  prompts: readonly Stretch[];
}

/** Turns a scope of a line into the wanted text, with the marks that a careful person would make. */
export function rewriteScope(line: Line, scope: Scope, wanted: Wanted): Rewriting {
  const hunks = widenOverPrompts(line, hunksOf(line, scope, wanted), scope);
  const words = new NewWords(
    line,
    wanted.prompts.filter((prompt) => !isOnlyReworded(line, prompt, scope)),
  );
  const placing = { ...scope, placesObjects: wanted.text.includes(OBJECT) };
  const former = wordsIn(line, hunks);
  const splices = hunks.map((hunk) => {
    // A hunk that was widened over a prompt takes in the line's text on either side of the scope.
    const lead = line.text.slice(hunk.start, Math.max(hunk.start, scope.start));
    const tail = line.text.slice(scope.end, hunk.end);
    const own = piecesOf(wanted.text, clip(wanted.segments, hunk.newStart, hunk.newEnd));
    const pieces = [{ text: lead }, ...own, { text: tail }]
      .map((piece) => ({ ...piece, text: withoutObjects(piece.text) }))
      .filter(({ text }) => text !== '');
    const carried = pieces.flatMap(({ text }) => tokenize(text)).flatMap(({ text }) => former.get(text) ?? []);
    const splice = spliceOf(line, hunk, pieces, placing, words, carried);
    if (
      pieces.some(isLinked) &&
      line.around(splice.at).some(({ kind, field }) => kind === 'link' || field?.kind === 'computed')
    ) {
      throw notEditable(
        'These words are in a link or a field already.',
        'To give a link another target, use set_link.',
      );
    }
    return { ...splice, pieces: splice.pieces.flatMap((piece) => withFormerLooks(line, splice, piece, former, words)) };
  });
  const shift = (offset: number): number => scope.start + offset;
  const marked = hunks.map((hunk) => ({ ...hunk, newStart: shift(hunk.newStart), newEnd: shift(hunk.newEnd) }));
  return { splices, formats: formatKept(line, scope, wanted.text, hunks, wanted.segments), hunks: marked };
}

/** A prompt that keeps its brackets or some of its words is not being filled, so new words in it look like those. */
function isOnlyReworded({ text }: Line, prompt: Stretch, { start, end }: Scope): boolean {
  if (start === end || end <= prompt.start || prompt.end <= start) return false;
  const isInside = prompt.start <= start && end <= prompt.end;
  return isInside && (text.slice(prompt.start, start) + text.slice(end, prompt.end)).trim() !== '';
}

/** Their offsets are in the line, and in the wanted text. */
function hunksOf(line: Line, scope: Scope, { text, segments, prompts }: Wanted): Hunk[] {
  const old = line.text.slice(scope.start, scope.end);
  const trimmed = { start: scope.start + old.length - old.trimStart().length, end: scope.start + old.trimEnd().length };
  const isPrompt =
    old.trim() !== '' &&
    prompts.some(({ start, end }) => start <= trimmed.start && trimmed.end <= end) &&
    !old.includes(OBJECT);
  const isWholePrompt = isPrompt && prompts.some(({ start, end }) => scope.start <= start && end <= scope.end);
  if (
    scope.field?.field?.showsPrompt ||
    (isWholePrompt && (old !== text || isGuidanceLook(line.styleAt(line.layout.positionOf(trimmed.start)).look)))
  )
    return [{ start: scope.start, end: scope.end, newStart: 0, newEnd: text.length }];

  const found = findHunks(old, text, {
    namesObjects: scope.removesObjects ?? false,
    canBridge: (start, end) => isUnbroken(line, line.positions(scope.start + start, scope.start + end)),
    rewritten: segments.filter(isLinked),
  });
  return found.map((hunk) => ({ ...hunk, start: scope.start + hunk.start, end: scope.start + hunk.end }));
}

/** Has no object, and no edge of a link, a field or a comment. */
function isUnbroken({ layout }: Line, { from, to }: Range): boolean {
  const breaks = ({ inline, isLive }: Slot): boolean =>
    isLive && inline.type !== 'text' && !(inline.type === 'marker' && inline.kind === 'anchor');
  return !layout.slots.some((slot) => from <= slot.position && slot.position < to && breaks(slot));
}

/** Where each word of the replaced text stood. */
function wordsIn(line: Line, hunks: readonly Hunk[]): Map<string, Stretch[]> {
  const words = new Map<string, Stretch[]>();
  for (const hunk of hunks) {
    for (const { text, start } of tokenize(line.text.slice(hunk.start, hunk.end)).filter((token) =>
      isWord(token.text),
    )) {
      const stretch = { start: hunk.start + start, end: hunk.start + start + text.length };
      const isLinkText = line.around(line.layout.positionOf(stretch.start)).some(({ kind }) => kind !== 'wrapper');
      if (!isLinkText) cached(words, text, () => []).push(stretch);
    }
  }
  return words;
}

/** A word that stood in the replaced text keeps its formatting, as does the space between two such words. */
function withFormerLooks(
  line: Line,
  { style }: Splice,
  piece: Piece,
  former: ReadonlyMap<string, Stretch[]>,
  words: NewWords,
): Piece[] {
  const tokens = tokenize(piece.text).map(({ text, start }) => {
    // "Customer" alone and in "Customer Content" are two terms, which may look different.
    const occurrences = former.get(text) ?? [];
    const isLonger = goesOnCapitalised(piece.text, start + text.length);
    const alike = occurrences.filter(({ end }) => goesOnCapitalised(line.text, end) === isLonger);
    return { text, at: words.formerPosition(alike.length > 0 ? alike : occurrences, style) };
  });
  const styleOf = (at: number | undefined): TextStyle | undefined => (at === undefined ? undefined : line.styleAt(at));
  const pieces: Piece[] = [];
  tokens.forEach((token, index) => {
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    const at = token.text === ' ' && styleOf(previous?.at) === styleOf(next?.at) ? previous?.at : token.at;
    const last = pieces.at(-1);
    if (last && last.like?.style === styleOf(at)) last.text += token.text;
    else
      pieces.push({
        ...piece,
        text: token.text,
        ...(at !== undefined && { like: { block: line.paragraph.id, at, style: line.styleAt(at) } }),
      });
  });
  return pieces;
}

function goesOnCapitalised(text: string, offset: number): boolean {
  return /^ \p{Lu}/u.test(text.slice(offset, offset + 2));
}

/** Spans also format the words that stay. */
function formatKept(
  line: Line,
  scope: Scope,
  wanted: string,
  hunks: readonly Hunk[],
  segments: readonly Segment[],
): FormatText[] {
  if (!segments.some(({ format }) => format)) return [];
  const formats: FormatText[] = [];
  let [at, newAt] = [scope.start, 0];
  for (const hunk of [...hunks, { start: scope.end, end: scope.end, newStart: wanted.length, newEnd: wanted.length }]) {
    for (const { start, end, format } of clip(segments, newAt, hunk.newStart)) {
      const skipObjects = (index: number): void => {
        while (line.text[at] === OBJECT && wanted[index] !== OBJECT) at++;
      };
      skipObjects(start);
      const from = at;
      for (let index = start; index < end; index++, at++) skipObjects(index);
      if (format) formats.push({ type: 'format_text', block: line.paragraph.id, ...line.positions(from, at), format });
    }
    [at, newAt] = [hunk.end, hunk.newEnd];
  }
  return formats;
}
