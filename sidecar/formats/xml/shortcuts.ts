import { present } from '../../model/refusal';
import { type Scope, XmlNode } from './node';
import { parseRange } from './scanner';

// Most of a long part is runs of plain text in a few spellings, and one match costs far less than their nodes.
// Readers get these nodes. Writers scan what they edit in full, and never meet one.

/** The first element of some spelling, scanned in full. It stands for the later ones too, but keeps its own offsets. */
export class Exemplar extends XmlNode {
  constructor(
    first: XmlNode,
    readonly spelling: string,
  ) {
    super(first.tag, first.open, first.start, first.end);
    this.close = first.close;
    this.children = first.children;
  }
}

export interface PlainRun {
  /** A run with the same formatting. */
  like: Exemplar;
  text: string;
}

/** Neighbouring runs that hold nothing but formatting and text. It has the name and start tag of the first. */
export class PlainRuns extends XmlNode {
  constructor(
    first: XmlNode,
    readonly runs: readonly PlainRun[],
    private readonly partText: string,
    start: number,
    end: number,
  ) {
    super(first.tag, first.open, start, end);
  }

  override text(): string {
    return this.runs.map(({ text }) => text).join('');
  }

  /** The nodes that it stands for. */
  expand(): readonly XmlNode[] {
    return parseRange(this.partText, this.start, this.end, this.tag.scope).children;
  }
}

/** Finds the markup that repeats in the text of one part. */
export class Repeats {
  private readonly exemplars = new Map<string, Exemplar>();
  private readonly unfit = new Set<string>();
  private readonly latest = new Map<RegExp, Exemplar>();

  constructor(
    private readonly text: string,
    private readonly part: string,
    /** Whether an element can stand for others. Those that cannot are left to the scanner. */
    private readonly isFit: (element: XmlNode) => boolean = () => true,
  ) {}

  /** For the element at `start`, if the sticky pattern matches it whole. Its length is that of its `spelling`. */
  element(pattern: RegExp, start: number, scope: Scope): Exemplar | undefined {
    // Most are spelled like the one before, which is quicker to see than to match.
    const latest = this.latest.get(pattern);
    if (latest?.tag.scope === scope && this.text.slice(start, start + latest.spelling.length) === latest.spelling)
      return latest;
    pattern.lastIndex = start;
    if (!pattern.test(this.text)) return undefined;
    const end = pattern.lastIndex;
    const exemplar = this.exemplar(this.text.slice(start, end), start, end, scope);
    if (exemplar) this.latest.set(pattern, exemplar);
    return exemplar;
  }

  /** Gives that element to its parent, and returns where it ends. */
  adoptElement(pattern: RegExp, start: number, parent: XmlNode): number {
    const element = this.element(pattern, start, parent.tag.scope);
    if (element) parent.adopt(element);
    return start + (element?.spelling.length ?? 0);
  }

  /**
   * Visits the runs from `start` on that the sticky pattern matches, and returns where they end. Its first group is all
   * that may format a run, and the second is the text. Only the first is scanned, so nothing else may match unsound markup.
   */
  eachRun(pattern: RegExp, start: number, scope: Scope, visit: (run: Exemplar, text: string) => void): number {
    for (let end = start; ; ) {
      pattern.lastIndex = end;
      const match = pattern.exec(this.text);
      if (!match) return end;
      const run = this.exemplar(match[1] ?? '', end, pattern.lastIndex, scope);
      if (!run) return end;
      end = pattern.lastIndex;
      visit(run, match[2] ?? '');
    }
  }

  /** Gives those runs to a paragraph, as one node. */
  adoptRuns(pattern: RegExp, start: number, paragraph: XmlNode): number {
    const runs: PlainRun[] = [];
    const end = this.eachRun(pattern, start, paragraph.tag.scope, (like, text) => runs.push({ like, text }));
    const first = runs[0];
    if (first) paragraph.adopt(new PlainRuns(first.like, runs, this.text, start, end));
    return end;
  }

  all(): Iterable<Exemplar> {
    return this.exemplars.values();
  }

  /** For the element between the offsets, of which `spelling` is all that matters. */
  exemplar(spelling: string, start: number, end: number, scope: Scope): Exemplar | undefined {
    const known = this.exemplars.get(spelling);
    if (known?.tag.scope === scope) return known;
    if (this.unfit.has(spelling)) return undefined;
    const first = present(parseRange(this.text, start, end, scope, this.part).children[0], 'element');
    if (!this.isFit(first)) return void this.unfit.add(spelling);
    const exemplar = new Exemplar(first, spelling);
    this.exemplars.set(spelling, exemplar);
    return exemplar;
  }
}
