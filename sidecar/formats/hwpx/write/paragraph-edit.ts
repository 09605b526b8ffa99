import type { Paragraph } from '../../../model/document';
import type { Operation, Range } from '../../../model/operations';
import { cutsOf } from '../../writing/cuts';
import type { DocumentDraft } from './document-draft';
import { charPrOf, type Entry, type InRun, type LineDraft, type Tracking } from './line-draft';

/** Writes one operation into its paragraph. `author` is set if it is to be tracked. */
export type ParagraphWrite<Op> = (edit: ParagraphEdit, operation: Op, author?: string) => void;

/** A new tracked change, or none without an author. */
export function trackedAs(kind: keyof Tracking, author: string | undefined): Tracking {
  return author === undefined ? {} : { [kind]: { author } };
}

/** All that a save does inside one paragraph. Positions are those of the saved paragraph until `finish`. */
export class ParagraphEdit {
  readonly line: LineDraft;
  /** The text formatting that a style has just copied onto all the text. It takes the place of every model. */
  copied: string | undefined;
  private readonly removed = new Set<Entry>();

  constructor(
    readonly draft: DocumentDraft,
    readonly paragraph: Paragraph,
    readonly operations: readonly Operation[],
  ) {
    this.line = draft.lineOf(paragraph);
    // Every cut is made before any entry is marked, so that both halves of a cut are entries of their own.
    for (const position of cutsOf(operations)) this.line.cut(position);
  }

  within(ranges: readonly Range[]): Entry[] {
    return ranges.flatMap(({ from, to }) => this.line.within(from, to));
  }

  remove(entries: readonly Entry[]): void {
    for (const entry of entries) this.removed.add(entry);
  }

  /** What new text inherits from a run: its saved formatting, whatever this save does to the words in it. */
  inheritFrom({ run }: InRun): InRun {
    return { run, charPr: this.copied ?? charPrOf(run) };
  }

  /** Reformats the text and objects in the range that are not deleted. */
  restyle(range: Range, change: (entry: Entry) => string): void {
    for (const entry of this.within([range])) {
      if (entry.kind !== 'marker' && !this.draft.staysDeleted(entry)) entry.charPr = change(entry);
    }
  }

  finish(): void {
    this.line.entries = this.line.entries.filter((entry) => !this.removed.has(entry));
  }
}
