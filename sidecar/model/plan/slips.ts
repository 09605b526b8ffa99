import type { Step } from '../edits';
import type { Splice } from '../operations';
import { overwrittenInsertions } from '../operations/together';
import { excerpt } from './draft';
import type { Line } from './line';
import type { Scope } from './splice';

/** Of scripts with spaces between words, and nothing like the particles that Korean joins to them. */
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;
const WORD_END = new RegExp(`${LETTER}+$`, 'u');
const WORD_START = new RegExp(`^${LETTER}+`, 'u');
const LONGEST_WORD = 40;

/** Warnings of text edits that do what was asked, but likely not what was meant. */
export function slipsOf(line: Line, scope: Scope, step: Step, splices: readonly Splice[]): string[] {
  const isHidden = splices.some(({ pieces, style }) => pieces.length > 0 && style.look.hidden);
  const hidden = isHidden ? ['The new words are hidden text, like those beside them.'] : [];
  const written = splices.map(({ pieces }) => pieces.map(({ text }) => text).join('')).join(' ');
  const general = [...hidden, ...markupSlips(written), ...pendingInsertions(line, splices)];
  if (step.op !== 'replace_text' || splices.length === 0) return general;
  return [
    ...general,
    ...cutWord(line.text, scope, step.new_text ?? ''),
    ...repetition(line.text, scope, step.new_text ?? ''),
  ];
}

function cutWord(text: string, { start, end }: Scope, wanted: string): string[] {
  const old = text.slice(start, end);
  const [oldHead, oldTail] = [WORD_START.exec(old)?.[0], WORD_END.exec(old.slice(-LONGEST_WORD))?.[0]];
  const head =
    oldHead && !wanted.startsWith(oldHead) && WORD_END.exec(text.slice(Math.max(0, start - LONGEST_WORD), start))?.[0];
  const tail = oldTail && !wanted.endsWith(oldTail) && WORD_START.exec(text.slice(end, end + LONGEST_WORD))?.[0];
  if (!head && !tail) return [];
  const around = (middle: string): string => excerpt((head || '') + middle + (tail || ''));
  return [`The match is part of a longer word: "${around(old)}" becomes "${around(wanted)}".`];
}

function repetition(text: string, { start, end }: Scope, wanted: string): string[] {
  const lead = end > start ? wanted.indexOf(text.slice(start, end)) : -1;
  const isThere = lead >= 0 && lead <= start && text.startsWith(wanted, start - lead);
  return isThere ? [`The text here reads "${excerpt(wanted)}" already, so words would stand twice.`] : [];
}

const MARKDOWN = /\*\*[^*\s][^*]*\*\*|^#{1,6} \S|\[[^\]]+\]\((?:https?|mailto):|^\|.*\|$|`[^`]+`/m;

/** Text is plain, and agents are used to writing Markdown. */
export function markupSlips(text: string): string[] {
  const markup = MARKDOWN.exec(text)?.[0];
  return [
    ...(markup
      ? [`"${excerpt(markup)}" looks like Markdown, and is written as it stands. Use spans for formatting.`]
      : []),
    ...(/\S[^\S\n]*\n\s*\n\s*\S/.test(text)
      ? ['A blank line stays inside the paragraph, as two line breaks. Insert a block for each paragraph.']
      : []),
  ];
}

function pendingInsertions(line: Line, splices: readonly Splice[]): string[] {
  const overwritten = splices.flatMap((splice) => overwrittenInsertions(line.paragraph, splice));
  const authors = overwritten.filter((mark) => !line.rejects(mark)).map(({ author }) => author);
  return [...new Set(authors)].map(
    (author) =>
      `These words are in a tracked insertion by ${author}. Saved directly, the edit also accepts that change in this paragraph.`,
  );
}
