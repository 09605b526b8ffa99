import { diffTokens, tokenize } from '../../model/wording/word-diff';

/**
 * What a paragraph is made of. A format adds what it needs to write the piece again.
 * - `text` may be cut anywhere.
 * - An `object` is kept or replaced whole, and its `text` is a key: equal for those that can stand for each other.
 * - An `anchor`, such as a bookmark, cannot be tracked: a redline has those of the newer version.
 */
export interface Piece {
  kind: 'text' | 'object' | 'anchor';
  text: string;
}

/** With both sides it is kept, with `after` alone inserted, and with `before` alone deleted. */
export interface Pairing<T> {
  before?: T;
  after?: T;
}

export type Change = 'inserted' | 'deleted';

export function changeOf({ before, after }: Pairing<unknown>): Change | undefined {
  if (!before) return 'inserted';
  return after ? undefined : 'deleted';
}

/** All the pieces as inserted or as deleted. */
export function wholly<P extends Piece>(change: Change, pieces: readonly P[]): Pairing<P>[] {
  return change === 'inserted' ? pairPieces([], pieces) : pairPieces(pieces, []);
}

/** Compares word by word. Paired texts are equal, and are cut wherever either side has an edge. */
export function pairPieces<P extends Piece>(before: readonly P[], after: readonly P[]): Pairing<P>[] {
  const old = new Cursor(before.filter(({ kind }) => kind !== 'anchor'));
  const fresh = new Cursor(after);
  const pairings: Pairing<P>[] = [];
  const passAnchors = (): void => {
    while (fresh.next?.kind === 'anchor') {
      const anchor = fresh.take(1);
      pairings.push({ before: anchor, after: anchor });
    }
  };
  const advance = (length: number, takesOld: boolean, takesNew: boolean): void => {
    for (let left = length; left > 0; ) {
      passAnchors();
      const step = Math.min(left, takesOld ? old.room : left, takesNew ? fresh.room : left);
      pairings.push({ before: takesOld ? old.take(step) : undefined, after: takesNew ? fresh.take(step) : undefined });
      left -= step;
    }
  };

  const [oldTokens, newTokens] = [tokensOf(before), tokensOf(after)];
  let at = 0;
  for (const { start, end, newStart, newEnd } of diffTokens(oldTokens, newTokens)) {
    advance(lengthOf(oldTokens.slice(at, start)), true, true);
    advance(lengthOf(oldTokens.slice(start, end)), true, false);
    advance(lengthOf(newTokens.slice(newStart, newEnd)), false, true);
    at = end;
  }
  advance(lengthOf(oldTokens.slice(at)), true, true);
  passAnchors();
  return pairings;
}

/** No text holds this character, so it tells an object's token from a word. */
const OBJECT_TOKEN = '\u0000';

function tokensOf(pieces: readonly Piece[]): string[] {
  const tokens: string[] = [];
  let stretch = '';
  const endStretch = (): void => {
    for (const { text } of tokenize(stretch)) tokens.push(text);
    stretch = '';
  };
  for (const { kind, text } of pieces) {
    if (kind === 'text') stretch += text;
    if (kind !== 'object') continue;
    endStretch();
    tokens.push(OBJECT_TOKEN + text);
  }
  endStretch();
  return tokens;
}

function lengthOf(tokens: readonly string[]): number {
  return tokens.reduce((sum, token) => sum + (token.startsWith(OBJECT_TOKEN) ? 1 : token.length), 0);
}

class Cursor<P extends Piece> {
  private index = 0;
  private offset = 0;

  constructor(private readonly pieces: readonly P[]) {}

  get next(): P | undefined {
    return this.pieces[this.index];
  }

  /** How much is left of the next piece. */
  get room(): number {
    return this.next?.kind === 'text' ? this.next.text.length - this.offset : 1;
  }

  take(length: number): P {
    const piece = this.next as P;
    const taken = piece.kind === 'text' ? { ...piece, text: piece.text.substr(this.offset, length) } : piece;
    if (length < this.room) this.offset += length;
    else [this.index, this.offset] = [this.index + 1, 0];
    return taken;
  }
}
