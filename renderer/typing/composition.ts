import { Fragment, Mark, type Node, Slice } from '@tiptap/pm/model';
import { type EditorState, Plugin, TextSelection, type Transaction } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { CARET_HOLDER } from '../sheet/live-text';
import { catchUpSelection } from './focus';
import { typingMarks } from './text-commands';

/** What an input method is composing, and where in which content it began. */
interface Composition {
  doc: Node;
  at: number;
  marks: readonly Mark[];
  text: string;
}

/**
 * While an input method composes, the browser writes in the page itself, and the editor reads that back, at times
 * without the marks of the words nearby. So the content is held to what it was, with just the composed text added.
 */
export function compositionPlugin(insert: (view: EditorView, lines: string[]) => void, onEnd: () => void): Plugin {
  let composition: Composition | undefined;

  // The browser loses its place if the text node changes. So the caret first gets one with the marks of her typing.
  const start = (view: EditorView): void => {
    if (!view.editable) return;
    catchUpSelection(view);
    const { nodeBefore } = view.state.selection.$from;
    const marks = typingMarks(view.state);
    const isReady = view.state.selection.empty && nodeBefore?.isText && Mark.sameSet(nodeBefore.marks, marks);
    if (!isReady) insert(view, [CARET_HOLDER]);
    if (view.state.storedMarks) view.dispatch(view.state.tr.setStoredMarks(null));
    composition = { doc: view.state.doc, at: view.state.selection.from, marks, text: '' };
  };
  const update = (_: EditorView, { data }: CompositionEvent): void => {
    if (composition) composition.text = data;
  };

  return new Plugin({
    props: {
      handleDOMEvents: {
        compositionstart: start,
        compositionupdate: update,
        compositionend(view, event) {
          update(view, event);
          onEnd();
        },
      },
    },
    appendTransaction(transactions, _, state) {
      const isComposed = transactions.some((tr) => tr.docChanged && tr.getMeta('composition') !== undefined);
      return composition && isComposed ? corrected(state, composition) : undefined;
    },
  });
}

function corrected(
  { tr, doc, schema, selection }: EditorState,
  { doc: before, at, marks, text }: Composition,
): Transaction | undefined {
  const expected =
    text === '' ? before : before.replace(at, at, new Slice(Fragment.from(schema.text(text, marks)), 0, 0));
  const from = doc.content.findDiffStart(expected.content);
  const ends = doc.content.findDiffEnd(expected.content);
  if (from !== null && ends) {
    const overlap = Math.max(0, from - Math.min(ends.a, ends.b));
    tr.replace(from, ends.a + overlap, expected.slice(from, ends.b + overlap));
  }
  const isAstray = selection.from < at || selection.to > at + text.length;
  if (tr.docChanged || isAstray) return tr.setSelection(TextSelection.create(tr.doc, at + text.length));
  return undefined;
}
