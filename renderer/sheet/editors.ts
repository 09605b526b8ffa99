import type { Editor } from '@tiptap/core';
import type { Document } from '../../sidecar/model/document';
import type { TypedPassage } from '../typing/typed-passage';

export interface SheetEditor {
  editor: Editor;
  passage: TypedPassage;
  document: Document;
}

/** Selecting and copying are left to the browser, which can do both across passages. */
export const READING = {
  attributes: { role: 'none' },
  handleDOMEvents: { mousedown: () => true, copy: () => true, dragstart: () => true },
};

/** What each editor on the sheet shows, by its element. */
export const editors = new WeakMap<Element, SheetEditor>();

export function editorAt(node: Node | null | undefined): SheetEditor | undefined {
  const root = (node instanceof Element ? node : node?.parentElement)?.closest('.ProseMirror');
  return root ? editors.get(root) : undefined;
}
