import { present } from '../../model/refusal';
import { lastIndexUpTo } from '../../model/sorted';
import type { Scope, XmlNode } from './node';
import { parseRange } from './scanner';

/** Where one top-level block of a part stands, as the reader found it. */
export interface Region {
  start: number;
  end: number;
  scope: Scope;
}

export function regionOf(element: XmlNode): Region {
  return { start: element.start, end: element.end, scope: present(element.parent, 'parent').tag.scope };
}

interface OpenRegion {
  holder: XmlNode;
  byStart: Map<number, XmlNode>;
}

/** A part being edited. Only the regions asked for are scanned again, and only they are spliced. */
export class PartDraft {
  private readonly opened = new Map<Region, OpenRegion>();

  /** The regions are in order and do not overlap. */
  constructor(
    private readonly text: string,
    private readonly regions: readonly Region[],
  ) {}

  /** The element that began at this offset, wherever edits have moved it since. */
  elementAt(start: number): XmlNode {
    const region = present(this.regionAt(start), `region at ${start}`);
    return present(this.open(region).byStart.get(start), `element at ${start}`);
  }

  /** The region before (-1) or after (1) the one that `holder` holds, and the text between them. */
  beside(holder: XmlNode, direction: 1 | -1): XmlNode | undefined {
    const region = this.regions[this.indexAt(holder.start) + direction];
    return region && this.open(region).holder;
  }

  /** A tagless node around each region that was opened, in order. */
  holders(): XmlNode[] {
    return [...this.opened.values()].map(({ holder }) => holder).sort((a, b) => a.start - b.start);
  }

  toString(): string {
    return this.pieces().join('');
  }

  /** The text, which a long part is not joined for: what is unchanged and what was opened, in turn. */
  pieces(): string[] {
    const pieces: string[] = [];
    let at = 0;
    for (const holder of this.holders()) {
      pieces.push(this.text.slice(at, holder.start), holder.toString());
      at = holder.end;
    }
    pieces.push(this.text.slice(at));
    return pieces;
  }

  private open(region: Region): OpenRegion {
    let found = this.opened.get(region);
    if (!found) {
      const holder = parseRange(this.text, region.start, region.end, region.scope);
      found = { holder, byStart: new Map(holder.descendants().map((element) => [element.start, element])) };
      this.opened.set(region, found);
    }
    return found;
  }

  private regionAt(offset: number): Region | undefined {
    const region = this.regions[this.indexAt(offset)];
    return region && offset < region.end ? region : undefined;
  }

  private indexAt(offset: number): number {
    return lastIndexUpTo(this.regions, offset, ({ start }) => start);
  }
}
