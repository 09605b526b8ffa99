import { randomInt } from 'node:crypto';
import { findThread } from '../../../model/document/comments';
import type { Authored, ReplyComment } from '../../../model/operations';
import { placesOf } from '../../../model/document/places';
import { present } from '../../../model/refusal';
import { layoutOf } from '../../../model/document/text';
import type { XmlNode } from '../../xml/node';
import { parseMarkup } from '../../xml/scanner';
import { keyOf } from '../read/comments';
import type { Definitions } from './definitions';
import type { Session } from './session';

const WORD_2010 = 'http://schemas.microsoft.com/office/word/2010/wordml';
const COMPATIBILITY = 'http://schemas.openxmlformats.org/markup-compatibility/2006';
const EXTENDED = {
  xml: '<w15:commentsEx xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml"/>',
  relationshipType: 'http://schemas.microsoft.com/office/2011/relationships/commentsExtended',
};
/** Word drops a comment whose `paraId` or `durableId` is not below this. */
const KEY_CEILING = 0x7fffffff;

/** One end of a comment's range in a paragraph. */
export interface CommentAnchor {
  block: string;
  at: number;
  edge: 'start' | 'end';
  make(near: XmlNode): XmlNode[];
}

/** Writes comments into their parts, and makes the markers that anchor them in a story. */
export class CommentWriter {
  private readonly indexes = new Map<XmlNode, Map<string, XmlNode>>();
  private usedKeys: Set<string> | undefined;
  private threads: Map<string, ThreadMarker[]> | undefined;

  constructor(
    private readonly session: Session,
    private readonly definitions: Definitions,
  ) {}

  /** Returns what makes the markers of each end. */
  add(text: string, { author }: Authored, parentKey?: string): Record<CommentAnchor['edge'], CommentAnchor['make']> {
    const root = this.definitions.root('comments');
    const markup = this.session.markup(root);
    const id = this.session.nextId();
    const textStyle = this.session.file.styles.idOf('annotation text');
    const paragraphs = text.split('\n').map((line, index) => {
      const properties =
        textStyle === undefined ? undefined : markup.element('pPr', {}, markup.element('pStyle', { val: textStyle }));
      const mark = index === 0 ? this.markRun(root, 'annotationRef') : undefined;
      return markup.element('p', {}, properties, mark, markup.element('r', {}, ...markup.text(line)));
    });
    const initials = author
      .split(/\s+/)
      .map((word) => /^\p{L}/u.exec(word)?.[0] ?? '')
      .join('')
      .slice(0, 8)
      .replace(/\p{Cs}/gu, '');
    const comment = markup.element('comment', { id, author, date: this.session.options.date, initials }, ...paragraphs);
    root.append(comment);
    if (parentKey !== undefined || this.definitions.existing('commentsExtended')) this.entryOf(comment, parentKey);
    return {
      start: (near) => [this.session.markup(near).element('commentRangeStart', { id })],
      end: (near) => [
        this.session.markup(near).element('commentRangeEnd', { id }),
        this.markRun(near, 'commentReference', id),
      ],
    };
  }

  /** A reply has a range of its own beside its thread's. */
  reply(operation: Authored<ReplyComment>): CommentAnchor[] {
    const parent = this.commentOf(operation.comment);
    this.entryOf(parent);
    const make = this.add(operation.text, operation, keyOf(parent));
    this.threads ??= threadMarkers(this.session);
    const markers = this.threads.get(operation.comment) ?? [];
    const end = present(markers.findLast(({ edge }) => edge === 'point') ?? markers.at(-1), 'anchor');
    const start = markers.slice(0, markers.indexOf(end)).findLast(({ edge }) => edge === 'start') ?? end;
    return [
      { ...start, edge: 'start', make: make.start },
      { ...end, edge: 'end', make: make.end },
    ];
  }

  resolve(id: string): void {
    const entry = this.entryOf(this.commentOf(id));
    entry.setAttribute(`${entry.prefix}done`, 1);
  }

  private commentOf(id: string): XmlNode {
    return present(this.indexOf(this.definitions.root('comments'), 'id').get(id.slice(1).toUpperCase()), id);
  }

  /** A part's entries by an attribute, in upper case. */
  private indexOf(root: XmlNode, attribute: string): Map<string, XmlNode> {
    const index =
      this.indexes.get(root) ??
      new Map(
        root
          .elements()
          .reverse()
          .map((entry) => [entry.attribute(attribute)?.toUpperCase() ?? '', entry]),
      );
    this.indexes.set(root, index);
    return index;
  }

