import type { TextStyle } from '../document';
import type { FormatChange, TextFormat } from '../document/formatting';

export type Side = 'before' | 'after';

export interface Range {
  from: number;
  to: number;
}

/** Text of the saved document whose formatting new text takes: a position, or what an empty paragraph would give. */
export interface TextModel {
  block: string;
  at: number | 'empty';
}

/** New text, with the formatting to lay over that which it inherits. */
export interface Piece {
  text: string;
  format?: FormatChange<TextFormat>;
  /** What it inherits from, in place of its operation's model, with that formatting as the model knows it. */
  like?: TextModel & { style: TextStyle };
  /** A web or mail address, or `#` and a bookmark. Neighbours with the same one are one link. */
  link?: string;
  /** The text is the result of a cross-reference field. Neighbours with the same bookmark are one field. */
  reference?: LiveReference;
  /** The text is then U+FFFC. */
  picture?: Picture;
}

export interface LiveReference {
  bookmark: string;
  /** Of the bookmark's paragraph: `label` is its number as it shows, `(a)`, and `citation` the whole of it, `2.1(a)`. */
  shows: 'label' | 'citation' | 'text' | 'page';
}

/** A new picture, sized in points. */
export interface Picture {
  /** `sha256:HEX` of its bytes, by which a writer finds them in `WriteOptions.pictures`. */
  sha256: string;
  mediaType: 'image/png' | 'image/jpeg';
  width: number;
  height: number;
  description: string;
}

export function covers({ from, to }: Range, position: number): boolean {
  return from <= position && position < to;
}

/** Neighbours that are one link, one cross-reference or plain, without the empty ones. */
export function groupPieces(pieces: readonly Piece[]): [Piece, ...Piece[]][] {
  const groups: [Piece, ...Piece[]][] = [];
  const keyOf = ({ link, reference }: Piece): string => `${link} ${reference?.bookmark} ${reference?.shows}`;
  for (const piece of pieces.filter(({ text }) => text !== '')) {
    const last = groups.at(-1);
    if (last && keyOf(last[0]) === keyOf(piece)) last.push(piece);
    else groups.push([piece]);
  }
  return groups;
}
