import { Extension } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { editorAt } from '../sheet/editors';
import { layOutTabs } from '../sheet/tabs';
import { redo, undo } from '../state/acts';
import { attempt } from '../state/app';
import { focusChosenCard } from '../state/choosing';
import { isComposing } from '../ui/composing';
import { compositionPlugin } from './composition';
import { originOf } from './drafts';
import { arrivalIn, catchUpSelection, crossPassages, enter, goToEdge, leave, neighbourOf } from './focus';
import { removeMark } from './paragraph-commands';
import { tellNoTyping } from './refusal';
import { insertLines, plainLines, type Reach, type Removal, removeBeside } from './text-commands';
import { REDRAW } from './typed-passage';
import type { Typist } from './typist';

const ARROWS: Record<string, 'up' | 'down' | 'left' | 'right'> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const EDGES: Record<string, -1 | 1> = { Home: -1, End: 1 };
const MAC_EDGES: Record<string, -1 | 1> = { ArrowUp: -1, ArrowDown: 1 };

/** Turns keys into suggestions. The browser changes the page itself only while it composes a syllable. */
export function typingExtension(typist: Typist): Extension {
  return Extension.create({
    name: 'typing',
    onTransaction({ editor, transaction }) {
      const passage = editorAt(editor.view.dom)?.passage;
      if (!passage || !transaction.docChanged || transaction.getMeta(REDRAW)) return;
      typist.noteTyping(passage);
      const { $head } = editor.state.selection;
      const line = $head.depth > 0 ? editor.view.nodeDOM($head.before()) : null;
      if (line instanceof Element) layOutTabs(editor.view, line);
    },
    addProseMirrorPlugins() {
      return [
        compositionPlugin(insert, () => typist.noteCompositionEnd()),
        new Plugin({
          props: {
            handleKeyDown: (view, event) => onKeyDown(view, event, typist),
            handleDOMEvents: eventHandlers(typist),
          },
        }),
      ];
    },
  });
}

function eventHandlers(typist: Typist): NonNullable<Plugin['props']['handleDOMEvents']> {
  return {
    focus: () => typist.store.setState({ isTyping: true }),
    blur(view) {
      typist.commitUnawaited();
      // With the window in the background, the caret stays for when she comes back.
      const editor = window.document.activeElement === view.dom ? undefined : editorAt(view.dom);
      if (!editor) return;
      leave(editor);
      typist.store.setState({ isTyping: false });
    },
    keydown(view, { ctrlKey, metaKey, code, key }) {
      catchUpSelection(view);
      // The editor would swallow the keys of undo and redo, which are the window's.
      return (ctrlKey || metaKey) && (/^[yz]$/i.test(key) || code === 'KeyY' || code === 'KeyZ');
    },
    beforeinput: (view, event) => view.editable && onBeforeInput(view, event, typist),
    // The browser copies, and then asks to delete.
    cut: () => true,
    drop: () => true,
    paste(view, event) {
      if (!view.editable) return true;
      event.preventDefault();
      catchUpSelection(view);
      const text = event.clipboardData?.getData('text/plain');
      if (text) insert(view, plainLines(text));
      return true;
    },
  };
}

function removalIn(view: EditorView): Removal {
  return editorAt(view.dom)?.passage.shown?.isResult ? 'delete' : 'strike';
}

function takesTyping(view: EditorView): boolean {
  if (originOf(view.state.selection.$from.parent)) return true;
  tellNoTyping();
  return false;
}

function onKeyDown(view: EditorView, event: KeyboardEvent, typist: Typist): boolean {
  if (isComposing(event)) return false;
  const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
  const edge = ctrlKey || metaKey ? (EDGES[key] ?? (metaKey && MAC_EDGES[key])) : undefined;
  if (edge && !shiftKey) {
    goToEdge(view, edge);
    return true;
  }
  const arrow = ARROWS[key];
  if (arrow) {
    typist.endRun();
    return !shiftKey && crossPassages(view, arrow);
  }
  if (key === 'Escape') {
    window.getSelection()?.removeAllRanges();
    view.dom.closest<HTMLElement>('.canvas')?.focus({ preventScroll: true });
    if (typist.session.state.chosenCard) focusChosenCard(typist.session);
  } else if (key === 'Enter') {
    insert(view, shiftKey ? ['\n'] : ['', '']);
  } else if (key === 'Backspace' || key === 'Delete') {
    const reach = metaKey ? 'paragraph' : ctrlKey || altKey ? 'word' : 'grapheme';
    remove(view, key === 'Backspace' ? -1 : 1, reach);
  } else {
    return false;
  }
  return true;
}

function onBeforeInput(view: EditorView, event: InputEvent, typist: Typist): boolean {
  const { inputType, data, dataTransfer } = event;
  if (!event.cancelable || inputType.includes('Composition')) return false;
  event.preventDefault();
  catchUpSelection(view);
  if (inputType === 'historyUndo') attempt(undo(typist.session));
  else if (inputType === 'historyRedo') attempt(redo(typist.session));
  else if (inputType === 'insertParagraph') insert(view, ['', '']);
  else if (inputType === 'insertLineBreak') insert(view, ['\n']);
  else if (inputType === 'insertText' || inputType === 'insertReplacementText') {
    insert(view, plainLines(data ?? dataTransfer?.getData('text/plain') ?? ''));
  } else if (inputType.startsWith('delete') && inputType !== 'deleteByDrag') {
    remove(view, inputType.endsWith('Forward') ? 1 : -1, inputType.includes('Word') ? 'word' : 'grapheme');
  }
  return true;
}

function insert(view: EditorView, lines: string[]): void {
  if (takesTyping(view)) view.dispatch(insertLines(view.state, lines, removalIn(view)).scrollIntoView());
}

function remove(view: EditorView, direction: -1 | 1, reach: Reach): void {
  if (!takesTyping(view)) return;
  const { tr } = view.state;
  const isDone = removeBeside(tr, direction, reach, removalIn(view));
  view.dispatch(tr.scrollIntoView());
  if (!isDone) joinPassages(view, direction);
}

/** The mark between two passages is the last of the earlier one. */
function joinPassages(view: EditorView, direction: -1 | 1): void {
  const { $from } = view.state.selection;
  const isAtEdge = $from.depth === 1 && $from.index(0) === (direction < 0 ? 0 : view.state.doc.childCount - 1);
  const neighbour = isAtEdge ? neighbourOf(view, direction) : undefined;
  const doc = neighbour?.editor.state.doc;
  if (!neighbour || !doc || !(direction < 0 ? doc.lastChild : doc.firstChild)?.isTextblock) return;
  const earlier = direction < 0 ? neighbour.editor.view : view;
  const isStruck = earlier.state.doc.lastChild?.attrs.joinsNext;
  if (direction < 0 || isStruck) enter(neighbour, arrivalIn(doc, direction));
  if (isStruck) return remove(neighbour.editor.view, direction, 'grapheme');
  const { tr } = earlier.state;
  removeMark(tr, tr.doc.content.size);
  earlier.dispatch(tr.scrollIntoView());
}
