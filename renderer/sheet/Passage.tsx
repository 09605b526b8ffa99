import { EditorContent, type Extension, type Extensions, type UseEditorOptions, useEditor } from '@tiptap/react';
import { memo, type ReactElement, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import type { Document } from '../../sidecar/model/document';
import { originIn, type Shown } from '../typing/origins';
import { type Drawn, TypedPassage } from '../typing/typed-passage';
import { useDeferredProps } from '../ui/deferred';
import { sameProps, useSameItems } from '../ui/same';
import type { Annotation } from './annotations';
import { points } from './css';
import { draw } from './draw';
import type { NewLabels } from './drawing';
import { editors, READING } from './editors';
import type { Passage } from './layout';
import { layOutTabs } from './tabs';

/** What lets the reviewer type in a sheet. It stays the same object, so that it redraws no passage. */
export interface SheetTyping {
  extension: Extension;
  /** What the sheet is drawn from now, if that takes typing. */
  shown: () => Shown | undefined;
}

interface EditorProps {
  document: Document;
  passage: Passage;
  annotations: Annotation[];
  /** Owners to single out. */
  selected: string[];
  newLabels?: NewLabels;
  extensions: Extensions;
  typing?: SheetTyping;
  /** It changes with whatever changes how typing is taken: the view, the version, the file that is written. */
  typingKey?: string;
}

interface PassageProps extends EditorProps {
  /** It is drawn at once, wherever it is. */
  isNeeded: boolean;
  /** It is drawn in idle time too, so that a screen reader finds it. */
  isEager: boolean;
}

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
  const { document, passage, newLabels, extensions, typing, typingKey } = props;
  const editor = useEditor({ ...EDITOR_OPTIONS, extensions }, [extensions]);
  const typed = useMemo(() => new TypedPassage(editor.view), [editor]);
  const [annotations, selected] = [useSameItems(props.annotations), useSameItems(props.selected)];

  const drawn = useMemo((): Drawn => {
    const shown = typing?.shown();
    const originOf = shown && ((id: string) => originIn(shown, id));
    const content = draw(document, passage.blocks, { annotations, selected, newLabels, originOf });
    return { doc: editor.schema.nodeFromJSON(content), shown };
  }, [editor, document, passage, annotations, selected, newLabels, typing, typingKey]);

  useLayoutEffect(() => {
    editors.set(editor.view.dom, { editor, passage: typed, document });
    typed.offer(drawn);
  }, [editor, typed, drawn, document]);

  // It also tells when a passage that was out of sight is first laid out.
  useEffect(() => {
    const { view } = editor;
    let width = 0;
    const observer = new ResizeObserver(([entry]) => {
      if (!entry || entry.contentRect.width === width) return;
      width = entry.contentRect.width;
      requestAnimationFrame(() => view.isDestroyed || layOutTabs(view));
    });
    observer.observe(view.dom);
    return () => observer.disconnect();
  }, [editor]);

  return <EditorContent editor={editor} />;
}, sameProps);

const EDITOR_OPTIONS: UseEditorOptions = {
  editable: false,
  enableCoreExtensions: {
    clipboardTextSerializer: false,
    focusEvents: false,
    keymap: false,
    tabindex: false,
    drop: false,
    paste: false,
    delete: false,
    textDirection: false,
  },
  enableInputRules: false,
  enablePasteRules: false,
  injectCSS: false,
  content: { type: 'doc', content: [] },
  editorProps: READING,
};
