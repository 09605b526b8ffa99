import { cached } from '../../../model/cached';
import type { Source } from '../../../model/document';
import type { Authored } from '../../../model/operations';
import type { WriteOptions } from '../../format';
import { PackageDraft } from '../../opc/package-draft';
import { relationshipIdsIn } from '../../opc/references';
import type { PartDraft } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import { localTime } from '../dates';
import { withIgnorable } from '../extensions';
import type { WordFile } from '../read';
import { openPart, savedElement, sourcesOf } from '../saved';
import { REVISIONS } from '../vocabulary';
import { Definitions } from './definitions';
import { FreshIds } from './ids';
import { Markup } from './markup';

export type Copy = 'source' | 'twin';

export const UTC_ATTRIBUTE = 'w16du:dateUtc';

/** Something that was taken out, with the part that held it. */
interface Removed {
  part: string;
  node: XmlNode;
}

/**
 * The state of one save. Every edit is written as a tracked change. Those that are to be direct are then
 * accepted in the draft, so the two modes cannot drift apart.
 */
export class Session {
  readonly package: PackageDraft;
  readonly definitions = new Definitions(this);
  readonly ids: FreshIds;
  /** The time of the save, as Word shows it. */
  readonly date: string;
  /** Ids of the revisions written by this save that it accepts before it ends. */
  readonly provisional = new Set<string>();
  /** The operation that each new revision element is for. */
  readonly causes = new WeakMap<XmlNode, Authored>();
  /** For the notes and media that go with it. */
  readonly removed: Removed[] = [];
  /** Links that were taken off their text, whose addresses go too. */
  readonly unlinked: Removed[] = [];
  /** Content controls whose tags go. Positions count the tags, so that waits until the text is edited. */
  readonly controlsToUnwrap = new Set<XmlNode>();
  private readonly drafts = new Map<string, PartDraft>();
  private readonly markups = new WeakMap<object, Markup>();
  private readonly tracking = new Map<Authored, boolean>();

  constructor(
    readonly file: WordFile,
    readonly options: WriteOptions,
    private readonly canTrack: (operation: Authored) => boolean,
  ) {
    this.package = new PackageDraft(file.source);
    this.ids = new FreshIds(file);
    this.date = localTime(options.date);
  }

  /** The element that is being edited. */
  element({ part, start }: Pick<Source, 'part' | 'start'>): XmlNode {
    return cached(this.drafts, part, () => openPart(this.file, part)).elementAt(start);
  }

  /** The element as the file has it, to copy formatting from. */
  original(source: Source | undefined): XmlNode {
    return savedElement(this.file, source);
  }

  /** The element of a node, and that in a text box's second copy. */
  elements(node: Partial<Record<Copy, Source>>): XmlNode[] {
    return sourcesOf(node).map((source) => this.element(source));
  }

  editedParts(): [string, PartDraft][] {
    return [...this.drafts];
  }

  /** In the regions that were opened, in reading order. */
  editedElements(...names: string[]): XmlNode[] {
    return [...this.drafts.values()].flatMap((draft) =>
      draft.holders().flatMap((holder) => holder.descendants(...names)),
    );
  }

  markup(near: XmlNode): Markup {
    return cached(this.markups, near.tag.scope, () => new Markup(near, this.file.hasUnits));
  }

  /** A new revision element of the operation's. */
  revision(near: XmlNode, name: string, operation: Authored, ...children: XmlNode[]): XmlNode {
    const id = this.ids.annotation();
    if (!this.isTracked(operation)) this.provisional.add(String(id));
    // Word gives the start of a range no time in UTC.
    const utc = this.date === this.options.date || /^move.*Start$/.test(name) ? undefined : this.options.date;
    const attributes = { id, author: operation.author, date: this.date, [UTC_ATTRIBUTE]: utc };
    const element = this.markup(near).element(name, attributes, ...children);
    this.causes.set(element, operation);
    return element;
  }

  isTracked(operation: Authored): boolean {
    return this.options.mode === 'tracked' && cached(this.tracking, operation, () => this.canTrack(operation));
  }

  /** The same operation, to be written directly in either mode. */
  directly<Op extends Authored>(operation: Op): Op {
    const direct = { ...operation };
    this.tracking.set(direct, false);
    return direct;
  }

  /** Splitting a run or a wrapper copies its revision element; each copy needs an id of its own. */
  renumberCopies(): void {
    const seen = new Set<string>();
    for (const [part, draft] of this.drafts) {
      for (const element of draft.holders().flatMap((holder) => holder.descendants(...REVISIONS))) {
        const key = element.start < 0 ? `${element.attribute('id')}` : `${part} ${element.start}`;
        if (seen.has(key)) this.markup(element).set(element, { id: this.ids.annotation() });
        seen.add(key);
      }
    }
  }

  /** Hands the edited stories to the package, without the objects and addresses that they no longer refer to. */
  printStories(): void {
    for (const [part, draft] of this.drafts) {
      const pieces = draft.pieces();
      const holds = (markup: string): boolean => pieces.some((piece) => piece.includes(markup));
      const hasUtc = this.options.mode === 'tracked' && holds(` ${UTC_ATTRIBUTE}="${this.options.date}"`);
      const [head = '', ...rest] = pieces;
      this.package.setText(part, hasUtc ? [...withIgnorable(head, part, 'w16du'), ...rest] : pieces);
      const unused = (list: readonly Removed[]): string[] => {
        const ids = new Set(list.filter((each) => each.part === part).flatMap(({ node }) => relationshipIdsIn(node)));
        return [...ids].filter((id) => !holds(`"${id}"`) && !holds(`'${id}'`));
      };
      for (const id of unused(this.removed)) this.package.dropObject(part, id);
      for (const id of unused(this.unlinked)) this.package.dropRelationship(part, id);
    }
  }
}
