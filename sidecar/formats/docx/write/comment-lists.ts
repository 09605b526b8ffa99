import { randomInt } from 'node:crypto';
import { cached } from '../../../model/cached';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { parseMarkup } from '../../xml/scanner';
import { declareIgnorable } from '../extensions';
import { keyOf } from '../read/comments';
import type { Session } from './session';

const EXTENDED = {
  xml: '<w15:commentsEx xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml"/>',
  relationshipType: 'http://schemas.microsoft.com/office/2011/relationships/commentsExtended',
};
/** Word drops a comment whose `paraId` or `durableId` is not below this. */
const KEY_CEILING = 0x7fffffff;

/** The part that holds the comments, and the side parts that list their threads, states and lasting ids. */
export class CommentLists {
  private readonly indexes = new Map<XmlNode, Map<string, XmlNode>>();
  private usedKeys: Set<string> | undefined;

  constructor(private readonly session: Session) {}

  /** By its id in the model. */
  comment(id: string): XmlNode {
    return present(this.find('comments', 'id', id.slice(1)), id);
  }

  /** The comment's entry in the part that holds threads and their state. A comment that has none gets one. */
  entryOf(comment: XmlNode, parentKey?: string): XmlNode {
    const { definitions, options } = this.session;
    const key = keyOf(comment) ?? this.giveKey(comment);
    const root = definitions.root('commentsExtended', EXTENDED);
    const known = this.find('commentsExtended', 'paraId', key);
    if (known) return known;
    const [ids, extensible] = ['commentsIds', 'commentsExtensible'].map((kind) => definitions.existing(kind));
    if (ids && !this.find('commentsIds', 'paraId', key)) {
      const durableId = this.unusedKey();
      addEntry(ids, 'commentId', { paraId: key, durableId });
      if (extensible && comment.start < 0)
        addEntry(extensible, 'commentExtensible', { durableId, dateUtc: options.date });
    }
    const entry = addEntry(root, 'commentEx', { paraId: key, paraIdParent: parentKey, done: '0' });
    this.indexes.get(root)?.set(key, entry);
    return entry;
  }

  /** A reply that was chained to the comment gets that comment's parent. */
  remove(comment: XmlNode): void {
    const key = keyOf(comment.remove());
    const entry = this.find('commentsExtended', 'paraId', key);
    for (const other of entry?.parent?.elements() ?? []) {
      if (other.attribute('paraIdParent')?.toUpperCase() === key)
        other.setAttribute(`${other.prefix}paraIdParent`, entry?.attribute('paraIdParent'));
    }
    entry?.remove();
    const durableId = this.find('commentsIds', 'paraId', key)?.remove().attribute('durableId');
    this.find('commentsExtensible', 'durableId', durableId)?.remove();
  }

  private find(kind: string, attribute: string, value: string | undefined): XmlNode | undefined {
    const root = this.session.definitions.existing(kind);
    if (!root || value === undefined) return undefined;
    const keyed = (entry: XmlNode): [string, XmlNode] => [entry.attribute(attribute)?.toUpperCase() ?? '', entry];
    return cached(this.indexes, root, () => new Map(root.elements().reverse().map(keyed))).get(value.toUpperCase());
  }

  private giveKey(comment: XmlNode): string {
    const root = this.session.definitions.root('comments');
    const key = this.unusedKey();
    if (comment.descendants('p').length === 0) comment.append(this.session.markup(root).element('p'));
    declareIgnorable(root, 'w14');
    comment.descendants('p').at(-1)?.setAttribute('w14:paraId', key);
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
    const lists = ['comments', 'commentsIds'].map((kind) => this.session.definitions.existing(kind)?.toString() ?? '');
    const texts = [...lists, ...[...parts.keys()].map((part) => source.archive.text(part))];
    const keys = texts.flatMap((text) => [...text.matchAll(/(?:para|durable)Id=["'](\w{8})/g)]);
    return new Set(keys.map(([, key = '']) => key.toUpperCase()));
  }
}

function addEntry(root: XmlNode, name: string, attributes: Record<string, string | undefined>): XmlNode {
  const entry = present(parseMarkup(`<${root.prefix}${name}/>`, root.tag.scope)[0], name);
  for (const [key, value] of Object.entries(attributes)) entry.setAttribute(root.prefix + key, value);
  const extensions = root.child('extLst');
  if (extensions) extensions.before(entry);
  else root.append(entry);
  return entry;
}
