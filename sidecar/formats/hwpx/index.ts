// 본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다.
import { present } from '../../model/refusal';
import type { Earlier, Format, Media, OpenedFile, RawFile } from '../format';
import { forPreviews } from './allowances';
import { OPERATIONS } from './operations';
import { TRAITS } from './traits';
import { hwpxCleaner } from './clean';
import { checkWellFormed } from './faults';
import { hwpxManifest } from './manifest';
import { isHwpx, MEDIA_TYPE, openPackage, type Package } from './package';
import { readDocument, type ReadFile } from './read';
import { writeOperations } from './write';

const IMAGE_TYPES: Record<string, string> = { jpg: 'jpeg', tif: 'tiff', svg: 'svg+xml' };

export const hwpx: Format = {
  name: 'hwpx',
  label: 'HWPX',
  extensions: ['.hwpx', '.hwtx'],
  mediaType: MEDIA_TYPE,
  capabilities: { ...TRAITS, edits: OPERATIONS.edits() },
  recognizes: isHwpx,
  open,
  manifest: hwpxManifest,
};

async function open(raw: RawFile, signal?: AbortSignal, earlier?: Earlier<ReadFile>): Promise<OpenedFile> {
  const archive = present(raw.archive, 'the archive of an HWPX file');
  const files = openPackage(archive);
  const file = await readDocument(files, signal, earlier);
  return {
    format: hwpx,
    raw,
    document: file.document,
    parts: archive,
    assess: (operation) => OPERATIONS.assess(file, operation),
    write: async (operations, options) => writeOperations(file, operations, options),
    openResult: (result, kept, resultSignal) => open(result, resultSignal, { file, kept }),
    bookkeeping: (operations, mode) => [...forPreviews(file), ...OPERATIONS.allowances(file, operations, mode)],
    faults: (part) => file.faults.get(part) ?? checkWellFormed(part, () => archive.text(part)),
    media: (name) => mediaOf(files, name),
    redlineFrom: async (older, options) => (await import('./redline')).writeRedline(older, raw, options),
    cleaner: hwpxCleaner(file),
  };
}

function mediaOf({ archive, items }: Package, name: string): Media | undefined {
  const extension = /\.(png|jpe?g|gif|bmp|tiff?|svg|webp|wmf|emf)$/i.exec(name)?.[1]?.toLowerCase();
  if (!extension || ![...items.values()].includes(name)) return undefined;
  return { bytes: archive.bytes(name), mediaType: `image/${IMAGE_TYPES[extension] ?? extension}` };
}
