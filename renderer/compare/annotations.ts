import type { Document } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import { layoutOf } from '../../sidecar/model/document/text';
import type { InsertParagraph } from '../../sidecar/model/operations';
import { diffWords } from '../../sidecar/model/wording/word-diff';
import type { Difference } from '../../sidecar/review/api';
import type { Annotation, Part } from '../sheet/annotations';

/** Over the newer version, in its final view. */
export function annotateDifference(difference: Difference, owner: string, document: Document): Annotation[] {
  const status = difference.untracked ? 'untracked' : undefined;
  return differenceParts(difference, document).map((part) => ({ ...part, owner, status }));
}

function differenceParts({ kind, block, before }: Difference, document: Document): Part[] {
  const places = placesOf(document);
  const place = block === undefined ? places.paragraphs.find(({ story }) => story.kind === 'body') : places.get(block);
  if (place?.node.type !== 'paragraph') return [];
  const { id } = place.node;
  if (kind === 'deleted') {
    const operation: InsertParagraph = {
      type: 'insert_paragraph',
      block: id,
      side: block === undefined ? 'before' : 'after',
      kind: 'paragraph',
      level: 1,
      like: place.node.style.look.headingLevel ? undefined : { block: id, at: 'empty' },
      pieces: [{ text: before }],
    };
    return [{ type: 'insertion', role: 'removed', block: id, operation }];
  }
  const parts: Part[] = [{ type: 'node', role: 'site', block: id }];
  if (kind !== 'changed')
    return [...parts, { type: 'node', role: kind === 'inserted' ? 'added' : 'formatted', block: id }];

  const layout = layoutOf(place.node);
  let offset = 0;
  for (const part of diffWords(before, layout.text)) {
    const at = layout.positionOf(offset);
    if (part.kind === 'removed') {
      const look = layout.slotAt(Math.min(at, layout.length - 1))?.inline.style?.look ?? {};
      parts.push({ type: 'text', role: 'removed', block: id, at, pieces: [{ text: part.text, look }] });
      continue;
    }
    offset += part.text.length;
    if (part.kind === 'added')
      parts.push({ type: 'range', role: 'added', block: id, from: at, to: layout.positionOf(offset - 1) + 1 });
  }
  return parts;
}
