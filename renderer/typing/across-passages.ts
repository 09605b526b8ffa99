import { Selection, TextSelection } from '@tiptap/pm/state';
import { editorAt, type SheetEditor } from '../sheet/editors';
import { enter } from './focus';
import { removeMark } from './paragraph-commands';
import { removeSelection } from './text-commands';

/**
 * Removes a selection that runs through several passages of one story, none of which can be editable with it.
 * False if there is no such selection.
 */
export function removeAcrossPassages(): boolean {
  const selection = window.getSelection();
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : undefined;
  const [first, last] = [editorAt(range?.startContainer), editorAt(range?.endContainer)];
  const story = first?.editor.view.dom.closest('.story');
  if (!range || !first || !last || first.editor === last.editor || !story?.contains(range.endContainer)) return false;
  const passages = [...story.querySelectorAll('.passage')].filter((passage) => range.intersectsNode(passage));
  const editors = passages.map((passage) => editorAt(passage.querySelector('.ProseMirror')));
  if (!editors.every((each): each is SheetEditor => each?.passage.shown !== undefined)) return false;

  const from = first.editor.view.posAtDOM(range.startContainer, range.startOffset);
  const to = last.editor.view.posAtDOM(range.endContainer, range.endOffset);
  const carets = editors.map(({ editor: { view }, passage }, index) => {
    const { tr, doc } = view.state;
    const next = editors[index + 1]?.editor.state.doc;
    const $from = index === 0 ? doc.resolve(from) : Selection.atStart(doc).$from;
    tr.setSelection(TextSelection.between($from, next ? Selection.atEnd(doc).$to : doc.resolve(to)));
    removeSelection(tr, passage.shown?.isResult ? 'delete' : 'strike', 'start');
    if (next?.firstChild?.isTextblock && doc.lastChild?.isTextblock) removeMark(tr, tr.doc.content.size);
    view.dispatch(tr);
    return tr.selection;
  });
  if (carets[0]) enter(first, carets[0]);
  return true;
}
