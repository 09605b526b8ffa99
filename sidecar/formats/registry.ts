import { LIMITS } from '../model/limits';
import { Refusal } from '../model/refusal';
import { docx } from './docx';
import type { Format, OpenedFile, RawFile } from './format';
import { hwp } from './hwp';
import { hwpx } from './hwpx';
import { markdown } from './markdown';
import { pdf } from './pdf';
import { pptx } from './pptx';
import { nameUnsupported } from './unsupported';
import { xlsx } from './xlsx';
import { Archive, isZip } from './zip/archive';

/** Every format, in the order in which they get to recognise a file. */
export const FORMATS: readonly Format[] = [docx, hwpx, hwp, pptx, xlsx, pdf, markdown];

export interface IdentifiedFile {
  format: Format;
  raw: RawFile;
}

/** Judges by content. Throws a refusal that names what the file is instead. */
export function identify(bytes: Buffer, fileName: string): IdentifiedFile {
  if (bytes.length > LIMITS.fileBytes) {
    throw new Refusal('limit_exceeded', `The file is larger than ${LIMITS.fileBytes / 1024 / 1024} MB.`);
  }
  const extension = /\.[^./\\]*$/.exec(fileName)?.[0].toLowerCase() ?? '';
  const raw: RawFile = { bytes, extension, archive: isZip(bytes) ? new Archive(bytes) : undefined };
  const format = FORMATS.find((candidate) => candidate.recognizes(raw));
  if (!format) throw nameUnsupported(raw, FORMATS);
  return { format, raw };
}

/** The document has no ids yet: see `assignIds`. */
export async function openFile(bytes: Buffer, fileName: string, signal?: AbortSignal): Promise<OpenedFile> {
  const { format, raw } = identify(bytes, fileName);
  return format.open(raw, signal);
}
