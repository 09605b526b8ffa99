import { posix } from 'node:path';
import { present } from '../../model/refusal';
import { escapeAttribute } from '../xml/escape';
import type { XmlNode } from '../xml/node';
import { parseMarkup, parseXml } from '../xml/scanner';
import { rewriteArchiveAside } from '../zip/rewrite';
import { CONTENT_TYPES, type Package, relationshipsPart } from './package';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n';
const NO_RELATIONSHIPS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>';

/** Where parts lie that exist only for the object that shows them. */
export const OBJECT_PARTS = /(^|\/)(media|embeddings|charts|diagrams|drawings|ink)\//i;

export interface NewPart {
  /** Another is taken if this one is in use. */
  name: string;
  xml: string;
  contentType: string;
  relationshipType: string;
}

export interface NewMedia {
  part: string;
  bytes: Buffer;
  contentType: string;
  relationshipType: string;
}

/** The part that a new one of this name becomes, beside `from`. */
export function unusedPartName({ archive }: Package, from: string, name: string): string {
  const numbered = (count: number): string =>
    posix.join(posix.dirname(from), count === 0 ? name : name.replace(/\.xml$/, `${count}.xml`));
  let count = 0;
  while (archive.has(numbered(count))) count++;
  return numbered(count);
}

interface OpenPart {
  text: string;
  root: XmlNode;
}

/** The changes that a save makes to a package. All else is copied as it is. */
export class PackageDraft {
  /** Each in pieces, since joining a long part would copy it. */
  private readonly texts = new Map<string, readonly string[]>();
  private readonly trees = new Map<string, OpenPart>();
  private readonly media = new Map<string, Buffer>();
  private readonly removed = new Set<string>();
  private readonly dropped = new Set<string>();

  constructor(readonly source: Package) {}

  setText(part: string, text: string | readonly string[]): void {
    this.texts.set(part, [text].flat());
  }

  /** As it was last set, or else as it is saved. */
  text(part: string): string {
    return this.texts.get(part)?.join('') ?? this.source.archive.text(part);
  }

  /** The root of a small part, to change in place. */
  root(part: string): XmlNode {
    const name = this.source.archive.find(part) ?? part;
    return (this.trees.get(name) ?? this.open(name, this.text(name))).root;
  }

  /** Adds a part beside `from`, with its content type and a relationship from there, and returns its root. */
  addPart(from: string, { name, xml, contentType, relationshipType }: NewPart): XmlNode {
    const part = unusedPartName(this.source, from, name);
    this.override(part, contentType);
    this.relate(from, part, relationshipType);
    return this.open(part, DECLARATION + xml).root;
  }

  /** Adds a binary part unless the package has it, and returns the id of a relationship to it. */
  addMedia(from: string, { part, bytes, contentType, relationshipType }: NewMedia): string {
    if (!this.source.archive.has(part) && !this.media.has(part)) {
      const extension = posix.extname(part).slice(1);
      const types = this.root(CONTENT_TYPES);
      const usual = types
        .elements('Default')
        .find((entry) => entry.attribute('Extension')?.toLowerCase() === extension);
      if (!usual) types.prepend(entryFor(types, 'Default', { Extension: extension, ContentType: contentType }));
      else if (usual.attribute('ContentType') !== contentType) this.override(part, contentType);
    }
    this.media.set(part, bytes);
    return this.relate(from, part, relationshipType);
  }

  dropRelationship(from: string, id: string): void {
    const entries = this.root(relationshipsPart(from)).elements();
    entries.find((entry) => entry.attribute('Id') === id)?.remove();
  }

  /** Drops a relationship to an object's part, and that part if nothing else leads to it. Others stay. */
  dropObject(from: string, id: string): void {
    if (OBJECT_PARTS.test(this.source.relationship(from, id)?.part ?? '')) this.dropPart(from, id, true);
  }

