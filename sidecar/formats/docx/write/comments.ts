import { cached } from '../../../model/cached';
import { findThread, isCommentMarker, withReplies } from '../../../model/document/comments';
import { placesOf } from '../../../model/document/places';
import { layoutOf } from '../../../model/document/text';
import type { AddComment, Authored, EditComment, ReplyComment } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { tagPattern } from '../../xml/patterns';
import { atomsOf } from '../atoms';
import { keyOf } from '../read/comments';
import { CommentLists } from './comment-lists';
import { newRuns, type RunModel } from './new-text';
import type { ParagraphWork } from './paragraph';
import { inheritedProperties, unlessEmpty } from './properties';
import { removeAnchor } from './removal';
import type { Session } from './session';

const MARKERS = ['commentRangeStart', 'commentRangeEnd', 'commentReference'];
const MARKER_WITH_ID = new RegExp(String.raw`${tagPattern(MARKERS.join('|'))}[\s:]id\s*=\s*["']([^"']*)`, 'g');

/** What makes the markers of each end of a comment's range. */
type Markers = Record<'start' | 'end', (near: XmlNode) => XmlNode[]>;

/** The position just after one of a thread's markers. */
interface ThreadMarker {
  block: string;
  at: number;
  edge: string;
}

/** Writes comments into their parts, and the markers that anchor them into the stories. */
export class CommentWriter {
  private readonly lists: CommentLists;
  private readonly removed = new Set<string>();
  private threads: Map<string, ThreadMarker[]> | undefined;

  constructor(private readonly session: Session) {
    this.lists = new CommentLists(session);
  }

  add(text: string, { author }: Authored, parentKey?: string): Markers {
    const { session } = this;
    const root = session.definitions.root('comments');
    const markup = session.markup(root);
    const id = session.ids.annotation();
    const style = session.file.styles.idOf('annotation text');
    const properties =
      style === undefined ? undefined : markup.element('pPr', {}, markup.element('pStyle', { val: style }));
    const attributes = { id, author, date: session.date, initials: initialsOf(author) };
    const comment = markup.element('comment', attributes, ...this.paragraphs(root, text, properties, {}));
    root.append(comment);
    if (parentKey !== undefined || session.definitions.existing('commentsExtended'))
      this.lists.entryOf(comment, parentKey);
    return {
      start: (near) => [session.markup(near).element('commentRangeStart', { id })],
      end: (near) => [
        session.markup(near).element('commentRangeEnd', { id }),
        this.markRun(near, 'commentReference', id),
      ],
    };
  }

  addTo(work: ParagraphWork, operation: Authored<AddComment>): void {
    const markers = this.add(operation.text, operation);
    work.insert(operation.from, 'commentStart', markers.start);
    work.insert(operation.to, 'commentEnd', markers.end);
  }

  /** A reply has a range of its own beside its thread's. */
  reply(operation: Authored<ReplyComment>, workOn: (block: string) => ParagraphWork): void {
    const parent = this.lists.comment(operation.comment);
    this.lists.entryOf(parent);
    const own = this.add(operation.text, operation, keyOf(parent));
    this.threads ??= threadMarkers(this.session);
    const markers = this.threads.get(operation.comment) ?? [];
    const end = present(markers.findLast(({ edge }) => edge === 'point') ?? markers.at(-1), 'anchor');
    const start = markers.slice(0, markers.indexOf(end)).findLast(({ edge }) => edge === 'start') ?? end;
    workOn(start.block).insert(start.at, 'commentStart', own.start);
    workOn(end.block).insert(end.at, 'commentEnd', own.end);
  }

  resolve(id: string): void {
    const entry = this.lists.entryOf(this.lists.comment(id));
    entry.setAttribute(`${entry.prefix}done`, 1);
  }

  /** The new words look like the first of the old, and the last paragraph keeps the key that the side parts go by. */
  reword({ comment: id, text }: EditComment): void {
    const comment = this.lists.comment(id);
    const old = comment.descendants('p');
    const firstRun = old
      .flatMap(atomsOf)
      .find((atom) => atom.text.trim() !== '' && atom.run?.parent?.name === 'p')?.run;
    const paragraphs = this.paragraphs(comment, text, old[0]?.child('pPr'), { properties: firstRun?.child('rPr') });
    const last = present(paragraphs.pop(), 'paragraph');
    comment.setChildren([...paragraphs, old.at(-1)?.emptyCopy().setChildren(last.takeChildren()) ?? last]);
  }

  remove(id: string): void {
    for (const each of withReplies(this.session.file.document, id)) {
      this.lists.remove(this.lists.comment(each));
      this.removed.add(each.slice(1));
    }
  }

  /** Those of the removed comments, wherever they stand now. Some stand between paragraphs, where the model has none. */
  removeMarkers(): void {
    if (this.removed.size === 0) return;
    const { session } = this;
    for (const part of session.file.parts.keys()) {
      for (const { 1: id = '', index } of session.file.source.archive.text(part).matchAll(MARKER_WITH_ID)) {
        if (this.removed.has(id)) session.element({ part, start: index });
      }
    }
    for (const marker of session.editedElements(...MARKERS)) {
      if (this.removed.has(marker.attribute('id') ?? '')) removeAnchor(marker);
    }
  }

  private paragraphs(near: XmlNode, text: string, properties: XmlNode | undefined, model: RunModel): XmlNode[] {
    const markup = this.session.markup(near);
    return text.split('\n').map((line, index) => {
      const mark = index === 0 ? this.markRun(near, 'annotationRef') : undefined;
      const runs = newRuns(this.session, near, [{ text: line }], model);
      return markup.element('p', {}, unlessEmpty(inheritedProperties(markup, 'pPr', properties)), mark, ...runs);
    });
  }

  private markRun(near: XmlNode, name: string, id?: number): XmlNode {
    const markup = this.session.markup(near);
    const style = this.session.file.styles.idOf('annotation reference');
    const properties =
      style === undefined ? undefined : markup.element('rPr', {}, markup.element('rStyle', { val: style }));
    return markup.element('r', {}, properties, markup.element(name, { id }));
  }
}

function initialsOf(author: string): string {
  const letters = author.split(/\s+/).map((word) => /^\p{L}/u.exec(word)?.[0] ?? '');
  return letters
    .join('')
    .slice(0, 8)
    .replace(/\p{Cs}/gu, '');
}

/** By the id of each thread's first comment, in reading order. */
function threadMarkers({ file: { document } }: Session): Map<string, ThreadMarker[]> {
  const threads = new Map<string, ThreadMarker[]>();
  for (const { node } of placesOf(document).paragraphs) {
    if (!node.inlines.some(isCommentMarker)) continue;
    for (const { inline, position } of layoutOf(node).slots) {
      if (!isCommentMarker(inline)) continue;
      const id = findThread(document, inline.content)?.id ?? '';
      cached(threads, id, () => []).push({ block: node.id, at: position + 1, edge: inline.edge });
    }
  }
  return threads;
}
