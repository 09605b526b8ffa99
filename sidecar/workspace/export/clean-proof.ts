import { searchPackage } from '../../formats/clean/search';
import { quoted } from '../../formats/clean/traces';
import type { Kept } from '../../formats/clean/types';
import type { OpenedFile } from '../../formats/format';
import type { Document, Inline } from '../../model/document';
import { sightingsOf } from '../../model/document/hidden';
import { inlineText, textOf } from '../../model/document/text';
import { present } from '../../model/refusal';
import type { Leak } from '../check/leaks';

export function isKept({ kind, stays }: Leak, kept: Kept): boolean {
  return stays === true || (kind === 'comment' && kept.comments) || (kind === 'revision' && kept.changes);
}

/** What is wrong with a clean copy, read afresh, as a sentence. `before` has its changes and comments decided already. */
export function cleanFault(
  before: OpenedFile,
  copy: OpenedFile,
  left: readonly Leak[],
  kept: Kept,
): string | undefined {
  const leak = left.find((each) => !isKept(each, kept));
  if (leak) return leak.message;
  const [expected, actual] = [seenLines(before.document), seenLines(copy.document)];
  const differing = [...expected, ''].findIndex((line, index) => line !== (actual[index] ?? ''));
  if (differing >= 0) return `The text differs at “${quoted(expected[differing] ?? actual[differing] ?? '')}”.`;
  if (kept.comments && copy.document.comments.length !== before.document.comments.length)
    return 'A comment is missing.';

  const isChanged = (part: string): boolean => !before.parts.stored(part).equals(copy.parts.stored(part));
  for (const part of copy.parts.names().filter(isChanged)) {
    const known = new Set(before.faults(part));
    const fault = copy.faults(part).find((each) => !known.has(each));
    if (fault) return `${part} has a new fault: ${fault}.`;
  }
  return undefined;
}

/** Removed words that the copy's bytes still have, although nothing that it shows or keeps accounts for them. */
export function remnantsIn(copy: OpenedFile, removed: readonly Leak[], left: readonly Leak[]): string[] {
  const paragraphs = sightingsOf(copy.document).map(({ place }) => textOf(place.node));
  const accounted = [paragraphs.join(''), ...left.flatMap(({ words = [], message }) => [message, ...words])].join('\n');
  const gone = removed.flatMap(({ words = [] }) => words).filter((words) => !accounted.includes(words.trim()));
  return searchPackage(present(copy.raw.archive, 'archive'), gone).map(
    ({ words, part }) => `“${quoted(words)}” was removed, but the same words are also in ${part}.`,
  );
}

/** Leaves out speaker notes, notes that have no mark, and headers and footers that no page shows. */
function seenLines(document: Document): string[] {
  const stateOf = (inline: Inline): string => (inline.deleted ? '-' : inline.inserted ? '+' : '');
  const spell = (inline: Inline, index: number, all: Inline[]): string => {
    const previous = all[index - 1];
    const isNewState = stateOf(inline) !== (previous ? stateOf(previous) : '');
    return (isNewState ? `[${stateOf(inline)}]` : '') + inlineText(inline);
  };
  return sightingsOf(document)
    .filter(
      ({ place: { story, host } }) =>
        story.pages !== 'none' && story.kind !== 'notes' && (host || !/^(foot|end)note$/.test(story.kind)),
    )
    .map(({ seen }) => seen.map(spell).join(''))
    .filter((line) => line !== '');
}
