import type { Node } from '@tiptap/pm/model';
import type { Paragraph } from '../../sidecar/model/document';
import { inlineLength } from '../../sidecar/model/document/text';

// The model counts a marker and any object as one position. ProseMirror has no markers, and counts what a frame holds.

/** For each inline: where it starts in the model and in the node, and how large it is there. */
function* align(
  paragraph: Paragraph,
  node: Node,
): Generator<{ position: number; offset: number; length: number; size: number }> {
  let [position, offset] = [0, 0];
  for (const inline of paragraph.inlines) {
    const length = inlineLength(inline);
    const size = inline.type === 'text' ? length : inline.type === 'marker' ? 0 : (node.nodeAt(offset)?.nodeSize ?? 1);
    yield { position, offset, length, size };
    position += length;
    offset += size;
  }
}

export function toNodeOffset(paragraph: Paragraph, node: Node, wanted: number): number {
  for (const { position, offset, length } of align(paragraph, node)) {
    if (wanted < position + length) return offset + wanted - position;
  }
  return node.content.size;
}

export function toPosition(paragraph: Paragraph, node: Node, wanted: number): number {
  let end = 0;
  for (const { position, offset, length, size } of align(paragraph, node)) {
    if (wanted < offset + size) return position + Math.min(wanted - offset, length - 1);
    end = position + length;
  }
  return end;
}
