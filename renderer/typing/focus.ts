import type { Node as ProseNode } from '@tiptap/pm/model';
import { Selection, TextSelection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { say } from '../language';
import { editorAt, READING, type SheetEditor } from '../sheet/editors';
import { reveal } from '../ui/reveal';

// A passage is editable only while the caret is in it. At other times the browser can select across passages.

export function enter({ editor }: SheetEditor, selection: Selection): void {
  const { view } = editor;
  const attributes = {
    'aria-multiline': 'true',
    'aria-label': say('Text of the document', '문서의 글'),
    spellcheck: 'false',
  };
  editor.setOptions({ editable: true, editorProps: { ...READING, attributes } });
  view.dispatch(view.state.tr.setSelection(selection));
  view.focus();
}

export function leave({ editor }: SheetEditor): void {
  if (editor.isEditable && !editor.isDestroyed) editor.setOptions({ editable: false, editorProps: READING });
}

/** What the browser has selected, if it lies within the editor. */
export function selectionIn(view: EditorView): Selection | undefined {
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = window.getSelection() ?? {};
  if (!anchorNode || !focusNode || !view.dom.contains(anchorNode) || !view.dom.contains(focusNode)) return undefined;
  const { doc } = view.state;
  const [anchor, head] = [view.posAtDOM(anchorNode, anchorOffset), view.posAtDOM(focusNode, focusOffset)];
  return anchor < 0 || head < 0 ? undefined : TextSelection.between(doc.resolve(anchor), doc.resolve(head));
}

/** The browser tells of a moved caret a moment later, and a quick key comes first. */
export function catchUpSelection(view: EditorView): void {
  const selection = view.composing ? undefined : selectionIn(view);
  if (selection && !selection.eq(view.state.selection)) view.dispatch(view.state.tr.setSelection(selection));
}

/** The editor of the passage before or after this one in its story. */
export function neighbourOf(view: EditorView, direction: -1 | 1): SheetEditor | undefined {
  const passage = view.dom.closest('.passage');
  const other = direction < 0 ? passage?.previousElementSibling : passage?.nextElementSibling;
  return editorAt(other?.querySelector('.ProseMirror'));
}

/** The caret at the end of a passage for -1, and at its start for 1: where one arrives, going that way. */
export function arrivalIn(doc: ProseNode, direction: -1 | 1): Selection {
  return direction < 0 ? Selection.atEnd(doc) : Selection.atStart(doc);
}

/** Takes an arrow key on into the next passage. False if it has somewhere to go in this one. */
export function crossPassages(view: EditorView, arrow: 'up' | 'down' | 'left' | 'right'): boolean {
  const direction = arrow === 'up' || arrow === 'left' ? -1 : 1;
  const { selection, doc } = view.state;
  const isAtEdge = selection.empty && selection.$head.sameParent(arrivalIn(doc, direction < 0 ? 1 : -1).$head);
  const neighbour = isAtEdge && view.endOfTextblock(arrow) ? neighbourOf(view, direction) : undefined;
  if (!neighbour) return false;
  const other = neighbour.editor.view;
  const { left } = view.coordsAtPos(selection.head);
  enter(neighbour, arrivalIn(other.state.doc, direction));
  other.dispatch(other.state.tr.scrollIntoView());
  const { top, bottom } = other.coordsAtPos(other.state.selection.head);
  const below = arrow === 'up' || arrow === 'down' ? other.posAtCoords({ left, top: (top + bottom) / 2 }) : null;
  if (below) enter(neighbour, Selection.near(other.state.doc.resolve(below.pos)));
  return true;
}

/** Puts the caret at the start or the end of its story, once the passage there is drawn. */
export function goToEdge(view: EditorView, direction: -1 | 1): void {
  const passages = [...(view.dom.closest('.story')?.querySelectorAll('.passage') ?? [])];
  const passage = passages.at(direction < 0 ? 0 : -1);
  passage?.scrollIntoView({ block: direction < 0 ? 'start' : 'end' });
  reveal(
    () => passage?.querySelector('.ProseMirror') ?? null,
    direction < 0 ? 'start' : 'end',
    (element) => {
      const editor = editorAt(element);
      if (editor) enter(editor, arrivalIn(editor.editor.state.doc, direction < 0 ? 1 : -1));
    },
  );
}
