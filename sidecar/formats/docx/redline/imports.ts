import { posix } from 'node:path';
import { cached } from '../../../model/cached';
import { present } from '../../../model/refusal';
import { CONTENT_TYPES, relationshipsPart } from '../../opc/package';
import { escapeAttribute } from '../../xml/escape';
import type { XmlNode } from '../../xml/node';
import { parseMarkup, parseXml } from '../../xml/scanner';
import { DIAGRAM_DRAWING, type Version } from './version';

const NO_RELATIONSHIPS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>';

/** Brings into the newer package the parts and relationships that deleted content needs. */
export class PartImports {
  /** The part of the newer package that stands for each of the older. */
  readonly counterparts = new Map<string, string>();
  private readonly ids = new Map<string, string>();

  constructor(
    private readonly older: Version,
    private readonly newer: Version,
  ) {}

  /** The id, in the part `to`, of a relationship like that of the older part `from`. */
  relationship(from: string, id: string, to: string): string {
    return cached(this.ids, JSON.stringify([from, id, to]), () => {
      const old = this.older.source.relationship(from, id);
      if (!old) return id;
      const entry = this.entryOf(from, id);
      if (old.part) {
        const part = this.counterparts.get(old.part) ?? this.copyPart(old.part, { from, to });
        const known = this.newer.source.relationships(to).find((each) => each.part === part);
        if (known) return known.id;
        entry.Target = posix.relative(`/${posix.dirname(to)}`, `/${part}`);
      }
      return this.addRelationship(to, entry);
    });
  }

  /** An empty part like one of the older main part's, related in the same way. Returns its name. */
  addPartLike(part: string): string {
    const name = this.reserve(part);
    this.newer.trees.add(name, this.older.trees.root(part).emptyCopy());
    const { id } = present(
      this.older.source.relationships(this.older.main).find((each) => each.part === part),
      `relationship to ${part}`,
    );
    this.relationship(this.older.main, id, this.newer.main);
    return name;
  }

  /** The root of the newer part of this kind, which is added if only the older version has one. */
  rootOfKind(kind: string): XmlNode {
    const { older, newer } = this;
    if (!newer.partOfKind(kind)) newer.register(kind, this.addPartLike(present(older.partOfKind(kind), kind)));
    return present(newer.rootOfKind(kind), kind);
  }

  private copyPart(part: string, story: { from: string; to: string }): string {
    const { archive } = this.older.source;
    const name = this.reserve(part);
    let bytes = archive.bytes(part);
    if (this.older.source.contentType(part)?.includes('diagramData')) {
      const text = archive.text(part).replace(DIAGRAM_DRAWING, (id) => this.relationship(story.from, id, story.to));
      bytes = archive.xml(part).encode(text);
    }
    this.newer.trees.setBytes(name, bytes);
    // The copy's list starts empty, so each relationship keeps the id by which the bytes name it.
    for (const { id } of this.older.source.relationships(part)) this.relationship(part, id, name);
    return name;
  }

  /** A free name for the copy of a part, with its content type. */
  private reserve(part: string): string {
    const { trees } = this.newer;
    const name = trees.freeName(part);
    trees.setBytes(name, Buffer.alloc(0));
    this.counterparts.set(part, name);
    const ContentType = this.older.source.contentType(part) ?? 'application/octet-stream';
    append(trees.root(CONTENT_TYPES), 'Override', { PartName: `/${name}`, ContentType });
    return name;
  }

  private entryOf(from: string, id: string): Record<string, string> {
    const entries = this.older.trees.root(relationshipsPart(from)).elements();
    return Object.fromEntries(entries.find((entry) => entry.attribute('Id') === id)?.attributes() ?? []);
  }

  private addRelationship(part: string, entry: Record<string, string>): string {
    const { trees } = this.newer;
    const name = relationshipsPart(part);
    const list = trees.has(name) ? trees.root(name) : trees.add(name, parseXml(NO_RELATIONSHIPS, name));
    const taken = new Set(list.elements().map((each) => each.attribute('Id')));
    let id = entry.Id ?? '';
    for (let number = taken.size + 1; taken.has(id); number++) id = `rId${number}`;
    append(list, 'Relationship', { ...entry, Id: id });
    return id;
  }
}

function append(parent: XmlNode, name: string, attributes: Record<string, string>): void {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`);
  parent.append(...parseMarkup(`<${parent.prefix}${name}${written.join('')}/>`, parent.tag.scope));
}
