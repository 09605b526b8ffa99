import { cached } from '../../../model/cached';
import { tagPattern } from '../../xml/patterns';
import type { WordFile } from '../read';

/** Word reads ids as signed 32-bit numbers. */
const CEILING = 2 ** 31 - 1_000_000;

/** For each kind of id, the element that bears it and the attribute. */
const BEARERS = {
  drawing: ['docPr', 'id'],
  control: ['id', 'val'],
  footnote: ['footnote', 'id'],
  endnote: ['endnote', 'id'],
} as const;

class Counter {
  private last = 0;

  constructor(private readonly used: ReadonlySet<number>) {
    for (const id of used) if (id < CEILING) this.last = Math.max(this.last, Math.trunc(id));
  }

  next(): number {
    do this.last++;
    while (this.used.has(this.last));
    return this.last;
  }
}

/** Ids that nothing in the file has. Each kind is counted on its own. */
export class FreshIds {
  private readonly annotations: Counter;
  private readonly counters = new Map<string, Counter>();

  constructor(private readonly file: WordFile) {
    this.annotations = new Counter(file.marks.usedIds);
  }

  /** Revisions, comments and bookmarks share one count. */
  annotation(): number {
    return this.annotations.next();
  }

  next(kind: keyof typeof BEARERS): number {
    return cached(this.counters, kind, () => new Counter(this.usedBy(BEARERS[kind]))).next();
  }

  private usedBy([element, attribute]: readonly [string, string]): Set<number> {
    const { source, parts } = this.file;
    const pattern = new RegExp(String.raw`${tagPattern(element)}[\s:]${attribute}\s*=\s*["'](\d+)`, 'g');
    const matches = [...parts.keys()].flatMap((part) => [...source.archive.text(part).matchAll(pattern)]);
    return new Set(matches.map(([, digits]) => Number(digits)));
  }
}
