import { cached } from '../../model/cached';
import type { XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';
import type { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';
import type { Cleaner, Kept, Trace } from './types';

export const NOTHING_KEPT: Kept = { changes: false, comments: false };

/** A package that is being cleaned: whole parts as trees, and a record of what was found in them. */
export class Cleaning {
  readonly traces: Trace[] = [];
  private readonly roots = new Map<string, XmlNode>();
  private readonly replaced = new Map<string, Buffer | null>();

  constructor(readonly archive: Archive) {}

  /** To change in place. */
  root(part: string): XmlNode {
    return cached(this.roots, part, () => parseXml(this.archive.text(part), part));
  }

  /** Those that have not been removed. */
  names(): string[] {
    return this.archive.names().filter((part) => this.replaced.get(part) !== null);
  }

  replace(part: string, content: Buffer): void {
    this.replaced.set(part, content);
  }

  remove(part: string): void {
    this.replaced.set(part, null);
  }

  /** A message that comes again is listed once. */
  found(trace: Trace): void {
    const known = this.traces.find(({ message }) => message === trace.message);
    if (!known) this.traces.push({ ...trace, words: [...(trace.words ?? [])] });
    else known.words?.push(...(trace.words ?? []));
  }

  toBuffer(): Buffer {
    const changes = new Map<string, Buffer | null>();
    for (const [part, root] of this.roots) {
      const text = this.archive.text(part);
      const printed = text.slice(0, root.start) + root.toString() + text.slice(root.end);
      if (printed !== text) changes.set(part, this.archive.xml(part).encode(printed));
    }
    return rewriteArchive(this.archive, new Map([...changes, ...this.replaced]));
  }
}

/** One pass both finds and removes, so that nothing is listed and then left. */
export function cleanerOf(archive: Archive, pass: (cleaning: Cleaning, kept: Kept) => void): Cleaner {
  const run = (kept: Kept): Cleaning => {
    const cleaning = new Cleaning(archive);
    pass(cleaning, kept);
    return cleaning;
  };
  return { traces: () => run(NOTHING_KEPT).traces, clean: (kept) => run(kept).toBuffer() };
}

/** The values of all attributes. A relationship or a picture whose id is not among them is unused. */
export function namedIdsIn(...roots: XmlNode[]): Set<string> {
  const values = new Set<string>();
  for (const element of roots.flatMap((root) => root.descendants()))
    element.eachAttribute((_, value) => values.add(value));
  return values;
}
