import { OBJECT } from '../../sidecar/model/document';
import { diffTokens, type Hunk, tokenize } from '../../sidecar/model/wording/word-diff';
import type { Change } from '../../sidecar/review/api';
import { type Author, liveText, REVIEWER, type Unit } from './markup';
import { PARAGRAPH, type StyledText } from './styled-text';

export interface Retyped {
  units: Unit[];
  /** The changes of others whose words she altered. */
  touched: Set<Change>;
}

/** Whether other words can take the place of its own. */
export function isRewordable(author: Author | undefined): author is Change {
  const op = author === REVIEWER ? undefined : author?.plan?.step.op;
  return op === 'replace_text' || op === 'set_text';
}

/**
 * Marks up the units further, so that they read as wanted: by whole words, unless the hunks are known. Words typed over
 * a proposal's become that proposal's.
 */
export function retype(given: readonly Unit[], wanted: StyledText, joinsNext: boolean, known?: Hunk[]): Retyped {
  const source = given.map((unit) => ({ ...unit }));
  const end = source.length - 1;
  const live = source.flatMap((unit, index) => (unit.removedBy || index === end ? [] : [index]));
  const text = liveText(source);
  const isProposed = (start: number, stop: number): boolean =>
    source.slice(live[start - 1] ?? 0, (live[stop] ?? end) + 1).some(({ addedBy, removedBy }) => addedBy ?? removedBy);
  const hunks =
    known ??
    wordHunks(text, wanted.text).map((hunk) => narrowed(hunk, text, wanted.text, isProposed(hunk.start, hunk.end)));

  const units: Unit[] = [];
  const touched = new Set<Change>();
  let [next, wantedAt] = [0, 0];
  const keepUntil = (index: number): void => {
    for (const unit of source.slice(next, index)) {
      if (!unit.removedBy) unit.wanted = wanted.emphasis[wantedAt++];
      if (unit.addedBy && unit.addedBy !== REVIEWER && (unit.wanted ?? unit.emphasis) !== unit.emphasis)
        touched.add(unit.addedBy);
      units.push(unit);
    }
    next = index;
  };
  for (const { start, end: stop, newStart, newEnd } of hunks) {
    // New words go after struck ones, so an insertion takes in all that is struck around it.
    const [from, to] =
      start < stop ? [live[start] ?? 0, (live[stop - 1] ?? 0) + 1] : [(live[start - 1] ?? -1) + 1, live[start] ?? end];
    keepUntil(from);
    const typed = { text: wanted.text.slice(newStart, newEnd), emphasis: wanted.emphasis.slice(newStart, newEnd) };
    units.push(...replace(source, { from, to, isInsertion: start === stop }, typed, touched));
    [next, wantedAt] = [to, newEnd];
  }
  keepUntil(end);
  units.push(endMark(source[end] as Unit, joinsNext, touched));
  return { units: withOwnParagraphs(units, touched), touched };
}

function replace(
  source: Unit[],
  site: { from: number; to: number; isInsertion: boolean },
  typed: StyledText,
  touched: Set<Change>,
): Unit[] {
  const old = source.slice(site.from, site.to);
  const beside = site.isInsertion ? [source[site.from - 1]?.addedBy, source[site.to]?.addedBy] : [];
  const authors = [...old.map(({ addedBy, removedBy }) => addedBy ?? removedBy), ...beside];
  const [firstLine = ''] = typed.text.split(PARAGRAPH);
  const proposal = firstLine === '' ? undefined : authors.find(isRewordable);
  for (const author of [proposal, ...old.map(({ addedBy }) => addedBy)])
    if (author && author !== REVIEWER) touched.add(author);

  const kept = old.filter(({ addedBy }) => !addedBy);
  for (const unit of kept) unit.removedBy ??= proposal && isInScope(proposal, unit) ? proposal : REVIEWER;
  const after = source[site.to] as Unit;
  const added = typed.text.split('').map((text, index): Unit => {
    const addedBy = (index < firstLine.length && proposal) || REVIEWER;
    const block =
      addedBy === REVIEWER ? after.block : (source.find((unit) => isAbout(addedBy, unit))?.block ?? after.block);
    return { text, block, offset: after.offset, emphasis: undefined, wanted: typed.emphasis[index], addedBy };
  });
  return [...kept, ...added];
}

