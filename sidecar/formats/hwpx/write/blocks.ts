import type { Block, Paragraph } from '../../../model/document';
import { remnantsOf } from '../../../model/document/enclosures';
import type { Authored, Operation } from '../../../model/operations';
import { type ArrangedBlock, arrange, isRemoved } from '../../../model/predict/arrange';
import { present } from '../../../model/refusal';
import { hasContent } from '../../../model/revisions/resolve';
import type { XmlNode } from '../../xml/node';
import { TRAITS } from '../traits';
import type { DocumentDraft } from './document-draft';
import { type Entry, isAnchor, isContent, type LineDraft, type Tracking } from './line-draft';
import { trackedAs } from './paragraph-edit';

/** What a save has worked out about the paragraphs that come, go and move. */
export interface Placements {
  on: (id: string) => readonly Authored[];
  /** The paragraph that an insertion makes. */
  made(insertion: Operation): LineDraft;
  isTracked: (operation: Operation) => boolean;
}

/** A paragraph of the list. An old one is opened only when it has to change. */
type Member = Paragraph | LineDraft;

interface Presence {
  member: Member;
  /** Whether it is there once this save's changes are accepted, and once they are rejected. */
  isThere: { accepted: boolean; rejected: boolean };
  /** Of the operation that brings it or takes it away. */
  author?: string;
  change: Tracking;
}

/** The mark whose paragraph end is gone after each outcome. */
const GONE_IF = { accepted: 'delete', rejected: 'insert' } as const;

/** The paragraphs of one section, cell or other list, old and new. */
export class ListEdit {
  private members: Member[];
  private setup: Entry[] = [];

  constructor(
    private readonly draft: DocumentDraft,
    private readonly blocks: readonly Block[],
  ) {
    this.members = blocks.filter((block) => block.type === 'paragraph');
  }

  /** Inserts, deletes and splits. */
  rearrange(placements: Placements): void {
    const items = arrange(this.blocks, placements.on, TRAITS).flat();
    const first = present(this.members[0], 'paragraph');
    if (items[0]?.side || items[0]?.deletion || this.opened(first)) this.findSetup(first);
    const all = this.presences(items, placements);
    this.putNewInPlace(items, all);
    this.handEndToLast(all);
    const written = this.removeGone(all);
    for (const outcome of ['rejected', 'accepted'] as const) this.markEnds(written, outcome);
    this.members = written.flatMap(({ member }) => this.split(member));
  }

  /** Joins the paragraphs whose end goes. The first that has content gives its formatting. */
  join(): void {
    const members: Member[] = [];
    for (const member of this.members) {
      const last = members.at(-1);
      const previous = last && this.opened(last);
      if (previous?.joinsNext) members[members.length - 1] = this.joined(previous, this.open(member));
      else members.push(member);
    }
    const last = this.opened(present(members.at(-1), 'paragraph'));
    if (last?.joinsNext && members.length > 1 && last.entries.every(({ kind }) => kind === 'filler'))
      this.discard(last);
    this.members = members;
    this.keepSetupFirst();
  }

  private presences(items: readonly ArrangedBlock<Authored>[], placements: Placements): Presence[] {
    const { isTracked } = placements;
    const untracked = (id: string): Authored[] => placements.on(id).filter((operation) => !isTracked(operation));
    const goneAtOnce = new Set(
      arrange(this.blocks, untracked, TRAITS)
        .flat()
        .filter(isRemoved)
        .map(({ block }) => block),
    );
    // A mark that only the other changes keep or take away is part of those changes.
    const anyAuthor = items
      .map(({ insertion, deletion }) => insertion ?? deletion)
      .find((each) => each && isTracked(each))?.author;
    return items.map((item): Presence => {
      const { block, insertion, deletion } = item;
      const operation = insertion ?? deletion;
      const author = operation && isTracked(operation) ? operation.author : undefined;
      const change = trackedAs(insertion ? 'insert' : 'delete', author);
      const member = insertion ? placements.made(insertion) : paragraphIn(block);
      if (insertion) markWords(this.open(member), change);
      else if (deletion && (deletion.type !== 'move_block' || author !== undefined))
        deleteWords(this.open(member), paragraphIn(block), change);
      const isThere = {
        accepted: !isRemoved(item),
        rejected: insertion ? author === undefined : !goneAtOnce.has(block),
      };
      return { member, isThere, author: author ?? anyAuthor, change };
    });
  }

