import type { XmlNode } from '../xml/node';
import { ANCHORS, REVISION_RANGE } from './vocabulary';

export function isRangeEnd({ name }: XmlNode): boolean {
  return ANCHORS.has(name) || REVISION_RANGE.test(name);
}

/** Equal for the two ends of a range. */
export function rangeKey(marker: XmlNode): string {
  return `${marker.name.replace(/(Start|End)$/, '')} ${marker.attribute('id')}`;
}

/** The ends of ranges whose other end is not among these. */
export function unpairedAmong(ends: readonly XmlNode[]): XmlNode[] {
  const counts = new Map<string, number>();
  for (const key of ends.map(rangeKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return ends.filter((marker) => counts.get(rangeKey(marker)) === 1);
}
