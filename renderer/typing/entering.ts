import type { ResolvedPos } from '@tiptap/pm/model';
import { Selection, TextSelection } from '@tiptap/pm/state';
import { isParagraphPlace, placesOf } from '../../sidecar/model/document/places';
import { textOf } from '../../sidecar/model/document/text';
import { fillablesAt, type NamedFillable } from '../../sidecar/model/targets/line';
import { say } from '../language';
import { editorAt, type SheetEditor } from '../sheet/editors';
import { charactersOf, isLive, isOwnText, isProposed, offsetAmong, textOfCharacters } from '../sheet/live-text';
import { amend } from '../state/acts';
import { attempt } from '../state/app';
import type { Session } from '../state/session';
import { originOf } from './drafts';
import { enter, leave, selectionIn } from './focus';
import { isGap } from './gaps';

/** A press makes the page plain text again, so that a drag can select across passages. */
export function onPress({ shiftKey }: MouseEvent): void {
  const editor = editorAt(window.document.activeElement);
  if (editor) leave(editor);
  // Left to the browser, a click within a selection would collapse it only after the release.
  if (!shiftKey) window.getSelection()?.removeAllRanges();
}

/** Puts the caret where she clicked, or takes over what she selected. A click in a blank selects it. */
export function onRelease(event: MouseEvent, session: Session): void {
  const editor = editorAt(window.getSelection()?.anchorNode);
  const selection = editor && selectionIn(editor.editor.view);
  const isOnPage = event.target instanceof Element && event.target.closest('.passage') !== null;
  if (!editor || !selection || (selection.empty && !isOnPage)) return;
  if (!originOf(selection.$from.parent)) return;
  const found = selection.empty ? fillableAt(editor, selection.$from) : undefined;
  if (found?.fillable.kind === 'checkbox' && isOver(editor, found, event))
    return toggleBox(session, editor, found.fillable);
  // A gap of spaces is typed into and not over, from the side where its value belongs.
  if (found && isGap(found.fillable)) {
    const caret = found.fillable.fit === 'right' ? found.to : found.from;
    return enter(editor, TextSelection.create(editor.editor.state.doc, caret));
  }
  if (!found?.fillable.isBlank || found.fillable.kind === 'checkbox' || found.fillable.fit)
    return enter(editor, selection);

  enter(editor, TextSelection.create(editor.editor.state.doc, found.from, found.to));
}

interface Found {
  fillable: NamedFillable;
  from: number;
  to: number;
}

/** What there is to fill at a place, unless a change has touched it already. */
function fillableAt({ passage }: SheetEditor, $at: ResolvedPos): Found | undefined {
  const place = passage.shown && placesOf(passage.shown.saved).get($at.parent.attrs.id);
  const characters = charactersOf($at.parent, isOwnText);
  if (!place || !isParagraphPlace(place) || textOfCharacters(characters) !== textOf(place.node)) return undefined;
  const offset = offsetAmong(characters, $at.parentOffset);
  const fillable = fillablesAt(place).find(({ start, end }) => start < end && start <= offset && offset <= end);
  const own = characters.slice(fillable?.start, fillable?.end);
  const [first, last] = [own[0], own.at(-1)];
  if (!fillable || !first || !last || !own.every(({ node }) => isLive(node))) return undefined;
  const isBesideProposal = [$at.nodeBefore, $at.nodeAfter].some((node) => node && isProposed(node));
  return isBesideProposal ? undefined : { fillable, from: $at.start() + first.from, to: $at.start() + last.to };
}

function isOver({ editor: { view } }: SheetEditor, { from, to }: Found, { clientX }: MouseEvent): boolean {
  return view.coordsAtPos(from, 1).left <= clientX && clientX <= view.coordsAtPos(to, -1).right;
}

function toggleBox(session: Session, { passage }: SheetEditor, { id, checked }: NamedFillable): void {
  const edits = [{ op: 'set_checked' as const, element_id: id, checked: !checked }];
  const { version, outputPath } = passage.shown ?? {};
  attempt(amend(session, { version, outputPath, edits }, { label: say('a check box', '확인란 표시') }));
}

/** For the keyboard: takes over what is selected, else puts the caret after the chosen change, else at the top of the view. */
export function startTyping(session: Session, canvas: HTMLElement): void {
  const selecting = editorAt(window.getSelection()?.anchorNode);
  const selection = selecting && selectionIn(selecting.editor.view);
  if (selecting && selection && !selection.empty) return enter(selecting, selection);
  const chosen = [...canvas.querySelectorAll('[class*="words-"].selected')].at(-1) ?? canvas.querySelector('.selected');
  const top = canvas.querySelector(`[data-id="${CSS.escape(session.state.topBlock ?? '')}"]`);
  const element = chosen ?? top ?? canvas.querySelector('.story-body [data-id]');
  const editor = editorAt(element);
  if (!element || !editor) return;
  const { view } = editor.editor;
  const position = view.posAtDOM(element, chosen ? element.childNodes.length : 0);
  enter(editor, Selection.near(view.state.doc.resolve(position), chosen ? -1 : 1));
  view.dispatch(view.state.tr.scrollIntoView());
}
