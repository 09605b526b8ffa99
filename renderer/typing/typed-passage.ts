import type { Node } from '@tiptap/pm/model';
import { TextSelection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { layOutTabs } from '../sheet/tabs';
import { followCaret } from './caret';
import { selectionIn } from './focus';
import type { Shown } from './origins';
import { type Parcel, parcelOf } from './parcel';

/** Marks a transaction that draws the passage afresh, and so is no typing. */
export const REDRAW = 'redraw';

/** A passage's content, and what it was drawn from. */
export interface Drawn {
  doc: Node;
  shown?: Shown;
}

/** The editor of one passage: what it was drawn as, and how much of what she has typed in it since is staged. */
export class TypedPassage {
  /** Her typing has made it differ from its drawing. */
  hasTyping = false;
  private drawn?: Drawn;
  private latest?: Drawn;
  private stagedDoc?: Node;

  constructor(readonly view: EditorView) {}

  get shown(): Shown | undefined {
    return this.drawn?.shown;
  }

  get hasUnstaged(): boolean {
    return this.view.state.doc !== this.stagedDoc;
  }

  /** Says that nothing of this content is left to stage. */
  settle(doc: Node): void {
    this.stagedDoc = doc;
  }

  /** The drawing waits while the editor holds typing that it may lack. */
  offer(drawn: Drawn): void {
    this.latest = drawn;
    if (!this.hasTyping && !this.view.composing) this.redraw(true);
  }

  /** Unless forced, it keeps a line that she is still writing and the format cannot hold yet, such as an empty one. */
  redraw(isForced: boolean): void {
    const { view, latest } = this;
    if (!latest || view.isDestroyed || (latest === this.drawn && !this.hasTyping)) return;
    const { tr, storedMarks } = view.state;
    // The browser's selection is kept too where the passage is not editable, as between a press and its release.
    const selection = selectionIn(view) ?? (view.editable ? view.state.selection : undefined);
    const isSameVersion = latest.shown?.version === this.shown?.version;
    const ends = selection
      ? [selection.$anchor, selection.$head].map((end) => followCaret(end, latest.doc, isSameVersion))
      : [];
    const isOnEmptyLine = view.editable && selection?.$head.parent.textContent.trim() === '';
    if (!isForced && isOnEmptyLine && ends.some(({ isExact }) => !isExact)) return;

    [this.drawn, this.stagedDoc, this.hasTyping] = [latest, tr.doc, false];
    if (latest.doc.eq(tr.doc)) return;
    tr.replaceWith(0, tr.doc.content.size, latest.doc.content).setMeta(REDRAW, true);
    const [anchor, head] = ends.map(({ position }) => tr.doc.resolve(position));
    if (anchor && head) tr.setSelection(TextSelection.between(anchor, head)).setStoredMarks(storedMarks);
    this.stagedDoc = tr.doc;
    view.dispatch(tr);
    if (view.dom.isConnected) layOutTabs(view);
  }

  /** What is typed and not staged yet, and the content that it leads to. */
  unstaged(): { parcel: Parcel; typed: Node } | undefined {
    const { drawn, stagedDoc: staged } = this;
    const typed = this.view.state.doc;
    if (!drawn?.shown || !staged || typed === staged) return undefined;
    return { parcel: parcelOf(drawn.shown, { drawn: drawn.doc, staged, typed }), typed };
  }
}
