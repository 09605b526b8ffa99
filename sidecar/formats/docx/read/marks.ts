import type { RevisionMark, Source } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { sourceOf } from '../../xml/source';
import { REVISION_RANGE, REVISIONS } from '../vocabulary';

/** Where a revision stands in the file, with all that goes when it is resolved. */
export interface MarkSites {
  source: Source;
  /** The same revision in a text box's second copy. */
  twin?: Source;
  /** Keys of `MarkRegister.ranges`. */
  ranges: string[];
  /** The content control whose tags it tracks. */
  control?: Source;
}

/** Gives revision elements ids that are unique in the document, and remembers where they stand. */
export class MarkRegister {
  readonly sites = new Map<string, MarkSites>();
  /** The markers of each move, and of each range around a control's tag. */
  readonly ranges = new Map<string, Source[]>();
  /** Every annotation id in use. */
  readonly usedIds = new Set<number>();
  private readonly byElement = new WeakMap<XmlNode, RevisionMark>();
  private readonly rangeKeys = new Map<string, string>();
  private readonly latestMove: Record<string, string | undefined> = {};
  private readonly openTagRanges = new Map<string, XmlNode>();
  private readonly repeats = new Map<string, number>();

  markOf(part: string, element: XmlNode): RevisionMark {
    const known = this.byElement.get(element);
    if (known) return known;
    const plain = `r${element.attribute('id')?.replace(/\W/g, '') ?? ''}`;
    const count = (this.repeats.get(plain) ?? 0) + 1;
    this.repeats.set(plain, count);
    const move = this.latestMove[element.name];
    const mark = {
      id: count > 1 ? `${plain}_${count}` : plain,
      author: element.attribute('author') ?? '',
      date: element.attribute('dateUtc') ?? element.attribute('date'),
      move,
    };
    this.byElement.set(element, mark);
    this.sites.set(mark.id, { source: sourceOf(part, element), ranges: move === undefined ? [] : [`move ${move}`] });
    return mark;
  }

  /** The mark that an element was given, if it was. */
  knownMark(element: XmlNode): RevisionMark | undefined {
    return this.byElement.get(element);
  }

  /** The revisions anywhere in an element that the model does not look into, text boxes aside. */
  marksInside(part: string, element: XmlNode, found: RevisionMark[] = []): RevisionMark[] {
    for (const child of element.children) {
      const isRevision = REVISIONS.has(child.name);
      if (isRevision) found.push(this.markOf(part, child));
      if (child.name !== 'txbxContent' && !(isRevision && child.name.endsWith('Change')))
        this.marksInside(part, child, found);
    }
    return found;
  }

  /** Takes note of an end of a revision's range, in reading order. */
  passRange(part: string, element: XmlNode): void {
    const [, kind = '', edge] = REVISION_RANGE.exec(element.name) ?? [];
    const own = `${part} ${kind} ${element.attribute('id')}`;
    if (edge === 'Start' && kind.startsWith('move')) {
      this.latestMove[kind] = element.attribute('name');
      this.rangeKeys.set(own, `move ${element.attribute('name')}`);
    } else if (edge === 'Start') {
      this.openTagRanges.set(own, element);
    } else {
      this.openTagRanges.delete(own);
    }
    const key = this.rangeKeys.get(own) ?? own;
    this.ranges.set(key, [...(this.ranges.get(key) ?? []), sourceOf(part, element)]);
  }

  /** The revisions of the tags of a control that starts here. */
  openControl(part: string, control: XmlNode): { inserted?: RevisionMark; deleted?: RevisionMark } {
    const tracked: { inserted?: RevisionMark; deleted?: RevisionMark } = {};
    for (const [key, element] of this.openTagRanges) {
      const mark = this.markOf(part, element);
      tracked[/Ins|MoveTo/.test(element.name) ? 'inserted' : 'deleted'] = mark;
      this.sites.set(mark.id, { source: sourceOf(part, element), ranges: [key], control: sourceOf(part, control) });
    }
    this.openTagRanges.clear();
    return tracked;
  }

  /** The range around a control's end tag belongs to the revision of its start tag. */
  closeControl({ inserted, deleted }: { inserted?: RevisionMark; deleted?: RevisionMark }): void {
    for (const [key, element] of this.openTagRanges) {
      const mark = /Ins|MoveTo/.test(element.name) ? inserted : deleted;
      if (mark) this.sites.get(mark.id)?.ranges.push(key);
    }
    this.openTagRanges.clear();
  }
}