  private putNewInPlace(items: readonly ArrangedBlock[], all: readonly Presence[]): void {
    const placed = items.flatMap(({ block, side }, index) => {
      return side
        ? [{ side, beside: this.draft.elementOf(block), node: this.nodeOf(present(all[index], 'paragraph').member) }]
        : [];
    });
    for (const { side, beside, node } of placed) if (side === 'before') beside.before(node);
    for (const { side, beside, node } of placed.reverse()) if (side === 'after') beside.after(node);
  }

  /** The tracked state of the list's last mark stays at the end when paragraphs are added there. */
  private handEndToLast(all: readonly Presence[]): void {
    const [lastOld, last] = [this.members.at(-1), all.at(-1)?.member];
    if (!lastOld || !last || lastOld === last || !hasTrackedEnd(lastOld)) return;
    this.open(last).end = this.open(lastOld).end;
    this.open(lastOld).end = {};
  }

  /** What outlives a deleted paragraph moves to the start of the next one, or else to the end of the one before. */
  private removeGone(all: readonly Presence[]): Presence[] {
    const isWritten = ({ isThere }: Presence): boolean => isThere.accepted || isThere.rejected;
    const carried: Entry[] = [];
    for (const presence of all) {
      if (!isWritten(presence)) carried.push(...this.open(presence.member).entries);
      else if (carried.length > 0) this.open(presence.member).entries.unshift(...carried.splice(0));
    }
    const written = all.filter(isWritten);
    const [survivor, last] = [present(written.at(-1), 'paragraph').member, present(all.at(-1), 'paragraph').member];
    if (survivor !== last && (carried.length > 0 || [survivor, ...this.members.slice(-1)].some(hasTrackedEnd))) {
      this.open(survivor).entries.push(...carried);
      this.open(survivor).end = this.open(last).end;
    }
    for (const presence of all) if (!isWritten(presence)) this.discard(this.open(presence.member));
    return written;
  }

  /**
   * Marks the end of each paragraph that is gone after one outcome. The last end of a list can never go, so there each
   * such paragraph has the end before it marked, as typing would leave it.
   */
  private markEnds(written: readonly Presence[], outcome: keyof typeof GONE_IF): void {
    const kind = GONE_IF[outcome];
    const lastThere = written.findLastIndex(({ isThere }) => isThere[outcome]);
    const [survivor, last] = [written[lastThere], written.at(-1)];
    const shifts = survivor && last && survivor !== last && this.keepsItsFormatting(survivor.member, last.member, kind);
    for (const [index, { member, isThere, change, author }] of written.entries()) {
      if (isThere[outcome]) continue;
      const line = this.open(shifts && index > lastThere ? present(written[index - 1], 'paragraph').member : member);
      line.end = { ...line.end, [kind]: line.end[kind] ?? change[kind] ?? { author } };
      if (survivor && !shifts && index > lastThere && outcome === 'accepted')
        handOverNewMemos(line, this.open(survivor.member));
    }
  }

  /** A paragraph with nothing in it would take the formatting of the one that it is joined to. */
  private keepsItsFormatting(survivor: Member, last: Member, gone: keyof Tracking): boolean {
    const isLeft = (entry: Entry): boolean =>
      isContent(entry) && !entry.inline?.deleted && entry.tracking[gone]?.author === undefined;
    const isAlike = (name: string): boolean =>
      this.nodeOf(survivor).attribute(name) === this.nodeOf(last).attribute(name);
    const hasWords = this.opened(survivor)?.entries.some(isLeft) ?? ('inlines' in survivor && hasContent(survivor));
    return hasWords || ['paraPrIDRef', 'styleIDRef'].every(isAlike);
  }

