import { cached } from '../../../model/cached';
import type { Source } from '../../../model/document';
import { blockOf } from '../../../model/document/places';
import type { Authored, MoveBlock } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { partOf, placeOf } from '../saved';
import { REVISION_RANGE } from '../vocabulary';
import { dropOptionalIds, renewIds } from './copies';
import { respellLinks } from './links';
import { removeChildren } from './markup';
import type { NoteWriter } from './notes';
import { atomsWithin, type ParagraphWork } from './paragraph';
import { removeAnchor } from './removal';
import { insertAt } from './runs';
import type { Copy, Session } from './session';
import { isAnchor, renameText, trackContent, trackInside } from './tracking';

type Move = Authored<MoveBlock>;

/** The revision elements of one move, in reading order. */
interface Halves {
  moveFrom: XmlNode[];
  moveTo: XmlNode[];
}

/** Word has marks for moved paragraphs only. A table, and what is in a text box, is deleted and inserted. */
export function isWrittenAsMove(session: Session, operation: Authored): boolean {
  if (operation.type !== 'move_block' || operation.sourceType !== 'paragraph') return false;
  return session.isTracked(operation) && !placeOf(session.file, operation.source).inTextBox;
}

/**
 * Moves blocks. The destination gets a copy with the bookmarks and comments, and the source is then deleted. A direct
 * move keeps every id. In a tracked one both stand in the file, so the copy has fresh ids and notes of its own.
 */
export class Mover {
  private readonly destinations = new Map<Move, Partial<Record<Copy, XmlNode>>>();
  /** The runs and markers that stay behind. */
  private readonly staying = new Set<XmlNode>();

  constructor(
    private readonly session: Session,
    private readonly notes: NoteWriter,
  ) {}

  /** `work` is that on the source, where something of it stays. */
  add(operation: Move, work: ParagraphWork | undefined): void {
    const ranges = operation.stays.map((at) => ({ from: at, to: at + 1 }));
    this.destinations.set(operation, {});
    work?.cutAround(ranges);
    work?.change((_, atoms) => {
      for (const { run, node } of atomsWithin(atoms, ranges)) this.staying.add(run ?? node);
    });
  }

  /** Once paragraphs are edited, so that a new comment or bookmark goes along. */
  lift(): void {
    for (const [operation, destination] of this.destinations) {
      const block = blockOf(this.session.file.document, operation.source);
      for (const copy of ['source', 'twin'] as const) {
        const source = block[copy];
        if (source) destination[copy] = this.liftOut(this.session.element(source), operation);
      }
    }
  }

  lifted(operation: Move, copy: Copy): XmlNode {
    return present(this.destinations.get(operation)?.[copy], 'moved block');
  }

  /** Puts a range around each half of each move. The two have one name, which is how Word pairs them. */
  markRanges(): void {
    const moves = new Map<string, Halves>();
    for (const element of this.destinations.size > 0 ? this.session.editedElements('moveFrom', 'moveTo') : []) {
      const cause = this.session.causes.get(element);
      if (cause?.type !== 'move_block') continue;
      cached(moves, cause.move, () => ({ moveFrom: [], moveTo: [] }))[element.name as keyof Halves].push(element);
    }
    for (const { moveFrom, moveTo } of moves.values()) {
      if (moveFrom.length === 0 || moveTo.length === 0) {
        for (const element of [...moveFrom, ...moveTo]) asPlainRevision(element);
        continue;
      }
      const name = `move${moveFrom[0]?.attribute('id')}`;
      for (const half of [moveFrom, moveTo]) this.surround(half, name);
    }
  }

  private liftOut(source: XmlNode, operation: Move): XmlNode {
    const { session } = this;
    const destination = this.takeAnchors(source);
    removeChildren(destination.child('pPr'), 'sectPr');
    if (session.isTracked(operation)) {
      renewIds(session, destination);
      respellLinks(session, destination, partOf(session.file, operation.source));
      this.notes.duplicateIn(destination, operation, (note) => this.liftNote(note, operation));
    } else {
      // The source's element may outlive its content, to hold a mark that must stay.
      dropOptionalIds(source);
      this.notes.keepThoseIn(destination);
    }
    if (source.name === 'p') {
      const [from, to] = isWrittenAsMove(session, operation)
        ? (['moveFrom', 'moveTo'] as const)
        : (['del', 'ins'] as const);
      trackContent(session, source, from, operation, this.staying);
      trackContent(session, destination, to, operation);
    } else {
      trackInside(session, source, 'del', operation);
      if (session.isTracked(operation)) trackInside(session, destination, 'ins', operation);
    }
    return destination;
  }

  private liftNote(source: Source, operation: Move): XmlNode {
    const note = this.session.element(source);
    const copy = this.takeAnchors(note);
    trackInside(this.session, note, 'del', operation);
    return copy;
  }

  /** A copy that has the element's anchors in its stead, and nothing of what stays. */
  private takeAnchors(element: XmlNode): XmlNode {
    const copy = element.copy();
    const copies = copy.descendants();
    for (const [index, node] of element.descendants().entries()) {
      const isInStayingRun = node.parent !== undefined && this.staying.has(node.parent);
      if (this.staying.has(node) || REVISION_RANGE.test(node.name)) copies[index]?.remove();
      else if (isAnchor(node) && !isInStayingRun) removeAnchor(node);
    }
    return copy;
  }

  private surround(half: readonly XmlNode[], name: string): void {
    const { session } = this;
    const first = present(half[0], 'revision');
    const paragraphs = [first, half.at(-1)].map((element) => present(element?.ancestor('p'), 'paragraph'));
    const [opening, closing] = paragraphs as [XmlNode, XmlNode];
    const own = (paragraph: XmlNode): XmlNode[] => half.filter((element) => element.ancestor('p') === paragraph);
    const isMark = ({ parent }: XmlNode): boolean => parent?.name === 'rPr';

    const start = session.revision(first, `${first.name}RangeStart`, present(session.causes.get(first), 'operation'));
    session.markup(first).set(start, { name });
    if (own(opening).every(isMark)) opening.append(start);
    else insertAt(opening, undefined, [start]);
    const end = session.markup(first).element(`${first.name}RangeEnd`, { id: start.attribute('id') });
    if (own(closing).some(isMark)) closing.after(end);
    else closing.append(end);
  }
}

/** An empty paragraph whose mark must stay leaves nothing to mark as moved, and half a move is none. */
function asPlainRevision(element: XmlNode): void {
  const isDeletion = element.name === 'moveFrom';
  element.rename(isDeletion ? 'del' : 'ins');
  if (isDeletion) renameText(element, true);
}
