import type { BlockView } from './blocks';
import { characterStart } from './excerpt';

const LONGEST_WHOLE_BYTES = 24_000;
/** JSON spends at most six bytes on a unit. */
const PIECE_LENGTH = LONGEST_WHOLE_BYTES / 6;

/** A paragraph that no reply could hold comes in pieces, each with its `offset`. Any other block comes whole. */
export function* piecesOf(block: BlockView): Generator<BlockView> {
  const { text = '' } = block;
  if (text.length <= PIECE_LENGTH || new TextEncoder().encode(JSON.stringify(text)).length <= LONGEST_WHOLE_BYTES) {
    yield block;
    return;
  }
  for (let offset = 0; offset < text.length; ) {
    const end = characterStart(text, offset + PIECE_LENGTH);
    const spans = block.spans?.filter((span) => span.start >= offset && span.start < end);
    const objects = offset === 0 ? block.objects : undefined;
    yield { ...block, objects, offset, text: text.slice(offset, end), spans };
    offset = end;
  }
}