  private markRun(near: XmlNode, name: string, id?: number): XmlNode {
    const markup = this.session.markup(near);
    const style = this.session.file.styles.idOf('annotation reference');
    const properties =
      style === undefined ? undefined : markup.element('rPr', {}, markup.element('rStyle', { val: style }));
    return markup.element('r', {}, properties, markup.element(name, { id }));
  }

  /** The comment's entry in the part that holds threads and their state. A comment that has none gets one. */
  private entryOf(comment: XmlNode, parentKey?: string): XmlNode {
    const key = keyOf(comment) ?? this.giveKey(comment);
    const root = this.definitions.root('commentsExtended', EXTENDED);
    const entries = this.indexOf(root, 'paraId');
    const known = entries.get(key);
    if (known) return known;
    const [ids, extensible] = ['commentsIds', 'commentsExtensible'].map((kind) => this.definitions.existing(kind));
    if (ids && !this.indexOf(ids, 'paraId').has(key)) {
      const durableId = this.unusedKey();
      addEntry(ids, 'commentId', { paraId: key, durableId });
      if (extensible && comment.start < 0)
        addEntry(extensible, 'commentExtensible', { durableId, dateUtc: this.session.options.date });
    }
    const entry = addEntry(root, 'commentEx', { paraId: key, paraIdParent: parentKey, done: '0' });
    entries.set(key, entry);
    return entry;
  }

  private giveKey(comment: XmlNode): string {
    const root = this.definitions.root('comments');
    const key = this.unusedKey();
    if (comment.descendants('p').length === 0) comment.append(this.session.markup(root).element('p'));
    comment
      .descendants('p')
      .at(-1)
      ?.setAttribute(`${declareIgnorable(root, 'w14', WORD_2010)}:paraId`, key);
    return key;
  }

  private unusedKey(): string {
    this.usedKeys ??= this.keysInFile();
    const key = randomInt(1, KEY_CEILING).toString(16).toUpperCase().padStart(8, '0');
    if (this.usedKeys.has(key)) return this.unusedKey();
    this.usedKeys.add(key);
    return key;
  }

  private keysInFile(): Set<string> {
    const { source, parts } = this.session.file;
    const lists = ['comments', 'commentsIds'].map((kind) => this.definitions.existing(kind)?.toString() ?? '');
    const texts = [...lists, ...[...parts.keys()].map((part) => source.archive.text(part))];
    const keys = texts.flatMap((text) => [...text.matchAll(/(?:para|durable)Id=["'](\w{8})/g)]);
    return new Set(keys.map(([, key = '']) => key.toUpperCase()));
  }
}

/** The position just after one of a thread's markers. */
interface ThreadMarker {
  block: string;
  at: number;
  edge: string;
}

/** By the id of each thread's first comment, in reading order. */
function threadMarkers({ file: { document } }: Session): Map<string, ThreadMarker[]> {
  const threads = new Map<string, ThreadMarker[]>();
  for (const { node } of placesOf(document).paragraphs) {
    if (!node.inlines.some((inline) => inline.type === 'marker' && inline.kind === 'comment')) continue;
    for (const { inline, position } of layoutOf(node).slots) {
      if (inline.type !== 'marker' || inline.kind !== 'comment') continue;
      const id = findThread(document, inline.content)?.id ?? '';
      threads.set(id, [...(threads.get(id) ?? []), { block: node.id, at: position + 1, edge: inline.edge }]);
    }
  }
  return threads;
}

function addEntry(root: XmlNode, name: string, attributes: Record<string, string | undefined>): XmlNode {
  const entry = present(parseMarkup(`<${root.prefix}${name}/>`, root.tag.scope)[0], name);
  for (const [key, value] of Object.entries(attributes)) entry.setAttribute(root.prefix + key, value);
  const extensions = root.child('extLst');
  if (extensions) extensions.before(entry);
  else root.append(entry);
  return entry;
}

/** The prefix of an extension's namespace on a root, which older readers are told to ignore. */
function declareIgnorable(root: XmlNode, wanted: string, namespace: string): string {
  const declare = (usual: string, uri: string): string => {
    const bound = root.attributes().find(([name, value]) => name.startsWith('xmlns:') && value === uri)?.[0];
    if (!bound) root.setAttribute(`xmlns:${usual}`, uri);
    return bound?.slice('xmlns:'.length) ?? usual;
  };
  const prefix = declare(wanted, namespace);
  const ignorable = root.attribute('Ignorable')?.split(/\s+/).filter(Boolean) ?? [];
  if (!ignorable.includes(prefix))
    root.setAttribute(`${declare('mc', COMPATIBILITY)}:Ignorable`, [...ignorable, prefix].join(' '));
  return prefix;
}
