import { cached } from '../../../model/cached';
import type { Inline, Paragraph } from '../../../model/document';
import { remnantsOf } from '../../../model/document/enclosures';
import { inlineLength, layoutOf } from '../../../model/document/text';
import type { Authored, Range } from '../../../model/operations';
import { covers } from '../../../model/operations/pieces';
import { ownInsertions } from '../../../model/operations/together';
import { cutsOf } from '../../writing/cuts';
import type { XmlNode } from '../../xml/node';
import { lengthOf } from '../atoms';
import { type PlacedAtom, placedAtoms } from '../saved';
import { changeProperties, type PropertyChange } from './properties';
import { cutRuns, insertAt } from './runs';
import type { Session } from './session';
import { trackAtoms } from './tracking';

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

/** Gets a paragraph's element, and its atoms at the positions of the saved file, parted at every cut. */
type Step = (element: XmlNode, atoms: readonly PlacedAtom[]) => void;

interface Arrival {
  rank: number;
  make: (element: XmlNode) => XmlNode[];
}

export function atomsWithin(atoms: readonly PlacedAtom[], ranges: readonly Range[]): PlacedAtom[] {
  return atoms.filter(({ position }) => ranges.some((range) => covers(range, position)));
}

/** All that a save does within one paragraph. */
export class ParagraphWork {
  private readonly cuts: number[] = [];
  private readonly changes: Step[] = [];
  private readonly lastSteps: Step[] = [];
  private readonly arrivals = new Map<number, Arrival[]>();
  private removals: { ranges: readonly Range[]; operation: Authored }[] = [];
  /** The operation that deletes the paragraph, or what holds it. */
  private deletion: Authored | undefined;

  constructor(
    private readonly session: Session,
    readonly paragraph: Paragraph,
  ) {}

  cutFor(operation: Authored): this {
    this.cuts.push(...cutsOf([operation]));
    return this;
  }

  cutAround(ranges: readonly Range[]): void {
    for (const { from, to } of ranges) this.cuts.push(from, to);
  }

  /** For what leaves every atom where it is. */
  change(step: Step): void {
    this.changes.push(step);
  }

  /** For what moves atoms: it runs once all else is in its place. */
  finishWith(step: Step): void {
    this.lastSteps.push(step);
  }

  /** Changes the properties of the runs of those inlines in the range that `takes` is true of, and that stay. */
  restyle(range: Range, operation: Authored, takes: (inline: Inline) => boolean, change: PropertyChange): void {
    const ranges = rangesOf(this.paragraph, takes)
      .map(({ from, to }) => ({ from: Math.max(from, range.from), to: Math.min(to, range.to) }))
      .filter(({ from, to }) => from < to);
    this.cutAround(ranges);
    this.change((_, atoms) => {
      const going = new Set(
        atomsWithin(
          atoms,
          this.removals.flatMap((removal) => removal.ranges),
        ),
      );
      const shown = atomsWithin(atoms, ranges).filter(
        (atom) => atom.node.name !== 'fldChar' && !atom.deleted && !going.has(atom),
      );
      for (const run of new Set(shown.flatMap((atom) => atom.run ?? [])))
        changeProperties(this.session, run, 'rPr', operation, change);
    });
  }

  /** Words of the author's own pending insertion are taken out, as Word does: LibreOffice would bring them back. */
  remove(ranges: readonly Range[], operation: Authored): void {
    if (this.deletion) return;
    const own = this.session.isTracked(operation) ? ownInsertions(this.paragraph, ranges, operation.author) : [];
    this.cutAround([...ranges, ...own]);
    if (own.length > 0) this.removals.push({ ranges: own, operation: this.session.directly(operation) });
    this.removals.push({ ranges: without(ranges, own), operation });
  }

  /** Leaves what outlives the deletion of the paragraph. */
  removeAll(operation: Authored): void {
    const stays = remnantsOf(this.paragraph);
    [this.deletion, this.removals] = [undefined, []];
    this.remove(
      rangesOf(this.paragraph, (_, index) => !stays[index]),
      operation,
    );
    this.deletion = operation;
  }

  insert(at: number, what: (typeof ARRIVALS)[number], make: Arrival['make']): void {
    this.cuts.push(at);
    cached(this.arrivals, at, () => []).push({ rank: ARRIVALS.indexOf(what), make });
  }

  /** The element is that of the paragraph, of its twin, or of a copy of either. */
  apply(element: XmlNode): void {
    cutRuns(element, this.cuts);
    const atoms = placedAtoms(element);
    for (const step of this.changes) step(element, atoms);
    for (const { ranges, operation } of this.removals)
      trackAtoms(this.session, atomsWithin(atoms, ranges), 'del', operation);
    for (const [at, arrivals] of this.arrivals) {
      const nodes = arrivals.sort((a, b) => a.rank - b.rank).flatMap(({ make }) => make(element));
      const previous = atoms.find((atom) => atom.position + lengthOf(atom) === at);
      if (nodes.length > 0) insertAt(element, previous, nodes);
    }
    for (const step of this.lastSteps) step(element, atoms);
  }
}

/** The longest ranges of inlines that the test is true of. */
function rangesOf(paragraph: Paragraph, test: (inline: Inline, index: number) => boolean): Range[] {
  const ranges: Range[] = [];
  for (const [index, { inline, position }] of layoutOf(paragraph).slots.entries()) {
    if (!test(inline, index)) continue;
    const [last, to] = [ranges.at(-1), position + inlineLength(inline)];
    if (last?.to === position) last.to = to;
    else ranges.push({ from: position, to });
  }
  return ranges;
}

/** The holes lie inside the ranges, in order. */
function without(ranges: readonly Range[], holes: readonly Range[]): Range[] {
  return ranges.flatMap(({ from, to }) => {
    const inside = holes.filter((hole) => from <= hole.from && hole.to <= to);
    const starts = [from, ...inside.map((hole) => hole.to)];
    return starts
      .map((start, index) => ({ from: start, to: inside[index]?.from ?? to }))
      .filter((rest) => rest.from < rest.to);
  });
}
