import { present } from '../../model/refusal';
import type { Manifest, RawFile } from '../format';
import { type Canon, packageManifest } from '../manifest';
import { stretchesOf } from '../stretches';
import type { Archive } from '../zip/archive';

// docs/hwpx.md states these rules. Receipts rely on them: other rules need another name.

const LEFT_OUT = /^(Preview\/Prv(Text|Image)\.\w+|settings\.xml|version\.xml)$/;
const TEXT_PART = /^Contents\/(section|masterpage)\d+\.xml$/;
const DECLARATION = /^<\?xml[^>]*\?>\s*/;
const SAVE_STAMP = /<(\w+:meta) name="(?:lastsaveby|ModifiedDate|date)"[^<>]*?(?:\/>|>[^<]*<\/\1>)/g;
/** Only a cache of the usual shape, so that nothing else can hide in one. */
export const LINE_CACHE = /<(\w+:)linesegarray>(?:<\1lineseg [\w ="-]*\/>)*<\/\1linesegarray>/g;

const HWPX_CANON: Canon = { name: 'hwpx-canon/1', normalise };

export async function hwpxManifest(file: RawFile): Promise<Manifest> {
  return packageManifest(HWPX_CANON, present(file.archive, 'the archive of an HWPX file'));
}

function normalise(name: string, archive: Archive, entryName: string): Iterable<Buffer> | undefined {
  if (LEFT_OUT.test(name)) return undefined;
  const bytes = archive.bytes(entryName);
  if (TEXT_PART.test(name)) return withoutLineCaches(bytes);
  return [name === 'Contents/content.hpf' ? without(SAVE_STAMP, bytes, true) : bytes];
}

function* withoutLineCaches(bytes: Buffer): Generator<Buffer> {
  // The start of a paragraph never lies inside a cache.
  for (const [start, end] of stretchesOf(bytes, ':p '))
    yield without(LINE_CACHE, bytes.subarray(start, end), start === 0);
}

/** Markup is ASCII, so it can be cut out of the bytes without decoding them. */
function without(churn: RegExp, bytes: Buffer, isFirst: boolean): Buffer {
  const text = bytes.toString('latin1');
  return Buffer.from((isFirst ? text.replace(DECLARATION, '') : text).replace(churn, ''), 'latin1');
}
