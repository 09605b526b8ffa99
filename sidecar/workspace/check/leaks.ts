import { quoted } from '../../formats/clean/traces';
import type { Trace } from '../../formats/clean/types';
import type { OpenedFile } from '../../formats/format';
import type { Document } from '../../model/document';
import { listComments } from '../../model/document/comments';
import { type Sighting, sightingsOf } from '../../model/document/hidden';
import { inlineText } from '../../model/document/text';
import type { Edit } from '../../model/edits';
import { listRevisions } from '../../model/revisions/list';

export interface Leak extends Trace {
  element_id?: string;
  /** Whose comment or tracked changes they are. */
  author?: string;
  edit?: Edit;
}

export type LeakFinding = Pick<Leak, 'kind' | 'element_id' | 'message' | 'edit'>;

/** What a recipient of the file could learn, beside what its pages show. */
export function leaksOf(file: OpenedFile): Leak[] {
  const { document, format } = file;
  const leaks = [
    ...(format.capabilities.comments === 'native' ? commentLeaks(document) : []),
    ...revisionLeaks(document),
    ...sightingsOf(document).flatMap(hiddenLeaks),
    ...(file.cleaner?.traces() ?? []),
  ];
  const canTake = ({ op }: Edit): boolean => !document.protection && format.capabilities.edits.includes(op);
  return leaks.map((leak: Leak) => (leak.edit && !canTake(leak.edit) ? { ...leak, edit: undefined } : leak));
}

/** The same, as `check_document` gives it. */
export function leakFindings(file: OpenedFile): LeakFinding[] {
  return leaksOf(file).map(({ kind, element_id, message, edit }) => ({ kind, element_id, message, edit }));
}

function commentLeaks(document: Document): Leak[] {
  return listComments(document).flatMap((thread) =>
    [thread, ...thread.replies].map(
      ({ id, author, text }): Leak => ({
        kind: 'comment',
        element_id: thread.anchor,
        author,
        message: `A comment by “${quoted(author)}” says “${quoted(text)}”.`,
        words: [author, ...text.split('\n')],
        edit: { op: 'delete_comment', element_id: id },
      }),
    ),
  );
}

/** One for each author, since a negotiated contract has hundreds. */
function revisionLeaks(document: Document): Leak[] {
  const revisions = listRevisions(document);
  return [...new Set(revisions.map(({ author }) => author))].map((author) => {
    const own = revisions.filter((revision) => revision.author === author);
    return {
      kind: 'revision',
      element_id: own[0]?.block,
      author,
      message:
        own.length === 1
          ? `There is a tracked change by “${quoted(author)}”.`
          : `There are ${own.length} tracked changes by “${quoted(author)}”.`,
      words: [author, ...own.flatMap(({ oldText }) => oldText.split(/[\n\t\ufffc]/))],
      edit: { op: 'accept_revision', all: true, by: author },
    };
  });
}

/** One for each unbroken stretch. */
function hiddenLeaks({ place: { node }, hidden }: Sighting): Leak[] {
  if (hidden.length === 0) return [];
  const isHidden = new Set(hidden);
  const stretches: { start: number; text: string; isLive: boolean }[] = [];
  let offset = 0;
  let open: (typeof stretches)[number] | undefined;
  for (const inline of node.inlines.filter(({ type }) => type !== 'marker')) {
    const text = inlineText(inline);
    if (!isHidden.has(inline)) open = undefined;
    else {
      if (!open) stretches.push((open = { start: offset, text: '', isLive: true }));
      open.text += text;
      open.isLive &&= !inline.deleted && inline.type === 'text';
    }
    if (!inline.deleted) offset += text.length;
  }
  return stretches
    .filter(({ text }) => text.trim() !== '')
    .map(({ start, text, isLive }) => {
      const words = text.replaceAll('\ufffc', '');
      const edit: Edit = { op: 'replace_text', element_id: node.id, start, end: start + text.length, new_text: '' };
      return {
        kind: 'hidden_text',
        element_id: node.id,
        message: words.trim()
          ? `Hidden text says “${quoted(words)}”.`
          : 'A picture, a note or another object is hidden.',
        words: words.split(/[\n\t]/),
        edit: isLive && !node.locked ? edit : undefined,
      };
    });
}
