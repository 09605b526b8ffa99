import type { Block, Cell, Inline, Row, Source, Story } from '../../model/document';
import { hasObjects } from '../../model/document/text';
import { present } from '../../model/refusal';
import type { KeptBlocks } from '../format';
import type { Region } from './draft';
import type { Scope } from './node';

/** A block is self-contained if all that the reader makes of it follows from its markup, its scope and the styles. */
export interface SelfContained<Facts> {
  block: Block;
  /** What the reader noted of it beside the block, and must note again where the block is kept. */
  facts: Facts;
}

export interface ReadRegion<Facts> extends Region {
  selfContained?: SelfContained<Facts>;
}

/** A part of the version that a file was made from. It has the same styles, and no faults of structure. */
export interface EarlierPart<Facts> {
  text: string;
  regions: readonly ReadRegion<Facts>[];
  kept: KeptBlocks;
}

/** After more changed blocks in a row than this, the rest of the part is simply read again. */
const MOST_PASSED_OVER = 200;

/** Lists the regions of a part as it is read, and finds those that an earlier version has letter for letter. */
export class RegionList<Facts> {
  readonly all: ReadRegion<Facts>[] = [];
  private readonly candidates: ReadRegion<Facts>[];
  private next = 0;
  private misses = 0;
  private lastAlike: [old: Scope, fresh: Scope] | undefined;

  constructor(
    private readonly text: string,
    private readonly earlier?: EarlierPart<Facts>,
  ) {
    this.candidates = earlier?.regions.filter(({ selfContained }) => selfContained) ?? [];
  }

  add({ start, end, scope }: Region, selfContained: SelfContained<Facts> | undefined): void {
    // A block's words keep in memory the whole text that they were read from, so only one version's are passed on.
    this.all.push({ start, end, scope, selfContained: this.earlier ? undefined : selfContained });
  }

  /** Adds and visits the unchanged blocks from `start` on, and returns where they end. */
  keepFrom(start: number, scope: Scope, visit: (kept: SelfContained<Facts>, start: number) => void): number {
    for (let at = start; ; ) {
      const old = this.find(at, scope);
      if (!old?.selfContained) return at;
      const { block, facts } = old.selfContained;
      const copy = { block: movedBlock(block, at - old.start), facts };
      const end = at + old.end - old.start;
      this.earlier?.kept.set(block, copy.block);
      this.all.push({ start: at, end, scope, selfContained: copy });
      visit(copy, at);
      at = end;
    }
  }

  private find(start: number, scope: Scope): ReadRegion<Facts> | undefined {
    const last = Math.min(this.next + Math.min(this.misses + 1, MOST_PASSED_OVER), this.candidates.length - 1);
    for (let index = this.next; index <= last; index++) {
      const old = present(this.candidates[index], 'region');
      const markup = this.text.slice(start, start + old.end - old.start);
      if (markup !== this.earlier?.text.slice(old.start, old.end) || !this.bindsAlike(old.scope, scope)) continue;
      this.next = index + 1;
      this.misses = 0;
      return old;
    }
    this.misses++;
    return undefined;
  }

  /** Every prefix still means what it did. A save may declare more. */
  private bindsAlike(old: Scope, fresh: Scope): boolean {
    if (this.lastAlike?.[0] === old && this.lastAlike[1] === fresh) return true;
    const isAlike = [...old.namespaces].every(([prefix, uri]) => fresh.namespaces.get(prefix) === uri);
    if (isAlike) this.lastAlike = [old, fresh];
    return isAlike;
  }
}

/** A copy that stands `shift` characters further on, with the same ids. They share their words and styles. */
function movedBlock(block: Block, shift: number): Block {
  const source = moved(block.source, shift);
  if (block.type === 'table') {
    return { ...block, rows: block.rows.map((row) => movedRow(row, shift)), innerRevisions: undefined, source };
  }
  const { id, style, emptyStyle } = block;
  const inlines = hasObjects(block) ? block.inlines.map((inline) => movedInline(inline, shift)) : block.inlines;
  return { type: 'paragraph', id, inlines, style, emptyStyle, source };
}

function movedRow(row: Row, shift: number): Row {
  return { ...row, cells: row.cells.map((cell) => movedHolder(cell, shift)), source: moved(row.source, shift) };
}

function movedInline(inline: Inline, shift: number): Inline {
  if (inline.type !== 'object') return inline;
  return { ...inline, stories: inline.stories?.map((story) => movedHolder(story, shift)) };
}

function movedHolder<Holder extends Cell | Story>(holder: Holder, shift: number): Holder {
  const blocks = holder.blocks.map((block) => movedBlock(block, shift));
  return { ...holder, blocks, source: moved(holder.source, shift) };
}

function moved(source: Source | undefined, shift: number): Source | undefined {
  return source && { part: source.part, start: source.start + shift, end: source.end + shift };
}
