import type { Attrs, Node } from '@tiptap/pm/model';
import { TextSelection, type Transaction } from '@tiptap/pm/state';
import { charactersOf, offsetAmong } from '../sheet/live-text';
import { keyOf, originOf } from './drafts';

export function isBlank(paragraph: Node): boolean {
  return charactersOf(paragraph).length === 0;
}

const KEPT_CLASSES = /^(code|quote|unsized|on-dark)$/;

/** How a paragraph that she starts is drawn until its change is staged. */
function attrsLike({ attrs }: Node, origin: object): Attrs {
  const kind = (attrs.kind ?? '').split(' ').filter((name: string) => KEPT_CLASSES.test(name));
  const { tag, style, lang, tabs, labelStyle } = attrs;
  return { id: '+', tag, style, lang, tabs, labelStyle, label: attrs.label && '\u00a0', kind: kind.join(' '), origin };
}

/** Enter, at a caret. At either end of a paragraph it adds one, and leaves the saved paragraph whole. */
export function splitParagraph(tr: Transaction): void {
  const { $from } = tr.selection;
  const { parent } = $from;
  const { blocks = [], proposal, isNew } = originOf(parent) ?? {};
  if (blocks.length === 0) return;
  const characters = charactersOf(parent);
  const offset = offsetAmong(characters, $from.parentOffset);
  const next = tr.doc.resolve($from.after()).nodeAfter;

  if (offset === characters.length && parent.attrs.joinsNext) {
    tr.setNodeAttribute($from.before(), 'joinsNext', false);
    tr.setSelection(TextSelection.near(tr.doc.resolve($from.after())));
  } else if (offset === characters.length) {
    // An insertion would go after the proposal's, which came first. A split stays where she is.
    const precedesProposal = !proposal && !isNew && next !== null && originOf(next)?.proposal !== undefined;
    const model = parent.attrs.tag !== 'p' && next?.attrs.tag === 'p' && !precedesProposal ? next : parent;
    tr.insert($from.after(), parent.type.create(attrsLike(model, { blocks, isNew: !precedesProposal })));
    tr.setSelection(TextSelection.create(tr.doc, $from.after() + 1));
  } else if (offset === 0 && !proposal) {
    tr.insert($from.before(), parent.type.create(attrsLike(parent, { blocks, isNew: true })));
  } else {
    const attrs = {
      ...attrsLike(parent, { blocks, isNew: isNew ?? Boolean(proposal) }),
      joinsNext: parent.attrs.joinsNext,
    };
    tr.setNodeAttribute($from.before(), 'joinsNext', false).split($from.pos, 1, [{ type: parent.type, attrs }]);
  }
}

/** Whether she typed the mark between two paragraphs, so that it can simply go. */
function isTypedMark(first: Node, second: Node): boolean {
  return (
    (keyOf(first) !== undefined && keyOf(first) === keyOf(second)) ||
    [first, second].some((node) => originOf(node)?.isNew)
  );
}

/** Removes the mark of the paragraph that ends at a position. A saved one is struck, and the paragraphs stay apart. */
export function removeMark(tr: Transaction, position: number): void {
  const { nodeBefore: first, nodeAfter: second } = tr.doc.resolve(position);
  if (!first || !originOf(first) || (second && !originOf(second))) return;
  const start = position - first.nodeSize;
  if (second && isTypedMark(first, second)) {
    const { attrs } = originOf(first)?.isNew ? second : first;
    tr.join(position).setNodeMarkup(start, undefined, { ...attrs, joinsNext: second.attrs.joinsNext });
    return;
  }
  const involvesProposal = [first, second].some((node) => node && originOf(node)?.proposal);
  if (!involvesProposal || isBlank(first)) tr.setNodeAttribute(start, 'joinsNext', true);
}

/** What a key at a paragraph's edge came to: `crossed` a mark that is struck already, or found no paragraph beyond. */
export type EdgeOutcome = 'done' | 'crossed' | 'none';

/** Backspace at the start of a paragraph. An empty one goes itself. */
export function joinBackward(tr: Transaction): EdgeOutcome {
  const { $from } = tr.selection;
  const edge = $from.before();
  const previous = tr.doc.resolve(edge).nodeBefore;
  if (!previous?.isTextblock) return 'none';
  tr.setSelection(TextSelection.create(tr.doc, edge - 1));
  if (previous.attrs.joinsNext) return 'crossed';
  const isSplit =
    keyOf(tr.doc.resolve($from.after()).nodeAfter) === keyOf($from.parent) && keyOf($from.parent) !== undefined;
  const goesItself =
    isBlank($from.parent) && !$from.parent.attrs.joinsNext && !isSplit && !isTypedMark(previous, $from.parent);
  if (goesItself) tr.setNodeAttribute(edge, 'joinsNext', true);
  else removeMark(tr, edge);
  return 'done';
}

/** Delete at the end of a paragraph. */
export function joinForward(tr: Transaction): EdgeOutcome {
  const { $from } = tr.selection;
  const edge = $from.after();
  if (!tr.doc.resolve(edge).nodeAfter?.isTextblock) return 'none';
  if (!$from.parent.attrs.joinsNext) {
    removeMark(tr, edge);
    return 'done';
  }
  tr.setSelection(TextSelection.create(tr.doc, edge + 1));
  return 'crossed';
}
