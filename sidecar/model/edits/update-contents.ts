import {
  type Contents,
  type ContentsEntry,
  contentsOf,
  type ListedHeading,
  ownEntries,
  readsAs,
  titleOf,
} from '../check/contents';
import type { Document } from '../document';
import { enclosuresOf } from '../document/enclosures';
import { layoutOf } from '../document/text';
import type { InsertParagraph, Piece, Side, Subject } from '../operations';
import { gapAt } from '../plan/blocks';
import { planDeleteBlock } from '../plan/deletion';
import { type DraftPlan, invalid, notEditable, placeOf } from '../plan/draft';
import { bookmarkOn } from '../plan/links';
import { planText } from '../plan/text';
import { present } from '../refusal';
import { diffTokens } from '../wording/word-diff';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const updateContents: EditDefinition = {
  help: 'a paragraph of a table of contents',
  takes: [],
  operations: ['mark_stale', 'add_bookmark'],
  pin: (edit, { document }) => [{ element_id: contentsAt(document, edit.element_id ?? '').block }],
  plan: planUpdate,
};

function contentsAt(document: Document, id: string): Contents {
  placeOf(document, id);
  const contents = contentsOf(document).find(
    ({ block, entries }) => block === id || entries.some(({ paragraph }) => paragraph.id === id),
  );
  if (contents?.entries.length) return contents;
  throw invalid(`${id} is not in a table of contents.`, 'check_document names the one that is out of date.');
}

/** Entries in the right order stay, and get their heading's words. The others go, and new ones come. */
function planUpdate(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const contents = contentsAt(document, step.element_id);
  const { block, at, headings } = contents;
  const entries = ownEntries(document, contents);
  if (entries.length === 0 || headings.length === 0) throw notEditable('The table of contents does not list headings.');
  const kept = keptEntries(entries, headings);
  const parts: Part[] = [];
  const [first, last] = [present(entries[0], 'entry'), present(entries.at(-1), 'entry')];
  let previous = first;
  for (const heading of headings) {
    const entry = entries.find((each) => kept.has(each) && each.heading === heading);
    if (entry && !readsAs(entry, heading)) parts.push(retitled(subject, entry, heading));
    // Beside an entry that holds an end of the field, only the inner side is in the field.
    if (!entry)
      parts.push(
        newEntry(subject, entries, heading, previous, previous === last && endsField(last) ? 'before' : 'after'),
      );
    previous = entry ?? previous;
  }
  const deletions = entries
    .filter((entry) => !kept.has(entry))
    .map(({ paragraph }) => planDeleteBlock(subject, { ...step, element_id: paragraph.id }));
  const all = [...parts, ...deletions];
  const lines = (titles: readonly string[]): string => titles.map((title) => title.replaceAll('\t', ' ')).join('\n');
  return {
    operations: [...all.flatMap(({ operations }) => operations), { type: 'mark_stale', block, at }],
    block,
    footprint: [{ key: `contents ${block}`, hold: 'own' }, ...all.flatMap(({ footprint }) => footprint)],
    before: lines(entries.map(({ title }) => title)),
    after: lines(headings.map((heading) => titleOf(heading))),
    warnings: [
      'The page numbers are not worked out here. The word processor is asked to refresh them when it next opens the file.',
    ],
  };
}

type Part = Pick<DraftPlan, 'operations' | 'footprint'>;

/** The outer entries hold the ends of the field, so they are written anew where another is to come outside them. */
function keptEntries(entries: readonly ContentsEntry[], headings: readonly ListedHeading[]): Set<ContentsEntry> {
  const listed = entries.map(({ heading, paragraph }) => heading?.place.node.id ?? paragraph.id);
  const hunks = diffTokens(
    listed,
    headings.map(({ place }) => place.node.id),
    () => false,
  );
  const kept = new Set(entries.filter((_, index) => !hunks.some(({ start, end }) => start <= index && index < end)));
  const [first, last] = [entries[0], entries.at(-1)];
  if (first && first.heading !== headings[0]) kept.delete(first);
  if (last && endsField(last) && last.heading !== headings.at(-1)) kept.delete(last);
  return kept;
}

function endsField({ paragraph }: ContentsEntry): boolean {
  return enclosuresOf(paragraph).some(({ start }) => start < 0);
}

function retitled(subject: Subject, { paragraph, end, title }: ContentsEntry, heading: ListedHeading): Part {
  const between = title.includes('\t') || !/^\S+ /.test(title) ? '\t' : ' ';
  return planText(subject, {
    op: 'set_text',
    element_id: paragraph.id,
    start: 0,
    end,
    new_text: titleOf(heading, between),
    basis: '',
  });
}

/** It looks like the nearest entry of its level, and begins with the page number of the entry before it. */
function newEntry(
  subject: Subject,
  entries: readonly ContentsEntry[],
  heading: ListedHeading,
  beside: ContentsEntry,
  side: Side,
): Part {
  const { document } = subject;
  const peers = entries.filter((entry) => entry.heading?.level === heading.level);
  const model = peers.find((entry) => Boolean(entry.heading?.label) === Boolean(heading.label)) ?? peers[0] ?? beside;
  const style =
    peers.length > 0
      ? undefined
      : document.paragraphStyles?.find(({ name }) => name.toLowerCase() === `toc ${heading.level}`);
  const { bookmark, operations, footprint } = bookmarkOn(document, heading.place, '_Toc');
  const layout = layoutOf(model.paragraph);
  const likeAt = (offset: number): NonNullable<Piece['like']> => {
    const position = layout.positionOf(offset);
    return {
      block: model.paragraph.id,
      at: position,
      style: layout.slotAt(position)?.inline.style ?? model.paragraph.emptyStyle,
    };
  };
  const link = model.isLink ? `#${bookmark}` : undefined;
  const title: Piece = {
    text: titleOf(heading, model.heading?.label && !model.title.includes('\t') ? ' ' : '\t'),
    link,
  };
  const page: Piece[] =
    model.page === undefined
      ? []
      : [
          { text: '\t', link, like: likeAt(model.end) },
          { text: beside.page ?? model.page, reference: { bookmark, shows: 'page' }, like: likeAt(model.end + 1) },
        ];
  const { block, at } = likeAt(Math.max(0, model.end - 1));
  const gap = gapAt(document, placeOf(document, beside.paragraph.id), side);
  const paragraph: InsertParagraph = {
    type: 'insert_paragraph',
    block: gap.place.node.id,
    side: gap.side,
    kind: 'paragraph',
    level: 1,
    like: { block, at },
    pieces: [title, ...page],
    format: style && { style: style.id },
  };
  return { operations: [paragraph, ...operations], footprint: [...gap.footprint, ...footprint] };
}
