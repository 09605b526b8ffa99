import { type RefObject, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import type { Document } from '../../sidecar/model/document';
import { layOut, type SheetLayout } from '../sheet/layout';
import type { SheetTyping } from '../sheet/Passage';
import { useApp } from '../state/app';
import type { Session } from '../state/session';
import { removeAcrossPassages } from './across-passages';
import { onPress, onRelease, startTyping } from './entering';
import { typingExtension } from './input';
import { originIn, type Shown } from './origins';
import { typistOf } from './typist';

/** The value, but while the page holds typing the one that it had before. */
export function useStillWhileTyping<T>(session: Session, value: T): T {
  const isBusy = useStore(typistOf(session).store, (state) => state.isBusy);
  const still = useRef(value);
  if (!isBusy) still.current = value;
  return still.current;
}

/** Keeps each paragraph in its passage from one drawing to the next, and a new one with that which it stands beside. */
export function useSteadyPassages(document: Document, shown: Shown | undefined): void {
  const last = useRef<SheetLayout>(undefined);
  if (!shown) return;
  last.current = layOut(shown.saved, last.current?.passageOf);
  const { passageOf } = last.current;
  layOut(document, (id) => passageOf(originIn(shown, id)?.blocks[0] ?? id));
}

/** Lets the reviewer type in the sheet inside `pane`. Without `shown`, the sheet takes no typing. */
export function useTyping(
  session: Session,
  shown: Shown | undefined,
  pane: RefObject<HTMLElement | null>,
): SheetTyping {
  const typist = typistOf(session);
  const latest = useRef(shown);
  latest.current = shown;
  const isOn = shown !== undefined;

  // The passages have had their effects by now, and so their latest drawings.
  useLayoutEffect(() => typist.redraw());

  useEffect(() => {
    const canvas = pane.current?.querySelector<HTMLElement>('.canvas');
    if (!canvas || !isOn) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    let isPressed = false;
    const press = (event: MouseEvent): void => {
      // A press on the scroll bar leaves the caret where it is.
      isPressed = event.target !== canvas && event.button === 0;
      if (!isPressed) return;
      typist.notePress(true);
      onPress(event);
    };
    const release = (event: MouseEvent): void => {
      if (!isPressed) return;
      isPressed = false;
      onRelease(event, session);
      typist.notePress(false);
    };
    canvas.addEventListener('mousedown', press, { signal, capture: true });
    for (const type of ['mouseup', 'dragend'] as const) window.addEventListener(type, release, { signal });
    window.addEventListener(
      'keydown',
      (event) => {
        const isRemoval = event.key === 'Backspace' || event.key === 'Delete';
        if (isRemoval && event.target === canvas && removeAcrossPassages()) event.preventDefault();
        if (!asksToType(event, canvas)) return;
        event.preventDefault();
        startTyping(session, canvas);
      },
      { signal },
    );
    window.addEventListener('pagehide', () => typist.commitUnawaited(), { signal });
    return () => {
      listening.abort();
      typist.notePress(false);
      typist.store.setState({ isTyping: false });
    };
  }, [session, typist, pane, isOn]);

  return useMemo(() => ({ extension: typingExtension(typist), shown: () => latest.current }), [typist]);
}

/** T, by its place under a Korean layout, or Enter on the page itself. */
function asksToType(event: KeyboardEvent, canvas: HTMLElement): boolean {
  const { key, code, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented || useApp.getState().dialog) return false;
  if (key === 'Enter') return target === canvas;
  const takesKeys =
    target instanceof HTMLElement &&
    (target.isContentEditable ||
      target.closest('textarea, select, [role=menu], input:not([type=radio], [type=checkbox])'));
  return !takesKeys && (/^[a-z]$/i.test(key) ? key === 't' : code === 'KeyT');
}
