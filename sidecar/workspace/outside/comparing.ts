import type { OpenedFile } from '../../formats/format';
import { withPauses } from '../../formats/pause';
import { compareParts, fingerprintOf } from '../../ledger/digest';
import { type Comparison, comparing } from '../../model/compare';
import { placesOf } from '../../model/document/places';

/** The redline of two files that have their ids, with the parts that changed and have no text to show for it. */
export async function compareFiles(before: OpenedFile, after: OpenedFile, signal?: AbortSignal): Promise<Comparison> {
  const isSameFormat = before.format === after.format;
  const { differences } = await withPauses(comparing(before.document, after.document, { looks: isSameFormat }), signal);
  if (!isSameFormat) return { differences, parts: [] };

  const partOf = ({ document }: OpenedFile, id = ''): string | undefined => {
    const node = placesOf(document).get(id)?.node;
    return node?.type === 'paragraph' ? node.source?.part : undefined;
  };
  const shown = new Set(
    differences.map(({ block, oldBlock }) => (oldBlock ? partOf(before, oldBlock) : partOf(after, block))),
  );
  const [old, now] = await Promise.all([fingerprintOf(before), fingerprintOf(after)]);
  const { changed, added, removed } = compareParts(old.parts, now.parts);
  const isOnePart = Object.keys(now.parts).length === 1;
  const isShown = (name: string): boolean => shown.has(name) || (isOnePart && differences.length > 0);
  return { differences, parts: [...changed, ...added, ...removed].filter((name) => !isShown(name)) };
}
