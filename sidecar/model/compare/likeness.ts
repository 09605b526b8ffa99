import { cached } from '../cached';
import type { Block, Cell, Inline, Row, Story } from '../document';
import { tokenize } from '../wording/word-diff';
import type { Likeness } from './sequence';

export type Content = Block | Row | Cell | Story | Inline;

/** Judges items by the words of their keys. Items of different kinds are never the same one. */
export abstract class WordLikeness<T> implements Likeness<T> {
  private readonly words = new Map<T, Set<string>>();

  abstract keyOf(item: T): string;
  protected abstract kindOf(item: T): string;

  /** A paragraph is alike by the share of words in common. A table or a row stays itself however much is filled in. */
  of(before: T, after: T): number | undefined {
    if (this.kindOf(before) !== this.kindOf(after)) return undefined;
    if (this.keyOf(before) === this.keyOf(after)) return 1;
    const [old, fresh] = [this.wordsOf(before), this.wordsOf(after)];
    const [fewer, more] = old.size < fresh.size ? [old, fresh] : [fresh, old];
    if (fewer.size === 0) return 0;
    let common = 0;
    for (const word of fewer) if (more.has(word)) common++;
    const share = (2 * common) / (old.size + fresh.size);
    return this.kindOf(before) === 'paragraph' ? share : (share + 2 * (common / fewer.size)) / 3;
  }

  wordsOf(item: T): Set<string> {
    return cached(this.words, item, () => new Set(wordsIn(this.keyOf(item))));
  }
}

/** In lower case, without spaces and punctuation. */
export function wordsIn(text: string): string[] {
  return tokenize(text.toLowerCase()).flatMap((token) => (/[\p{L}\p{N}]/u.test(token.text) ? token.text : []));
}

/** Judges anything in a document by its text, that of what it holds and of tracked deletions included. */
export class TextLikeness extends WordLikeness<Content> {
  private readonly keys = new Map<Content, string>();

  keyOf(node: Content): string {
    return cached(this.keys, node, () => this.makeKey(node));
  }

  protected kindOf(node: Content): string {
    if ('kind' in node) return node.kind;
    return 'type' in node ? node.type : 'row';
  }

  /** Control characters, which no text holds, keep the structure apart. */
  private makeKey(node: Content): string {
    const join = (parts: readonly Content[], mark: string): string =>
      parts.map((part) => this.keyOf(part) + mark).join('');
    if ('blocks' in node) return join(node.blocks, '\u0001');
    if ('cells' in node) return join(node.cells, '\u0002');
    switch (node.type) {
      case 'table':
        return `\u0003${join(node.rows, '\u0003')}`;
      case 'paragraph':
        return node.inlines.map((inline) => this.makeKey(inline)).join('');
      case 'object':
        return `\u0004${node.kind} ${node.image?.media ?? ''} ${join(node.stories ?? [], '\u0004')}`;
      case 'text':
        return node.text;
      case 'marker':
        return '';
    }
  }
}
