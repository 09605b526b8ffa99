import { EditorState } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { EditorContent, type Extensions, useEditor } from '@tiptap/react';
import { memo, type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import type { Document } from '../../sidecar/model/document';
import { useDeferredProps } from '../ui/deferred';
import { sameProps, useSameItems } from '../ui/same';
import type { Annotation } from './annotations';
import { points } from './css';
import { decorate } from './decorations';
import { withInsertions } from './insertions';
import { layOut, type Passage } from './layout';
import { blockNodes } from './nodes';

interface EditorProps {
  document: Document;
  passage: Passage;
  annotations: Annotation[];
  /** Owners to single out. */
  selected: string[];
  extensions: Extensions;
}

interface PassageProps extends EditorProps {
  /** It is drawn at once, wherever it is. */
  isNeeded: boolean;
  /** It is drawn in idle time too, so that a screen reader finds it. */
  isEager: boolean;
}

/** What each editor on the sheet shows, by its element. */
export const editors = new WeakMap<Element, { view: EditorView; document: Document }>();

/** A stretch of the document, which is drawn and kept current only as the reader comes near it. */
export const PassageView = memo(function PassageView(props: PassageProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const shown = useDeferredProps(props, element, props);
  const height = points(props.passage.height);
  return (
    <div ref={element} className="passage" style={shown ? { containIntrinsicHeight: `auto ${height}` } : { height }}>
      {shown && <PassageEditor {...shown} />}
    </div>
  );
}, sameProps);

const PassageEditor = memo(function PassageEditor(props: EditorProps): ReactElement {
  const { document, passage, annotations, selected, extensions } = props;
  const editor = useEditor({
    extensions,
    editable: false,
    enableCoreExtensions: false,
    enableInputRules: false,
    enablePasteRules: false,
    injectCSS: false,
    content: EMPTY,
    editorProps: READ_ONLY,
  });

  const insertions = useSameItems(annotations.filter((annotation) => annotation.type === 'insertion'));
  const doc = useMemo(() => {
    const content = blockNodes(withInsertions(passage.blocks, insertions, document), layOut(document));
    return editor.schema.nodeFromJSON({ type: 'doc', content });
  }, [editor, document, passage, insertions]);

  useLayoutEffect(() => {
    const { view } = editor;
    const decorations = decorate(doc, document, annotations, selected);
    const state = view.state.doc === doc ? view.state : EditorState.create({ doc });
    view.setProps({ state, decorations: () => decorations });
    editors.set(view.dom, { view, document });
  }, [editor, doc, document, annotations, selected]);

  return <EditorContent editor={editor} />;
}, sameProps);

const EMPTY = { type: 'doc', content: [] };

/** Selecting and copying are left to the browser, which can do both across passages. */
const READ_ONLY = {
  editable: () => false,
  attributes: { role: 'none' },
  handleDOMEvents: { mousedown: () => true, copy: () => true, dragstart: () => true },
};
