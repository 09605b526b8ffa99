import { OBJECT } from '../document';
import type { BlockView } from './blocks';
import { characterStart } from './excerpt';

const MOST_BYTES = 24_000;
/** JSON spends at most six bytes on a unit. */
const PIECE_LENGTH = MOST_BYTES / 6;
const SHORTEST_PIECE = 16;

function fits(block: BlockView): boolean {
  return new TextEncoder().encode(JSON.stringify(block)).length <= MOST_BYTES;
}

/** A paragraph that no reply could hold comes in pieces, each with its `offset`. Any other block comes whole. */
export function* piecesOf(block: BlockView): Generator<BlockView> {
  const { text = '', spans } = block;
  if (text === '' || (text.length < PIECE_LENGTH && !spans?.length) || fits(block)) {
    yield block;
    return;
  }
  for (let offset = 0; offset < text.length; ) {
    let length = PIECE_LENGTH;
    while (length > SHORTEST_PIECE && !fits(pieceOf(block, offset, length))) length = Math.ceil(length / 2);
    const piece = pieceOf(block, offset, length);
    yield piece;
    offset += piece.text.length;
  }
}

function pieceOf({ text = '', ...block }: BlockView, offset: number, length: number): BlockView & { text: string } {
  const limit = characterStart(text, offset + length);
  const spans = block.spans?.flatMap((span) => {
    const [start, end] = [Math.max(span.start, offset), Math.min(span.end, limit)];
    return start < end ? [{ ...span, start, end, text: text.slice(start, end) }] : [];
  });
  const objectsBefore = (end: number): number => text.slice(0, end).split(OBJECT).length - 1;
  const objects = block.objects?.slice(objectsBefore(offset), objectsBefore(limit));
  return { ...block, objects: objects?.length ? objects : undefined, offset, text: text.slice(offset, limit), spans };
}
