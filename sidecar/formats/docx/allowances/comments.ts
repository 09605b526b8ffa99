import { cached } from '../../../model/cached';
import { findThread, withReplies } from '../../../model/document/comments';
import type { Allowance } from '../../format';
import { ignoringIn } from '../../opc/allowances';
import type { XmlNode } from '../../xml/node';
import { elementPattern } from '../../xml/patterns';
import { parseXml } from '../../xml/scanner';
import type { WordFile } from '../read';
import { keyOf } from '../read/comments';
import { declaration, growing, growingOrNew } from './parts';

const savedLists = new WeakMap<WordFile, Map<string, XmlNode[]>>();

function partOfKind({ source, main }: WordFile, kind: string): string | undefined {
  return source.related(main, kind)[0];
}

function entriesOf(file: WordFile, kind: string): XmlNode[] {
  const part = partOfKind(file, kind);
  const lists = cached(savedLists, file, () => new Map<string, XmlNode[]>());
  return cached(lists, kind, () => (part ? parseXml(file.source.archive.text(part), part).elements() : []));
}

/** The entries of a side part in which an attribute has one of these values, in either case. */
function entriesWith(
  file: WordFile,
  kind: string,
  attribute: string,
  values: readonly (string | undefined)[],
): XmlNode[] {
  const wanted = new Set(values.flatMap((value) => value?.toUpperCase() ?? []));
  return entriesOf(file, kind).filter((entry) => wanted.has(entry.attribute(attribute)?.toUpperCase() ?? '?'));
}

function ignoringEntries(
  file: WordFile,
  kind: string,
  attribute: string,
  values: readonly (string | undefined)[],
): Allowance[] {
  const patterns = entriesWith(file, kind, attribute, values).map((entry) =>
    elementPattern(entry.name, { [attribute]: entry.attribute(attribute) ?? '' }),
  );
  return ignoringIn(partOfKind(file, kind), ...patterns);
}

function numbersOf(comments: readonly string[]): string[] {
  return comments.map((id) => id.slice(1));
}

function keysOf(file: WordFile, comments: readonly string[]): (string | undefined)[] {
  return entriesWith(file, 'comments', 'id', numbersOf(comments)).map(keyOf);
}

/** A comment may be listed in the side parts, which takes a key in the namespace of Word 2010. */
function listing(file: WordFile): Allowance[] {
  return [
    ...ignoringIn(partOfKind(file, 'comments'), ...declaration('w14')),
    ...growing(file, 'commentsExtended', elementPattern('commentEx')),
    ...growing(file, 'commentsIds', elementPattern('commentId')),
    ...growing(file, 'commentsExtensible', elementPattern('commentExtensible')),
  ];
}

export function newComment(file: WordFile): Allowance[] {
  return [...growingOrNew(file, 'comments', elementPattern('comment')), ...listing(file)];
}

/** The model says what the comment must read afterwards. */
export function rewording(file: WordFile, comment: string): Allowance[] {
  return ignoringEntries(file, 'comments', 'id', numbersOf([comment]));
}

/** A thread's first comment may get a key, and an entry that says whether it is resolved. */
export function threadState(file: WordFile, comment: string): Allowance[] {
  const keys = keysOf(file, [comment]);
  return [
    ...listing(file),
    ...growingOrNew(file, 'commentsExtended', elementPattern('commentEx')),
    ...ignoringEntries(file, 'commentsExtended', 'paraId', keys),
    ...(keys.includes(undefined) ? rewording(file, comment) : []),
  ];
}

export function removingComment(file: WordFile, comment: string): Allowance[] {
  const going = withReplies(file.document, comment);
  const keys = keysOf(file, going);
  const durableIds = entriesWith(file, 'commentsIds', 'paraId', keys).map((entry) => entry.attribute('durableId'));
  const markers = numbersOf(going).map((id) => elementPattern('commentRangeStart|commentRangeEnd', { id }));
  // In a file that chains each reply to the one before, a later reply needs another parent.
  const replies = findThread(file.document, comment)?.replies.map(({ id }) => id) ?? [];
  return [
    ...ignoringEntries(file, 'comments', 'id', numbersOf(going)),
    ...ignoringEntries(file, 'commentsExtended', 'paraId', [...keys, ...keysOf(file, replies)]),
    ...ignoringEntries(file, 'commentsIds', 'paraId', keys),
    ...ignoringEntries(file, 'commentsExtensible', 'durableId', durableIds),
    ...[...file.parts.keys()].flatMap((part) => ignoringIn(part, ...markers)),
  ];
}
