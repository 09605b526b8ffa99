import type { Document, Numbering } from '../document';
import { labelsOf } from '../labels';
import { placesOf } from '../places';
import { viewOf } from '../revisions';

export function isBullet({ levels, level }: Numbering): boolean {
  return levels[level]?.format === 'bullet';
}

/** The shallowest level, from 0, whose number the label shows. */
function firstLevelShown({ levels, level }: Numbering): number {
  const shown = levels[level]?.pattern.match(/(?<=%)\d/g) ?? [];
  return Math.min(level, ...shown.map((digit) => Number(digit) - 1));
}

/**
 * How a lawyer would cite the clause that a block is, or else the nearest one above it under the same heading:
 * `2.1(a)` where the page shows only `(a)`. Numbers are those of the final view.
 */
export function clauseOf(document: Document, id: string): string | undefined {
  const labels = labelsOf(viewOf(document, 'final'));
  const places = placesOf(document);
  const start = places.get(id);
  let citation = '';
  let deepest = Infinity;
  for (let index = start?.order ?? -1; index >= 0 && deepest >= 0; index--) {
    const above = places.all[index];
    if (above?.node.type !== 'paragraph' || above.story !== start?.story) continue;
    const { numbering, headingLevel } = above.node.style.look;
    const label = labels.get(above.node.id);
    if (label && numbering && numbering.level <= deepest && !isBullet(numbering)) {
      citation = (citation.startsWith('(') ? label.replace(/\.$/, '') : label) + citation;
      deepest = firstLevelShown(numbering) - 1;
    } else if (headingLevel !== undefined && (citation === '' || !label)) break;
  }
  return citation || undefined;
}
