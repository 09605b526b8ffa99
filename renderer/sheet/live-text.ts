import type { Mark, Node } from '@tiptap/pm/model';
import { OBJECT } from '../../sidecar/model/document';

/** One UTF-16 unit of a drawn paragraph, or one object. */
export interface Character {
  text: string;
  /** Within the paragraph's content. */
  from: number;
  to: number;
  node: Node;
}

/** Gives a composition a text node to start in. In typed text it is no character. */
export const CARET_HOLDER = '\ufeff';

function hasMark(node: Node, name: string): boolean {
  return node.marks.some(({ type }) => type.name === name);
}

export function marksAsGone({ type, attrs }: Mark): boolean {
  return type.name === 'struck' || attrs.isGone === true;
}

/** It is part of the text that the drawn changes leave. */
export function isLive(node: Node): boolean {
  return !node.marks.some(marksAsGone);
}

/** It is part of the paragraph's own text, whatever is proposed for it. */
export function isOwnText(node: Node): boolean {
  const isDeleted = node.marks.some(({ type, attrs }) => type.name === 'revision' && attrs.isDeletion);
  return !isDeleted && !isProposed(node);
}

export function isProposed(node: Node): boolean {
  return hasMark(node, 'proposed');
}

export function charactersOf(paragraph: Node, counts: (node: Node) => boolean = isLive): Character[] {
  const characters: Character[] = [];
  paragraph.forEach((node, from) => {
    if (!counts(node)) return;
    if (node.isText) {
      const units = (node.text ?? '').split('');
      units.forEach((text, index) => {
        if (text !== CARET_HOLDER || !isProposed(node))
          characters.push({ text, from: from + index, to: from + index + 1, node });
      });
      return;
    }
    const text = node.type.name === 'tab' ? '\t' : (node.attrs.reads ?? OBJECT);
    for (const unit of text.split('')) characters.push({ text: unit, from, to: from + node.nodeSize, node });
  });
  return characters;
}

export function textOfCharacters(characters: readonly Character[]): string {
  return characters.map(({ text }) => text).join('');
}

/** How many of the characters stand before a place in the paragraph's content. */
export function offsetAmong(characters: readonly Character[], place: number): number {
  return characters.findLastIndex(({ to }) => to <= place) + 1;
}
