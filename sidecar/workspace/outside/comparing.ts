import type { OpenedFile } from '../../formats/format';
import { withPauses } from '../../formats/pause';
import { holdsComments, isHousekeeping } from '../../formats/redline/housekeeping';
import { compareParts, fingerprintOf, sha256 } from '../../ledger/digest';
import { cached } from '../../model/cached';
import { type Comparison, comparing } from '../../model/compare';
import { placesOf } from '../../model/document/places';

/** An edit to a style or a setting touches fewer parts than this; another program's save touches more. */
const PARTS_OF_A_RESAVE = 4;

/** The differences of two files that have their ids, with the parts that changed and have no text to show for it. */
export async function compareFiles(before: OpenedFile, after: OpenedFile, signal?: AbortSignal): Promise<Comparison> {
  const isSameFormat = before.format === after.format;
  const mediaKeys = { before: mediaKeyOf(before), after: mediaKeyOf(after) };
  const mediaKey = (side: 'before' | 'after', media: string): string => mediaKeys[side](media);
  const work = comparing(before.document, after.document, { looks: isSameFormat, mediaKey });
  const { differences } = await withPauses(work, signal);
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
  const parts = [...changed, ...added, ...removed].filter((name) => !isShown(name));
  if (parts.filter(isHousekeeping).length < PARTS_OF_A_RESAVE) return { differences, parts };

  const compared = new Set([before, after].flatMap((file) => [...storyPartsOf(file), ...picturePartsOf(file)]));
  const remarksOf = ({ document }: OpenedFile): string =>
    document.comments
      .map(({ author, text }) => author + text)
      .sort()
      .join();
  const hasSameComments = remarksOf(before) === remarksOf(after);
  const isNoise = (name: string): boolean =>
    isHousekeeping(name) || compared.has(name) || (hasSameComments && holdsComments(name));
  return { differences, parts: parts.filter((name) => !isNoise(name)), resaved: true };
}

/** Equal for the same picture in any file. */
export function mediaKeyOf(file: OpenedFile): (media: string) => string {
  const keys = new Map<string, string>();
  return (media) => cached(keys, media, () => sha256((media && file.media(media)?.bytes) || ''));
}

export function storyPartsOf({ document }: OpenedFile): Set<string> {
  return new Set(placesOf(document).paragraphs.flatMap(({ node }) => node.source?.part ?? []));
}

function picturePartsOf({ document }: OpenedFile): string[] {
  const inlines = placesOf(document).paragraphs.flatMap(({ node }) => node.inlines);
  return inlines.flatMap((inline) => (inline.type === 'object' ? (inline.image?.media ?? []) : []));
}
