import { escapePattern } from '../../xml/escape';
import { isCommentMarker } from '../../../model/document/comments';
import type { AddComment, Authored, DeleteComment, EditComment } from '../../../model/operations';
import type { ReadFile } from '../read';
import type { DocumentDraft } from './document-draft';
import type { Entry } from './line-draft';
import { fieldMarkup, linesMarkup, memoParameters, nodesLike, withPrefix } from './markup';
import type { ParagraphEdit } from './paragraph-edit';

const EMPTY_GROUP = /<((?:\w+:)?memogroup)>\s*<\/\1>/g;

export function newMemo(draft: DocumentDraft, text: string, author: string): { begin: string; end: string } {
  const { additions } = draft;
  const number = additions.nextMemoNumber();
  const parameters = memoParameters(number, author, additions.options.date);
  const memo = { zOrder: number, paragraphs: memoParagraphs(draft, text) };
  return fieldMarkup({ id: additions.nextObjectId(), type: 'MEMO', parameters, memo });
}

function memoParagraphs({ saved, file }: DocumentDraft, text: string): string {
  return linesMarkup(saved.formattingOfStyle(file.reading.header.styleNamed('메모', 'Memo')), text);
}

/** All the new memos of a paragraph are written together, since fields must nest. */
export function writeMemos({ draft, line }: ParagraphEdit, comments: readonly Authored<AddComment>[]): void {
  const memos = comments.map((comment) => ({ ...comment, ...newMemo(draft, comment.text, comment.author) }));
  const outermostFirst = memos.sort((a, b) => a.from - b.from || b.to - a.to);
  for (const { from, begin } of outermostFirst) {
    line.insert(from, 'memoStart', [line.newElement('marker', begin, line.runNear(from))]);
  }
  for (const { to, end } of outermostFirst.reverse()) {
    line.insert(to, 'memoEnd', [line.newElement('marker', end, line.runNear(to - 1))]);
  }
}

export function writeMemoText(edit: ParagraphEdit, { comment, text }: EditComment): void {
  const field = markersOf(edit, comment).find(({ node }) => node?.name === 'fieldBegin')?.node;
  if (!field) return;
  if (!field.child('subList')) field.append(...nodesLike(field, '<hp:subList/>'));
  field.child('subList')?.setChildren(nodesLike(field, memoParagraphs(edit.draft, text)));
}

export function writeMemoRemoval(edit: ParagraphEdit, { comment }: DeleteComment): void {
  edit.remove(markersOf(edit, comment));
}

function markersOf({ line }: ParagraphEdit, comment: string): Entry[] {
  return line.entries.filter(({ inline }) => inline && isCommentMarker(inline) && inline.content === comment);
}

/** Finds the copy of a memo that some programs keep in an `hp:memogroup`. Its first group is the prefix. */
export function groupedMemo({ reading }: ReadFile, comment: string): RegExp | undefined {
  const id = [...reading.memos].find(([, memo]) => memo.id === comment)?.[0];
  if (id === undefined) return undefined;
  return new RegExp(
    `<(\\w+:|)memo\\s(?:[^>]*\\s)?id=["']${escapePattern(id)}["'][^>]*(?:/>|(?<!/)>[^]*?</\\1memo>)`,
    'g',
  );
}

/** A section whose grouped copy of the memo has the new words, or without any is gone. */
export function withGroupedMemo(draft: DocumentDraft, section: string, comment: string, text?: string): string {
  const pattern = groupedMemo(draft.file, comment);
  if (!pattern) return section;
  if (text === undefined) return section.replace(pattern, '').replace(EMPTY_GROUP, '');
  return section.replace(pattern, (memo, prefix: string) =>
    memo.replace(new RegExp(`<${prefix}p[\\s>][^]*</${prefix}p>`), () =>
      withPrefix(prefix, memoParagraphs(draft, text)),
    ),
  );
}
