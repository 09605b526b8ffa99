import type { Paragraph } from '../../../model/document';
import type { Region } from '../../xml/draft';
import type { Scope } from '../../xml/node';

export interface StoryRegion extends Region {
  /** The paragraph that it was read as, if that depends on nothing but its markup, its scope and the styles. */
  plain?: Paragraph;
}

/** The main part of the version that a file was made from, which has the same styles. */
export interface EarlierBody {
  text: string;
  regions: readonly StoryRegion[];
}

/** After more changed blocks in a row than this, the rest of the part is simply read again. */
const MOST_PASSED_OVER = 200;

/** Finds the plain paragraphs of an earlier version in a new one, in order, by comparing their markup. */
export class UnchangedParagraphs {
  private readonly candidates: StoryRegion[];
  private next = 0;
  private misses = 0;
  private lastAlike: [old: Scope, fresh: Scope] | undefined;

  constructor(
    private readonly earlier: EarlierBody,
    private readonly text: string,
    private readonly part: string,
  ) {
    this.candidates = earlier.regions.filter(({ plain }) => plain);
  }

  /** The paragraph that stands at `start`, if the earlier version has it letter for letter. They share its inlines. */
  at(start: number, scope: Scope): Paragraph | undefined {
    const last = this.next + Math.min(this.misses + 1, MOST_PASSED_OVER);
    for (let index = this.next; index <= last; index++) {
      const old = this.candidates[index];
      if (!old?.plain) break;
      const end = start + old.end - old.start;
      const isSame = this.text.slice(start, end) === this.earlier.text.slice(old.start, old.end);
      if (!isSame || !this.bindsAlike(old.scope, scope)) continue;
      this.next = index + 1;
      this.misses = 0;
      const { inlines, style, emptyStyle } = old.plain;
      return { type: 'paragraph', id: '', inlines, style, emptyStyle, source: { part: this.part, start, end } };
    }
    this.misses++;
    return undefined;
  }

  /** Whether the paragraph is the one that `at` found last. */
  gave({ inlines }: Paragraph): boolean {
    return this.candidates[this.next - 1]?.plain?.inlines === inlines;
  }

  /** Every prefix still means what it did. A save may declare more. */
  private bindsAlike(old: Scope, fresh: Scope): boolean {
    if (this.lastAlike?.[0] === old && this.lastAlike[1] === fresh) return true;
    const isAlike = [...old.namespaces].every(([prefix, uri]) => fresh.namespaces.get(prefix) === uri);
    if (isAlike) this.lastAlike = [old, fresh];
    return isAlike;
  }
}
