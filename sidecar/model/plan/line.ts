import type { Document, Field, Inline, Paragraph, RevisionMark, TextStyle } from '../document';
import { type Enclosure, enclosuresOf, isClosed } from '../document/enclosures';
import { cutInlines, inlineLength, inlineText, type Layout, layoutOf } from '../document/text';
import type { Range, Splice } from '../operations';
import { Refusal } from '../refusal';
import { findRevision } from '../revisions/list';

export type FieldEnclosure = Enclosure & { field: Field };

/** The field around a check box that is one object. Nothing can go between its marks. */
export function isBox(enclosure: Enclosure): boolean {
  return enclosure.kind === 'field' && !enclosure.field && isClosed(enclosure);
}

/** A paragraph as a step sees it: with the revisions that the step builds on rejected. */
export class Line {
  readonly layout: Layout;
  /** The control around the paragraph comes first. */
  readonly enclosures: Enclosure[];
  private readonly rejected: Set<string>;

  constructor(
    document: Document,
    readonly paragraph: Paragraph,
    rejecting: readonly string[] = [],
  ) {
    this.rejected = new Set(rejecting.flatMap((id) => marksOf(document, id)));
    this.layout = layoutOf(paragraph, (inline) => this.isLive(inline));
    const { field } = paragraph;
    const around: Enclosure[] = field ? [{ kind: 'field', start: -1, end: Number.POSITIVE_INFINITY, field }] : [];
    this.enclosures = [
      ...around,
      ...enclosuresOf(paragraph).filter(({ start }) => this.layout.slotAt(start)?.isLive ?? true),
    ];
  }

  get text(): string {
    return this.layout.text;
  }

  /** The paragraph's end mark is a rejected insertion. */
  get losesMark(): boolean {
    return this.rejects(this.paragraph.inserted);
  }

  /** The end mark goes, as a rejected insertion or as a deletion that stands. */
  get joinsNext(): boolean {
    return !this.isLive(this.paragraph);
  }

  /** Whether the step builds on rejecting this mark. */
  rejects(mark: RevisionMark | undefined): boolean {
    return mark !== undefined && this.rejected.has(mark.id);
  }

  /** The paragraph's fields in the order that `Step.field` counts. A box that is one object starts and ends at itself. */
  fields(): FieldEnclosure[] {
    const objects = this.layout.slots.flatMap(({ inline, position, isLive }): Enclosure[] =>
      isLive && inline.type === 'object'
        ? [{ kind: 'field', start: position, end: position, field: inline.field }]
        : [],
    );
    const all = [...this.enclosures, ...objects].filter((each): each is FieldEnclosure => each.field !== undefined);
    return all.sort((a, b) => a.start - b.start);
  }

  /** The offsets of the text that an enclosure holds. */
  inside({ start, end }: Enclosure): { start: number; end: number } {
    return { start: start < 0 ? 0 : this.layout.offsetOf(start), end: this.layout.offsetOf(end) };
  }

  /** Those in which new text at this position would stand. */
  around(position: number): Enclosure[] {
    return this.enclosures.filter(({ start, end }) => start < position && position <= end);
  }

  /** The positions from the first character of a range of offsets to the end of its last. */
  positions(start: number, end: number): Range {
    const first = this.layout.positionOf(start);
    const from = this.around(first).find(isBox)?.start ?? first;
    const last = this.layout.positionOf(end - 1);
    return { from, to: end > start ? (this.around(last).find(isBox)?.end ?? last) + 1 : from };
  }

  /** The position just after the character before this offset, and after each link or field that ends with it. */
  after(offset: number): number {
    const at = offset > 0 ? this.layout.positionOf(offset - 1) + 1 : 0;
    const ending = this.around(at).filter(
      (enclosure) => Number.isFinite(enclosure.end) && this.inside(enclosure).end === offset,
    );
    return Math.max(at, ...ending.map(({ end }) => end + 1));
  }

  /** The position at an offset that has all that ends there before it, and all that starts there after it. */
  between(offset: number): number {
    const [earliest, latest] = [this.after(offset), this.layout.positionOf(offset)];
    if (offset === this.text.length) return this.layout.length;
    const opening = this.layout.slots.find(
      ({ inline, position }) =>
        earliest <= position && position < latest && inline.type === 'marker' && inline.edge === 'start',
    );
    return opening?.position ?? latest;
  }

  styleAt(position: number): TextStyle {
    const style = this.layout.slotAt(position)?.inline.style ?? this.paragraph.emptyStyle;
    return style.change && this.rejected.has(style.change.mark.id) ? style.change.before : style;
  }

  /** The visible text once the splices are made; with an enclosure, just what it then holds. */
  textAfter(splices: readonly Splice[], enclosure?: Enclosure): string {
    const arriving = new Map<number, string>();
    for (const { at, pieces } of splices)
      arriving.set(at, (arriving.get(at) ?? '') + pieces.map(({ text }) => text).join(''));
    const removes = splices.flatMap((splice) => splice.removes);
    const { start = -1, end = Number.POSITIVE_INFINITY } = enclosure ?? {};
    let text = '';
    const cuts = [start + 1, end + 1, ...arriving.keys(), ...removes.flatMap(({ from, to }) => [from, to])];
    let position = 0;
    for (const inline of cutInlines(this.paragraph.inlines, cuts)) {
      const isInside = start < position && position <= end;
      const isRemoved = removes.some(({ from, to }) => from <= position && position < to);
      if (isInside)
        text += (arriving.get(position) ?? '') + (this.isLive(inline) && !isRemoved ? inlineText(inline) : '');
      position += inlineLength(inline);
    }
    if (start < position && position <= end) text += arriving.get(position) ?? '';
    return text;
  }

  private isLive({ inserted, deleted }: Inline | Paragraph): boolean {
    return !this.rejects(inserted) && (!deleted || this.rejects(deleted));
  }
}

export function marksOf(document: Document, revisionId: string): string[] {
  const revision = findRevision(document, revisionId);
  if (revision) return revision.marks;
  throw new Refusal('element_not_found', `There is no tracked change ${revisionId} in the document.`, {
    hint: 'Call get_comments for the ids of its tracked changes.',
  });
}
