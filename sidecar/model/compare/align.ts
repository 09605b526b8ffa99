import type { Block, Cell, Document, ObjectInline, Paragraph, Row, Story } from '../document';
import type { Identified } from '../document/ids';
import { type Content, TextLikeness } from './likeness';
import { alignLists, type Match } from './sequence';

/** Everything that has an id in either document, paired where it can be, in reading order. It reads no ids. */
export function alignDocuments(before: Document, after: Document, likeness = new TextLikeness()): Match<Identified>[] {
  const aligner = new Aligner(likeness);
  aligner.stories(before.stories, after.stories, true);
  return aligner.matches;
}

/** Whatever lies inside a doubtful pair is doubtful too. */
class Aligner {
  readonly matches: Match<Identified>[] = [];

  constructor(private readonly likeness: TextLikeness) {}

  /** Headers and slides can be numbered afresh, so stories are paired by kind and text, and not by name. */
  stories(before: readonly Story[], after: readonly Story[], isSure: boolean): void {
    for (const kind of new Set([...after, ...before].map((story) => story.kind))) {
      const ofKind = (stories: readonly Story[]): Story[] => stories.filter((story) => story.kind === kind);
      for (const match of this.contents(ofKind(before), ofKind(after), isSure)) {
        this.blocks(match.before?.blocks ?? [], match.after?.blocks ?? [], match.isSure);
      }
    }
  }

  private align<T extends Content>(before: readonly T[], after: readonly T[], isSure: boolean): Match<T>[] {
    const matches = alignLists<T>(before, after, this.likeness);
    return isSure ? matches : matches.map((match) => ({ ...match, isSure }));
  }

  /** The only story or paragraph of its holder is the same one, whatever it says now. */
  private contents<T extends Content>(before: readonly T[], after: readonly T[], isSure: boolean): Match<T>[] {
    const isOnly = before.length === 1 && after.length === 1;
    return isOnly ? [{ before: before[0], after: after[0], isSure }] : this.align(before, after, isSure);
  }

  private blocks(before: readonly Block[], after: readonly Block[], isSure: boolean, isCell = false): void {
    const isPlainCell = isCell && [...before, ...after].every((block) => block.type === 'paragraph');
    for (const match of isPlainCell ? this.contents(before, after, isSure) : this.align(before, after, isSure)) {
      this.matches.push(match);
      const [old, fresh] = [match.before, match.after];
      if ((old ?? fresh)?.type === 'paragraph') {
        this.objects(objectsOf(old), objectsOf(fresh), match.isSure);
        continue;
      }
      for (const row of this.align(rowsOf(old), rowsOf(fresh), match.isSure)) {
        this.cells(row.before?.cells ?? [], row.after?.cells ?? [], row.isSure);
      }
    }
  }

  private cells(before: Cell[], after: Cell[], isSure: boolean): void {
    const matches = this.keepTheirColumns(before, after)
      ? before.map((cell, index) => ({ before: cell, after: after[index], isSure }))
      : this.align(before, after, isSure);
    for (const match of matches) {
      this.matches.push(match);
      this.blocks(match.before?.blocks ?? [], match.after?.blocks ?? [], match.isSure, true);
    }
  }

  /** There are as many, and no text has left one for another. */
  private keepTheirColumns(before: Cell[], after: Cell[]): boolean {
    const old = before.map((cell) => this.likeness.keyOf(cell));
    const fresh = after.map((cell) => this.likeness.keyOf(cell));
    const hasMoved = (key: string, index: number): boolean =>
      key.length > 1 && key !== fresh[index] && fresh.some((other, at) => other === key && old[at] !== key);
    return old.length === fresh.length && !old.some(hasMoved);
  }

  private objects(before: ObjectInline[], after: ObjectInline[], isSure: boolean): void {
    if (before.length + after.length === 0) return;
    for (const match of this.align(before, after, isSure)) {
      const [old, fresh] = [match.before, match.after];
      if (old?.image || fresh?.image) this.matches.push({ ...match, before: old?.image, after: fresh?.image });
      this.stories(old?.stories ?? [], fresh?.stories ?? [], match.isSure);
    }
  }
}

function rowsOf(block: Block | undefined): Row[] {
  return block?.type === 'table' ? block.rows : [];
}

function objectsOf(block: Block | undefined): ObjectInline[] {
  if (block?.type !== 'paragraph') return [];
  return block.inlines.filter((inline) => inline.type === 'object').filter(({ image, stories }) => image ?? stories);
}

export function asParagraph(node: Identified | undefined): Paragraph | undefined {
  return node && 'inlines' in node ? node : undefined;
}
