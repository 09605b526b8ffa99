import type { Document, Field, Inline, Paragraph, TextStyle } from '../document';
import { type Enclosure, enclosuresOf, isClosed } from '../enclosures';
import type { Range, Splice } from '../operation';
import { Refusal } from '../refusal';
import { findRevision } from '../revision-list';
import { inlineText, type Layout, layoutOf } from '../text';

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
    return this.rejected.has(this.paragraph.inserted?.id ?? '');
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
    const pass = (position: number, shown: string): void => {
      if (position <= start || position > end) return;
      text += arriving.get(position) ?? '';
      if (!removes.some(({ from, to }) => from <= position && position < to)) text += shown;
    };
    for (const { inline, position, isLive } of this.layout.slots) {
      const units = inlineText(inline);
      for (let index = 0; index < Math.max(1, units.length); index++)
        pass(position + index, isLive ? units.charAt(index) : '');
    }
    pass(this.layout.length, '');
    return text;
  }

  private isLive({ inserted, deleted }: Inline): boolean {
    return !(inserted && this.rejected.has(inserted.id)) && (!deleted || this.rejected.has(deleted.id));
  }
}

export function marksOf(document: Document, revisionId: string): string[] {
  const revision = findRevision(document, revisionId);
  if (revision) return revision.marks;
  throw new Refusal('element_not_found', `There is no tracked change ${revisionId} in the document.`, {
    hint: 'Call get_comments for the ids of its tracked changes.',
  });
}
