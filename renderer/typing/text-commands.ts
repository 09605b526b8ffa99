import type { Mark, Node, Schema } from '@tiptap/pm/model';
import { type EditorState, TextSelection, type Transaction } from '@tiptap/pm/state';
import { charactersOf, isLive, isProposed, marksAsGone, offsetAmong, textOfCharacters } from '../sheet/live-text';
import { originOf } from './drafts';
import { joinBackward, joinForward, removeMark, splitParagraph } from './paragraph-commands';

/** Saved text is struck, as in a word processor that tracks changes, or deleted, as in one that does not. */
export type Removal = 'strike' | 'delete';
export type Reach = 'grapheme' | 'word' | 'paragraph';

function typedMark(schema: Schema, isUnformatted: boolean): Mark {
  return schema.mark('proposed', { tag: 'ins', kind: 'words-added accepted', isUnformatted });
}

const INHERITED = new Set(['comment', 'proposed', 'look', 'bold', 'italic', 'underline']);

/** The marks that text typed at the selection gets: those of the text that it replaces, follows or precedes. */
export function typingMarks({ selection, storedMarks, schema }: EditorState): readonly Mark[] {
  const { parent, parentOffset } = selection.$from;
  const letters = charactersOf(parent).filter(({ node }) => node.type.name !== 'object' && node.type.name !== 'frame');
  const offset = offsetAmong(letters, parentOffset);
  const [previous, next] = [letters[offset - 1]?.node, letters[offset]?.node];
  const struck = parent.childBefore(parentOffset).node;
  const followsStruck = struck?.isText && struck.marks.some(({ type }) => type.name === 'struck');
  const model = followsStruck && selection.empty ? struck : selection.empty ? (previous ?? next) : (next ?? previous);
  const marks = (storedMarks ?? model?.marks ?? []).filter(
    (mark) => INHERITED.has(mark.type.name) && !marksAsGone(mark),
  );
  if (marks.some(({ type }) => type.name === 'proposed')) return marks;
  return typedMark(schema, !model).addToSet(marks);
}

/** Removes what is selected, and leaves the caret on the given side of what is struck. */
export function removeSelection(tr: Transaction, removal: Removal, side: 'start' | 'end', keepsLastMark = false): void {
  const { from, to, $to, empty } = tr.selection;
  if (empty) return;
  const first = tr.steps.length;
  const ranges: { from: number; to: number; node?: Node }[] = [];
  tr.doc.nodesBetween(from, to, (node, position, parent, index) => {
    const end = position + node.nodeSize;
    const isLast = end + 1 === to && $to.parentOffset === 0;
    const endsInside = node.isTextblock && end < to && parent?.maybeChild(index + 1)?.isTextblock;
    if (endsInside && !(isLast && keepsLastMark)) ranges.push({ from: end, to: end });
    if (!node.isLeaf || !parent || !originOf(parent) || !isLive(node)) return;
    ranges.push({ from: Math.max(from, position), to: Math.min(to, end), node });
  });
  const struck = tr.doc.type.schema.mark('struck', { tag: 'del', kind: 'words-removed accepted' });
  // From the end, so that the positions still to come hold.
  for (const range of ranges.sort((a, b) => b.from - a.from)) {
    if (!range.node) removeMark(tr, range.from);
    else if (removal === 'delete' || isProposed(range.node)) tr.delete(range.from, range.to);
    else tr.addMark(range.from, range.to, struck);
  }
  const start = tr.doc.resolve(tr.mapping.slice(first).map(from, -1));
  const end = Math.min(tr.mapping.slice(first).map(to, -1), start.end());
  tr.setSelection(TextSelection.near(side === 'start' ? start : tr.doc.resolve(Math.max(end, start.pos))));
}

/** Makes room for new text: the selection goes, and a paragraph that was to be deleted stays. */
function prepareInsertion(tr: Transaction, removal: Removal): void {
  const { $from: before } = tr.selection;
  const wasDeleted = before.parent.attrs.joinsNext && charactersOf(before.parent).length === 0;
  removeSelection(tr, removal, 'end', true);
  if (wasDeleted) tr.setNodeAttribute(tr.selection.$from.before(), 'joinsNext', false);
}

/** Each line after the first starts a paragraph. */
export function insertLines(state: EditorState, lines: readonly string[], removal: Removal): Transaction {
  const { tr, schema } = state;
  const marks = typingMarks(state);
  prepareInsertion(tr, removal);
  lines.forEach((line, index) => {
    if (index > 0) splitParagraph(tr);
    const nodes = line
      .split(/(\t)/)
      .filter(Boolean)
      .map((text) => (text === '\t' ? schema.node('tab', null, [], marks) : schema.text(text, marks)));
    const at = tr.selection.from;
    tr.insert(at, nodes).setSelection(TextSelection.create(tr.doc, at + line.length));
  });
  if (lines.at(-1) === '') tr.setStoredMarks(marks);
  return tr;
}

/** Text from the clipboard, as lines with nothing that a document cannot hold. */
export function plainLines(text: string): string[] {
  const lines = text.replace(/\r?\n$/, '').split(/\r\n|[\n\r\u2029]/);
  return lines.map((line) => line.replace(/(?!\t)[\p{Cc}\p{Cs}\ufffc\ufffe\uffff]/gu, ''));
}

/** Backspace or Delete. False if there is no paragraph on that side to go on in. */
export function removeBeside(tr: Transaction, direction: -1 | 1, reach: Reach, removal: Removal): boolean {
  while (tr.selection.empty && !selectBeside(tr, direction, reach)) {
    const outcome = direction < 0 ? joinBackward(tr) : joinForward(tr);
    if (outcome !== 'crossed') return outcome === 'done';
  }
  removeSelection(tr, removal, direction < 0 ? 'start' : 'end');
  return true;
}

/** Selects what Backspace or Delete would remove within the paragraph. False at its edge. */
function selectBeside(tr: Transaction, direction: -1 | 1, reach: Reach): boolean {
  const { $from } = tr.selection;
  const characters = charactersOf($from.parent);
  const text = textOfCharacters(characters);
  const offset = offsetAmong(characters, $from.parentOffset);
  const length = lengthOfReach(direction < 0 ? text.slice(0, offset) : text.slice(offset), direction, reach);
  const chosen = direction < 0 ? characters.slice(offset - length, offset) : characters.slice(offset, offset + length);
  const [first, last] = [chosen[0], chosen.at(-1)];
  if (!first || !last) return false;
  // A table or a text box in the line is not for a stray key to empty.
  if (chosen.some(({ node }) => !node.isLeaf)) return true;
  tr.setSelection(TextSelection.create(tr.doc, $from.start() + first.from, $from.start() + last.to));
  return true;
}

/** A word comes with the spaces and signs between it and the caret. */
function lengthOfReach(text: string, direction: -1 | 1, reach: Reach): number {
  if (reach === 'paragraph') return text.length;
  const segments = [...new Intl.Segmenter(undefined, { granularity: reach }).segment(text)];
  let length = 0;
  for (const { segment, isWordLike = true } of direction < 0 ? segments.reverse() : segments) {
    length += segment.length;
    if (isWordLike) break;
  }
  return length;
}
