import type { Node, ResolvedPos } from '@tiptap/pm/model';
import { charactersOf, offsetAmong, textOfCharacters } from '../sheet/live-text';
import { originOf } from './drafts';
import { commonEdges } from './retype';

interface Candidate {
  node: Node;
  start: number;
  /** Among the document's paragraphs. */
  index: number;
}

function paragraphsOf(doc: Node): Candidate[] {
  const found: Candidate[] = [];
  doc.descendants((node, position) => {
    if (node.isTextblock) found.push({ node, start: position + 1, index: found.length });
  });
  return found;
}

function textOfNode(node: Node): string {
  return textOfCharacters(charactersOf(node));
}

/**
 * Where a caret stands once its passage is drawn afresh. `isExact` says that its paragraph reads as it did.
 * Within one version it keeps to paragraphs of the same origin; a save gives new paragraphs origins of their own.
 */
export function followCaret(
  $caret: ResolvedPos,
  doc: Node,
  isSameVersion: boolean,
): { position: number; isExact: boolean } {
  const { parent } = $caret;
  const index = paragraphsOf($caret.doc).findIndex(({ start }) => start === $caret.start());
  const nearest = paragraphsOf(doc).sort((a, b) => Math.abs(a.index - index) - Math.abs(b.index - index));
  const blocks = originOf(parent)?.blocks ?? [];
  const isRelated = (node: Node): boolean =>
    originOf(node)?.blocks.some((id) => blocks.includes(id)) ?? node.attrs.id === parent.attrs.id;
  const related = nearest.filter(({ node }) => isRelated(node));
  const text = textOfNode(parent);
  const exact = (isSameVersion ? related : nearest).find(({ node }) => textOfNode(node) === text);
  const chosen = exact ?? related[0] ?? nearest[0];
  if (!chosen) return { position: 0, isExact: false };

  // Where only the marks differ, a selection in struck words stays as it is.
  if (chosen.node.textContent === parent.textContent && chosen.node.content.size === parent.content.size) {
    return { position: chosen.start + $caret.parentOffset, isExact: exact !== undefined };
  }
  const characters = charactersOf(chosen.node);
  const old = charactersOf(parent);
  const offset = mapOffset(offsetAmong(old, $caret.parentOffset), text, textOfCharacters(characters));
  const [earliest, latest] = [characters[offset - 1]?.to ?? 0, characters[offset]?.from ?? chosen.node.content.size];
  // It stays on its side of struck words.
  const precedesStruck =
    $caret.parentOffset < (old[offsetAmong(old, $caret.parentOffset)]?.from ?? parent.content.size);
  return { position: chosen.start + (precedesStruck ? earliest : latest), isExact: exact !== undefined };
}

function mapOffset(offset: number, old: string, text: string): number {
  if (old === text) return offset;
  // A paragraph that was joined to the one before it ends the new one.
  if (old !== '' && text.endsWith(old) && !text.startsWith(old)) return text.length - old.length + offset;
  if (withoutSpaces(old) === withoutSpaces(text)) return offsetAfter(old.slice(0, offset), text);
  const [head, tail] = commonEdges(old.split(''), text.split(''));
  if (offset <= head) return offset;
  return text.length - Math.min(tail, old.length - offset);
}

function withoutSpaces(text: string): string {
  return text.replace(/\s/g, '');
}

/** Where a text's opening ends once it is spaced otherwise, as when a value is fitted to its gap. */
function offsetAfter(opening: string, text: string): number {
  const letters = [...text.matchAll(/\S/g)];
  const count = withoutSpaces(opening).length;
  const afterLetter = (letters[count - 1]?.index ?? -1) + 1;
  return Math.min(afterLetter + opening.length - opening.trimEnd().length, letters[count]?.index ?? text.length);
}
