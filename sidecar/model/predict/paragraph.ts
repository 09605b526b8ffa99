import { cached } from '../cached';
import type { Inline, NamedStyle, Paragraph, TextStyle } from '../document';
import { cutInlines, inlineLength } from '../document/text';
import type { Range } from '../operations';
import { covers } from '../operations/pieces';

/** What arrives at one position stands in this order. */
const ARRIVALS = [
  'linkEnd',
  'bookmarkStart',
  'commentStart',
  'text',
  'note',
  'commentEnd',
  'bookmarkEnd',
  'split',
  'linkStart',
] as const;

interface Arrival {
  rank: number;
  /** `copied` is the formatting that a style has just copied onto all the paragraph's text. */
  make: (copied: TextStyle | undefined) => Inline[];
}

/** All that a save does inside one paragraph. Positions are those of the saved paragraph. */
export class ParagraphEdit {
  private readonly preparations: ((paragraph: Paragraph) => Paragraph)[] = [];
  private readonly arrivals = new Map<number, Arrival[]>();
  private readonly removals: Range[] = [];
  private readonly changes: { range: Range; change: (inline: Inline) => Inline }[] = [];
  private copied: TextStyle | undefined;

  /** Changes the paragraph itself, before its content is edited. */
  prepare(change: (paragraph: Paragraph) => Paragraph): void {
    this.preparations.push(change);
  }

  /** The style comes first, so that the other operations format on top of it. */
  copyStyle({ paragraph: style, text }: NonNullable<NamedStyle['copies']>): void {
    this.copied = text;
    this.preparations.unshift((paragraph) => {
      const inlines = paragraph.inlines.map((inline) => (inline.style ? { ...inline, style: text } : inline));
      return { ...paragraph, inlines, style, emptyStyle: text };
    });
  }

  insert(at: number, what: (typeof ARRIVALS)[number], make: Arrival['make']): void {
    cached(this.arrivals, at, () => []).push({ rank: ARRIVALS.indexOf(what), make });
  }

  remove(range: Range): void {
    this.removals.push(range);
  }

  /** Of each inline in the range that stays. */
  change(range: Range, change: (inline: Inline) => Inline): void {
    this.changes.push({ range, change });
  }

  apply(saved: Paragraph): Paragraph {
    const paragraph = this.preparations.reduce((sofar, change) => change(sofar), saved);
    const ranges = [...this.removals, ...this.changes.map(({ range }) => range)];
    const cuts = [...this.arrivals.keys(), ...ranges.flatMap(({ from, to }) => [from, to])];
    const inlines: Inline[] = [];
    let position = 0;
    for (const inline of cutInlines(paragraph.inlines, cuts)) {
      inlines.push(...this.arrivingAt(position));
      if (!this.removals.some((range) => covers(range, position))) inlines.push(this.changed(inline, position));
      position += inlineLength(inline);
    }
    return { ...paragraph, inlines: [...inlines, ...this.arrivingAt(position)] };
  }

  private arrivingAt(position: number): Inline[] {
    const arrivals = this.arrivals.get(position) ?? [];
    return arrivals.sort((a, b) => a.rank - b.rank).flatMap((arrival) => arrival.make(this.copied));
  }

  private changed(inline: Inline, position: number): Inline {
    return this.changes.reduce((sofar, { range, change }) => (covers(range, position) ? change(sofar) : sofar), inline);
  }
}