  private split(member: Member): Member[] {
    const line = this.opened(member);
    const rest = line?.splitOff();
    if (!line || !rest) return [member];
    line.node.after(rest.node);
    return [line, ...this.split(this.draft.adopt(rest))];
  }

  private joined(first: LineDraft, second: LineDraft): LineDraft {
    const [keeper, other] = first.hasContent ? [first, second] : [second, first];
    Object.assign(keeper, {
      entries: [...first.entries, ...second.entries],
      end: second.end,
      joinsNext: second.joinsNext,
    });
    this.discard(other);
    return keeper;
  }

  private findSetup(first: Member): void {
    const hasSetup = this.nodeOf(first)
      .elements('run')
      .some((run) => run.child('secPr'));
    if (hasSetup) this.setup = this.open(first).entries.filter(({ kind }) => kind === 'setup');
  }

  /** The page setup belongs in a section's first paragraph: anywhere else it starts a new section. */
  private keepSetupFirst(): void {
    const { setup, members } = this;
    const first = present(members[0], 'paragraph');
    if (setup.every((entry) => this.opened(first)?.entries.includes(entry))) return;
    for (const line of members.flatMap((member) => this.opened(member) ?? [])) {
      line.entries = line.entries.filter((entry) => !setup.includes(entry));
    }
    this.open(first).entries.unshift(...setup);
  }

  private open(member: Member): LineDraft {
    return 'inlines' in member ? this.draft.lineOf(member) : member;
  }

  private opened(member: Member): LineDraft | undefined {
    return 'inlines' in member ? this.draft.openedLineOf(member) : member;
  }

  private nodeOf(member: Member): XmlNode {
    return 'inlines' in member ? this.draft.elementOf(member) : member.node;
  }

  private discard({ node }: LineDraft): void {
    this.draft.lines.delete(node.remove());
  }
}

function paragraphIn(block: Block): Paragraph {
  return present(block.type === 'paragraph' ? block : undefined, 'paragraph');
}

function hasTrackedEnd(member: Member): boolean {
  return 'inlines' in member && (member.inserted ?? member.deleted) !== undefined;
}

/** A last paragraph can go with its own end only if nothing is left in it. */
function handOverNewMemos(from: LineDraft, to: LineDraft): void {
  const isNewMemo = ({ kind, arrival }: Entry): boolean => kind === 'marker' && arrival !== undefined;
  to.entries.push(...from.entries.filter(isNewMemo));
  from.entries = from.entries.filter((entry) => !isNewMemo(entry));
}

/** The memos and bookmarks of a moved paragraph stay outside the marks, so that rejecting the move loses none. */
function markWords(line: LineDraft, insertion: Tracking): void {
  for (const entry of line.entries) if (!isAnchor(entry)) entry.tracking = { ...entry.tracking, ...insertion };
}

/** Leaves only what outlives the paragraph, or marks all else as deleted but the author's own pending words. */
function deleteWords(line: LineDraft, paragraph: Paragraph, deletion: Tracking): void {
  const stays = remnantsOf(paragraph);
  const remnants = new Set(paragraph.inlines.filter((_, index) => stays[index]));
  const isRemnant = ({ kind, inline }: Entry): boolean =>
    inline ? remnants.has(inline) : kind === 'setup' || kind === 'marker';
  const isOwn = ({ inline }: Entry): boolean =>
    inline?.type === 'text' && inline.inserted?.author === deletion.delete?.author;
  line.entries = line.entries.filter((entry) => isRemnant(entry) || (deletion.delete && !isOwn(entry)));
  for (const entry of line.entries) if (!isRemnant(entry)) entry.tracking = { ...entry.tracking, ...deletion };
}