  /** Drops any relationship, its part if nothing else leads to it, and so on from there. */
  dropPart(from: string, id: string, onlyObjects = false): void {
    const target = this.source.relationship(from, id)?.part;
    if (this.dropped.has(`${from} ${id}`)) return;
    this.dropped.add(`${from} ${id}`);
    if (!this.removed.has(from)) this.dropRelationship(from, id);
    if (!target || this.media.has(target) || this.isUsed(target)) return;
    this.removePart(target);
    for (const inner of this.source.relationships(target)) {
      if (onlyObjects) this.dropObject(target, inner.id);
      else this.dropPart(target, inner.id);
    }
  }

  toBuffer(): Promise<Buffer> {
    const { archive } = this.source;
    for (const [part, { text, root }] of this.trees) {
      this.texts.set(part, [text.slice(0, root.start), root.toString(), text.slice(root.end)]);
    }
    const changes = new Map<string, Buffer | null>();
    for (const [part, pieces] of this.texts) {
      if (!archive.has(part)) changes.set(part, Buffer.from(pieces.join('')));
      else if (!spells(pieces, archive.text(part))) changes.set(part, archive.xml(part).encode(pieces));
    }
    for (const [part, bytes] of this.media) if (!archive.has(part)) changes.set(part, bytes);
    for (const part of this.removed) changes.set(part, null);
    return rewriteArchiveAside(archive, changes);
  }

  private open(part: string, text: string): OpenPart {
    const opened = { text, root: parseXml(text, part) };
    this.trees.set(part, opened);
    return opened;
  }

  /** Gives a part a content type of its own, unless it has one. */
  override(part: string, contentType: string): void {
    const types = this.root(CONTENT_TYPES);
    const isListed = types.elements('Override').some((entry) => entry.attribute('PartName') === `/${part}`);
    if (!isListed) types.append(entryFor(types, 'Override', { PartName: `/${part}`, ContentType: contentType }));
  }

  /** The id of a relationship from one part to another, which is added if there is none. */
  private relate(from: string, part: string, type: string): string {
    const listName = relationshipsPart(from);
    const isListed = this.source.archive.has(listName) || this.trees.has(listName);
    const list = isListed ? this.root(listName) : this.open(listName, DECLARATION + NO_RELATIONSHIPS).root;
    const target = posix.relative(posix.dirname(from), part);
    const known = list
      .elements()
      .find((entry) => entry.attribute('Target') === target && entry.attribute('Type') === type);
    // An id that was dropped may still stand in text that is about to go.
    const taken = new Set([
      ...list.elements().map((entry) => entry.attribute('Id')),
      ...this.source.relationships(from).map(({ id }) => id),
    ]);
    let number = taken.size + 1;
    while (taken.has(`rId${number}`)) number++;
    if (!known) list.append(entryFor(list, 'Relationship', { Id: `rId${number}`, Type: type, Target: target }));
    return known?.attribute('Id') ?? `rId${number}`;
  }

  private isUsed(target: string): boolean {
    const owners = ['', ...this.source.archive.names()].filter((part) =>
      this.source.archive.has(relationshipsPart(part)),
    );
    return owners.some((owner) =>
      this.source.relationships(owner).some(({ id, part }) => part === target && !this.dropped.has(`${owner} ${id}`)),
    );
  }

  private removePart(part: string): void {
    this.removed.add(part);
    const overrides = this.root(CONTENT_TYPES).elements('Override');
    overrides.find((entry) => entry.attribute('PartName')?.toLowerCase() === `/${part}`.toLowerCase())?.remove();
    const list = this.source.archive.find(relationshipsPart(part));
    if (list) this.removed.add(list);
  }
}

function entryFor(list: XmlNode, name: string, attributes: Record<string, string>): XmlNode {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`);
  return present(parseMarkup(`<${list.prefix}${name}${written.join('')}/>`, list.tag.scope)[0], name);
}

function spells(pieces: readonly string[], text: string): boolean {
  return pieces.reduce((sum, { length }) => sum + length, 0) === text.length && pieces.join('') === text;
}