/** Whether a saved unit lies in the text that the change's `new_text` stands for. */
export function isInScope(change: Change, unit: Unit): boolean {
  const { start = 0, end = Number.POSITIVE_INFINITY } = change.plan?.step ?? {};
  return isAbout(change, unit) && unit.text !== PARAGRAPH && start <= unit.offset && unit.offset < end;
}

/** Whether the change edits the unit's paragraph. */
export function isAbout({ plan }: Change, { block }: Unit): boolean {
  return plan?.operations.some((operation) => 'block' in operation && operation.block === block.id) ?? false;
}

function endMark(mark: Unit, joinsNext: boolean, touched: Set<Change>): Unit {
  if (joinsNext) return { ...mark, removedBy: mark.removedBy ?? REVIEWER };
  if (mark.removedBy && mark.removedBy !== REVIEWER) touched.add(mark.removedBy);
  return { ...mark, removedBy: undefined };
}

/** A rewording cannot hold a paragraph mark, so the proposed words that follow one of hers become hers. */
function withOwnParagraphs(units: Unit[], touched: Set<Change>): Unit[] {
  let followsHerMark = false;
  return units.map((unit) => {
    if (!unit.addedBy) followsHerMark = false;
    else if (unit.addedBy === REVIEWER) followsHerMark ||= unit.text === PARAGRAPH;
    else if (followsHerMark && isRewordable(unit.addedBy)) {
      touched.add(unit.addedBy);
      return { ...unit, addedBy: REVIEWER };
    }
    return unit;
  });
}

/** The whole words that differ, as offsets. No hunk spans an object that stays. */
function wordHunks(old: string, wanted: string): Hunk[] {
  const [before, after] = [tokenize(old), tokenize(wanted)];
  const [oldWords, newWords] = [before.map(({ text }) => text), after.map(({ text }) => text)];
  // Left to itself, a diff may match a repeated word far from where she typed.
  const [head, tail] = commonEdges(oldWords, newWords);
  const middleOf = (words: string[]): string[] => words.slice(head, words.length - tail);
  return diffTokens(middleOf(oldWords), middleOf(newWords)).map(({ start, end, newStart, newEnd }) => ({
    start: before[head + start]?.start ?? old.length,
    end: before[head + end]?.start ?? old.length,
    newStart: after[head + newStart]?.start ?? wanted.length,
    newEnd: after[head + newEnd]?.start ?? wanted.length,
  }));
}

/** How many items two lists share at their start, and how many more at their end. */
export function commonEdges(a: readonly string[], b: readonly string[]): [number, number] {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a[head] === b[head]) head++;
  while (tail < shortest - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [head, tail];
}

/** Leaves out the letters that stay: beside a proposal, and up to a paragraph mark within a word. */
function narrowed(hunk: Hunk, old: string, wanted: string, isBesideProposal: boolean): Hunk {
  const sides = [
    Array.from(old.slice(hunk.start, hunk.end)),
    Array.from(wanted.slice(hunk.newStart, hunk.newEnd)),
  ] as const;
  const [head, tail] = commonEdges(...sides);
  const onlyParts = head > 0 && tail > 0 && head + tail === sides[0].length && sides[1].includes(PARAGRAPH);
  const stopsAt = (index: number): boolean =>
    isBesideProposal || onlyParts || sides.some((letters) => [PARAGRAPH, OBJECT].includes(letters.at(index) ?? ''));
  const before = stopsAt(head) ? sides[0].slice(0, head).join('').length : 0;
  const after = stopsAt(-1 - tail) ? sides[0].slice(sides[0].length - tail).join('').length : 0;
  return {
    start: hunk.start + before,
    end: hunk.end - after,
    newStart: hunk.newStart + before,
    newEnd: hunk.newEnd - after,
  };
}
