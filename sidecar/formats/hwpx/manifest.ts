import { present } from '../../model/refusal';
import type { Manifest, RawFile } from '../format';
import { type Canon, packageManifest } from '../manifest';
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

function normalise(name: string, archive: Archive, entryName: string): Buffer | undefined {
  if (LEFT_OUT.test(name)) return undefined;
  const churn = TEXT_PART.test(name) ? LINE_CACHE : name === 'Contents/content.hpf' ? SAVE_STAMP : undefined;
  const bytes = archive.bytes(entryName);
  if (!churn) return bytes;
  // Markup is ASCII, so it can be cut out of the bytes without decoding them.
  return Buffer.from(bytes.toString('latin1').replace(DECLARATION, '').replace(churn, ''), 'latin1');
}
