import { cached } from '../../../model/cached';
import { present } from '../../../model/refusal';
import type { RedlineOptions } from '../../format';
import { declareNamespaces } from '../../redline/namespaces';
import type { XmlNode } from '../../xml/node';
import { localTime } from '../dates';
import { isWord } from '../values';
import { ANCHORS } from '../vocabulary';
import { Markup } from '../write/markup';
import { Definitions, nextNumber, setValue } from './definitions';
import { Formatting } from './formatting';
import { PartImports } from './imports';
import { NOTE_REFERENCE, relationshipAttributes, type Version } from './version';

/** Word reads ids as signed 32-bit numbers. */
const ID_CEILING = 2 ** 31 - 1_000_000;

/** A redline in the making: the newer version's parts, into which deleted content is copied from the older. */
export class RedlineDraft {
  readonly imports: PartImports;
  readonly definitions: Definitions;
  readonly formatting: Formatting;
  /** Sentences. */
  readonly unmarked = new Set<string>();
  /** Rises with each revision that is written. */
  lastId = 0;
  private readonly usedIds = new Set<number>();
  private readonly markups = new Map<string, Markup>();
  private readonly declared = new Set<string>();
  private readonly nextNoteIds = new Map<string, number>();

  constructor(
    readonly older: Version,
    readonly newer: Version,
    private readonly options: RedlineOptions,
  ) {
    this.imports = new PartImports(older, newer);
    this.definitions = new Definitions(older, newer, this.imports);
    this.formatting = new Formatting(older, newer, this.definitions);
    const stories = ['header', 'footer', 'footnotes', 'endnotes', 'comments'];
    for (const part of [newer.main, ...stories.flatMap((kind) => newer.source.related(newer.main, kind))]) {
      for (const [, id] of newer.source.archive.text(part).matchAll(/[ :]id="(\d+)"/g)) {
        if (Number(id) < ID_CEILING) this.usedIds.add(Number(id));
      }
    }
  }

  markup(part: string): Markup {
    return cached(this.markups, part, () => new Markup(this.newer.trees.root(part), false));
  }

  nextId(): number {
    do this.lastId++;
    while (this.usedIds.has(this.lastId));
    return this.lastId;
  }

  revision(part: string, name: string, attributes: Record<string, string> = {}): XmlNode {
    const { author, date } = this.options;
    return this.markup(part).element(name, { id: this.nextId(), author, date: localTime(date), ...attributes });
  }

  /** The two ends of a tracked range, such as `moveFromRange`. */
  range(part: string, name: string, attributes?: Record<string, string>): [XmlNode, XmlNode] {
    const start = this.revision(part, `${name}Start`, attributes);
    return [start, this.markup(part).element(`${name}End`, { id: this.lastId })];
  }

  /** The node itself if it is the newer version's. Of the older's, a copy that can stand in `part`. */
  adopt(node: XmlNode, part: string, copy = (): XmlNode => node.copy()): XmlNode {
    const from = this.older.trees.partOf(node);
    if (from === undefined) return node;
    const key = JSON.stringify([from, part]);
    if (!this.declared.has(key)) declareNamespaces(this.newer.trees.root(part), this.older.trees.root(from));
    this.declared.add(key);
    const adopted = copy();
    const [originals, copies] = [formattedIn(node), formattedIn(adopted)];
    for (const element of [adopted, ...adopted.descendants()]) this.translate(element, from, part);
    for (const [index, each] of copies.entries()) this.restore(present(originals[index], each.name), each, part);
    return adopted;
  }

  /** Gives the copy of an older paragraph or run the looks that it had under the older styles. */
  restore(original: XmlNode, copy: XmlNode, part: string): void {
    if (this.formatting.hasSameStyles) return;
    const markup = this.markup(part);
    const properties = markup.ensure(copy, `${copy.name}Pr`);
    this.formatting.restore(original, properties, markup);
    if (properties.children.length === 0) properties.remove();
  }

  private translate(element: XmlNode, from: string, part: string): void {
    const { name } = element;
    // Word would show the newer version's stored value in a deleted control that is still bound to it.
    if (ANCHORS.has(name) || name === 'commentReference' || name === 'dataBinding') return void element.remove();
    if (NOTE_REFERENCE.test(name)) return this.copyNote(element);
    if (name === 'docPr') setValue(element, 'id', this.nextId());
    if (name === 'id' && element.parent?.name === 'sdtPr') setValue(element, 'val', this.nextId());
    if (name === 'p' || name === 'tr') element.open = element.open.replace(/ \w+:(paraId|textId)="\w*"/g, '');
    this.definitions.translate(element);
    for (const [attribute, id] of relationshipAttributes(element)) {
      element.setAttribute(attribute, this.imports.relationship(from, id, part));
    }
  }

  private copyNote(reference: XmlNode): void {
    const note = this.older.noteOf(reference);
    if (!note) return;
    const kind = note.name;
    const root = this.imports.rootOfKind(`${kind}s`);
    const part = present(this.newer.partOfKind(`${kind}s`), 'part of the notes');
    if (root.children.length === 0) {
      const separators = [...this.older.notesOf(kind).values()].filter((each) => each.attribute('type'));
      root.append(...separators.map((each) => this.adopt(each, part)));
    }
    const id = this.nextNoteIds.get(kind) ?? nextNumber(root.elements(kind), 'id');
    this.nextNoteIds.set(kind, id + 1);
    const copy = this.adopt(note, part);
    for (const element of [copy, reference]) setValue(element, 'id', id);
    root.append(copy);
    this.newer.notesOf(kind).set(String(id), copy);
  }
}

function formattedIn(node: XmlNode): XmlNode[] {
  return [node, ...node.descendants('p', 'r')].filter(
    (each) => (each.name === 'p' || each.name === 'r') && isWord(each),
  );
}
