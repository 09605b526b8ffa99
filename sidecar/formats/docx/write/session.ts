import type { Source } from '../../../model/document';
import type { Authored } from '../../../model/operations';
import { type PlacedNode, placesOf } from '../../../model/document/places';
import { present } from '../../../model/refusal';
import type { WriteOptions } from '../../format';
import { PackageDraft } from '../../opc/package-draft';
import { PartDraft } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import { assess } from '../assess';
import type { WordFile } from '../read';
import { REVISIONS } from '../vocabulary';
import { Markup } from './markup';

/** Word reads annotation ids as signed 32-bit numbers. */
const ID_CEILING = 2 ** 31 - 1_000_000;

export type Copy = 'source' | 'twin';

/**
 * The state of one save. Every edit is written as a tracked change. Those that are to be direct are then
 * accepted in the draft, so the two modes cannot drift apart.
 */
export class Session {
  readonly package: PackageDraft;
  /** Ids of the revisions written by this save that it accepts before it ends. */
  readonly provisional = new Set<string>();
  /** What was taken out, with the part that held it, for the notes and media that go with it. */
  readonly removed: { part: string; node: XmlNode }[] = [];
  /** Content controls whose tags go. Positions count the tags, so that waits until the text is edited. */
  readonly controlsToUnwrap: XmlNode[] = [];
  private readonly drafts = new Map<string, PartDraft>();
  private readonly originals = new Map<string, PartDraft>();
  private readonly markups = new WeakMap<object, Markup>();
  private readonly tracking = new Map<Authored, boolean>();
  private lastId = 0;

  constructor(
    readonly file: WordFile,
    readonly options: WriteOptions,
  ) {
    this.package = new PackageDraft(file.source);
    for (const id of file.marks.usedIds) if (id < ID_CEILING) this.lastId = Math.max(this.lastId, Math.trunc(id));
  }

  node(id: string): PlacedNode {
    return present(placesOf(this.file.document).get(id), id).node;
  }

  /** The element that is being edited. */
  element({ part, start }: Source): XmlNode {
    return this.draftIn(this.drafts, part).elementAt(start);
  }

  /** The element as the file has it, to copy formatting from. */
  original(source: Source | undefined): XmlNode {
    const { part, start } = present(source, 'source');
    return this.draftIn(this.originals, part).elementAt(start);
  }

  /** The element of a node, and that in a text box's second copy. */
  elements({ source, twin }: Partial<Record<Copy, Source>>): XmlNode[] {
    return [source, twin].flatMap((each) => (each ? [this.element(each)] : []));
  }

  editedParts(): [string, PartDraft][] {
    return [...this.drafts];
  }

  markup(near: XmlNode): Markup {
    const markup = this.markups.get(near.tag.scope) ?? new Markup(near, this.file.hasUnits);
    this.markups.set(near.tag.scope, markup);
    return markup;
  }

  nextId(): number {
    do this.lastId++;
    while (this.file.marks.usedIds.has(this.lastId));
    return this.lastId;
  }

  /** A new revision element of the operation's. */
  revision(near: XmlNode, name: string, operation: Authored, ...children: XmlNode[]): XmlNode {
    const id = this.nextId();
    if (!this.isTracked(operation)) this.provisional.add(String(id));
    return this.markup(near).element(name, { id, author: operation.author, date: this.options.date }, ...children);
  }

  isTracked(operation: Authored): boolean {
    if (this.options.mode === 'direct') return false;
    if (!this.tracking.has(operation)) this.tracking.set(operation, !('untracked' in assess(this.file, operation)));
    return this.tracking.get(operation) === true;
  }

  /** Splitting a run or a wrapper copies its revision element; each copy needs an id of its own. */
  renumberCopies(): void {
    const seen = new Set<string>();
    for (const [part, draft] of this.drafts) {
      for (const element of draft.holders().flatMap((holder) => holder.descendants(...REVISIONS))) {
        const key = element.start < 0 ? `${element.attribute('id')}` : `${part} ${element.start}`;
        if (seen.has(key)) this.markup(element).set(element, { id: this.nextId() });
        seen.add(key);
      }
    }
  }

  private draftIn(drafts: Map<string, PartDraft>, part: string): PartDraft {
    const draft =
      drafts.get(part) ??
      new PartDraft(this.file.source.archive.text(part), present(this.file.parts.get(part), part).regions);
    drafts.set(part, draft);
    return draft;
  }
}
