import type { Block } from '../../model/document';
import { blockOf, placesOf } from '../../model/document/places';
import type { SaveMode } from '../../model/edits';
import {
  type CopyBlock,
  effectsOf,
  type FormatBlock,
  type MoveBlock,
  type Operation,
  type Piece,
  type ResolveRevisions,
} from '../../model/operations';
import { sitesOf } from '../../model/operations/resolve-revisions';
import type { Allowance } from '../format';
import { escapePattern } from '../xml/escape';
import { allInlinesIn } from './inlines';
import { LINE_CACHE } from './manifest';
import { PREVIEW_IMAGE, PREVIEW_TEXT } from './package';
import { THUMBNAIL_ENTRY } from './preview';
import type { ReadFile } from './read';
import type { ListName } from './read/header';
import { groupedMemo } from './write/memos';
import { NOTE_NUMBERS } from './write/notes';

/** The element of each list of the header that a save may add to. */
const ENTRIES = {
  fontfaces: 'font',
  borderFills: 'borderFill',
  charProperties: 'charPr',
  bullets: 'bullet',
  paraProperties: 'paraPr',
  trackChanges: 'trackChange',
  trackChangeAuthors: 'trackChangeAuthor',
} satisfies Partial<Record<ListName, string>>;

const PICTURE_ITEM = /<(?:\w+:)?item id="(image\d+)" href="BinData\/\1\.(?:png|jpg)"[^<>]*\/>/g;
const GROUP_TAGS = /<\/?(?:\w+:)?memogroup>/g;

/** Every save rewrites the preview's text and drops the thumbnail. */
export function forPreviews({ reading: { files } }: ReadFile): Allowance[] {
  const thumbnails = files.archive.names().filter((name) => PREVIEW_IMAGE.test(name));
  return [
    ...[files.archive.find(PREVIEW_TEXT) ?? []].flat().map((part): Allowance => ({ part, change: 'rewrite' })),
    ...thumbnails.map((part): Allowance => ({ part, change: 'remove' })),
    ...files.lists.map((part): Allowance => ({ part, change: 'same', ignoring: THUMBNAIL_ENTRY })),
  ];
}

/** New entries in these lists of the header. The lists' counts go up, and an empty or missing one opens. */
export function forEntries({ reading }: ReadFile, ...lists: (keyof typeof ENTRIES)[]): Allowance[] {
  return lists.map((list) => ({ part: reading.files.header, change: 'grow', ...PATTERNS[list] }));
}

const PATTERNS = Object.fromEntries(
  Object.entries(ENTRIES).map(([list, entry]) => {
    const tags =
      list === 'fontfaces' ? / fontCnt="\d+"/g : new RegExp(`</?(?:\\w+:)?${list}(?: itemCnt="\\d+")?/?>`, 'g');
    const adding = new RegExp(`<((?:\\w+:)?${entry})\\s[^<>]*(?:/>|(?<!/)>[^]*?</\\1>)`, 'g');
    return [list, { ignoring: tags, adding }];
  }),
);

export function forMarks(file: ReadFile, mode: SaveMode): Allowance[] {
  return mode === 'tracked' ? forEntries(file, 'trackChanges', 'trackChangeAuthors') : [];
}

export function forTextFormat(file: ReadFile, format: Piece['format']): Allowance[] {
  return forEntries(file, 'charProperties', ...(format?.font ? (['fontfaces'] as const) : []));
}

export function forPieces(file: ReadFile, pieces: readonly Piece[]): Allowance[] {
  return pieces.flatMap(({ format, link, picture }) => [
    ...((format ?? link) ? forTextFormat(file, format) : []),
    ...(picture ? forPicture(file) : []),
  ]);
}

/** A new part in `BinData/`, and its line in the list of parts. */
function forPicture({ reading: { files } }: ReadFile): Allowance[] {
  const taken = files.archive.names().map(escapePattern).join('|');
  const lists = files.lists.filter((part) => part.endsWith('.hpf'));
  return [
    { part: new RegExp(`^(?!(?:${taken})$)BinData/image\\d+\\.(?:png|jpg)$`), change: 'grow' },
    ...lists.map((part): Allowance => ({ part, change: 'grow', adding: PICTURE_ITEM })),
  ];
}

export function forBlockFormat(file: ReadFile, operation: FormatBlock): Allowance[] {
  const { block, format } = operation;
  if (placesOf(file.document).get(block)?.node.type === 'paragraph') return forEntries(file, 'paraProperties');
  const rewraps = 'width_pt' in format || 'padding_pt' in format;
  return [...forEntries(file, 'borderFills'), ...(rewraps ? forRewrappedCells(file, operation) : [])];
}

/** A cell that gets another width loses the line caches of its paragraphs. */
export function forRewrappedCells({ document }: ReadFile, { block }: { block: string }): Allowance[] {
  const node = placesOf(document).get(block)?.node;
  const part = node?.type === 'image' ? undefined : node?.source?.part;
  return part === undefined ? [] : [{ part, change: 'same', ignoring: LINE_CACHE }];
}

/** When a note comes, goes or moves, the others get new numbers. */
export function forNoteNumbers({ reading }: ReadFile): Allowance[] {
  return reading.files.sections.map((part) => ({ part, change: 'same', ignoring: NOTE_NUMBERS }));
}

export function forRemovedNotes(file: ReadFile, operation: Operation): Allowance[] {
  return forNotesIn(file, effectsOf(file.document, operation).removes ?? []);
}

export function forRelocatedNotes(file: ReadFile, { source }: CopyBlock | MoveBlock): Allowance[] {
  return forNotesIn(file, [blockOf(file.document, source)]);
}

export function forDecidedNotes(file: ReadFile, operation: ResolveRevisions): Allowance[] {
  return forNotesIn(
    file,
    sitesOf(file.document, operation).map(({ block }) => blockOf(file.document, block)),
  );
}

/** The blocks hold a note, or are those of one. */
export function forNotesIn(file: ReadFile, blocks: readonly Block[]): Allowance[] {
  const isNote = (kind: string | undefined): boolean => kind === 'footnote' || kind === 'endnote';
  const holdsNote = allInlinesIn(blocks).some((inline) => inline.type === 'object' && isNote(inline.kind));
  const isOfNote = blocks.some(({ id }) => isNote(placesOf(file.document).get(id)?.story.kind));
  return holdsNote || isOfNote ? forNoteNumbers(file) : [];
}

/** The copy of a memo that some programs keep at the end of the section. */
export function forGroupedMemo(file: ReadFile, { comment }: { comment: string }): Allowance[] {
  const { archive, sections } = file.reading.files;
  const memo = groupedMemo(file, comment);
  const parts = memo ? sections.filter((part) => archive.text(part).search(memo) >= 0) : [];
  return parts.flatMap((part) => [memo, GROUP_TAGS].map((ignoring): Allowance => ({ part, change: 'same', ignoring })));
}
