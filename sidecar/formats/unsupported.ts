import { Refusal } from '../model/refusal';
import type { Format, RawFile } from './format';

const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

/** Streams that tell compound files apart, and what to save each as. */
const LEGACY_STREAMS = [
  { stream: 'WordDocument', name: 'a legacy Word file (.doc)', modern: '.docx' },
  { stream: 'PowerPoint Document', name: 'a legacy PowerPoint file (.ppt)', modern: '.pptx' },
  { stream: 'Workbook', name: 'a legacy Excel file (.xls)', modern: '.xlsx' },
];

const SIGNATURES = [
  { pattern: /^\{\\rtf/, name: 'Rich Text Format' },
  { pattern: /^PK.{28}mimetypeapplication\/vnd\.oasis/s, name: 'an OpenDocument file' },
  { pattern: /^\s*(<!doctype html|<html)/i, name: 'a web page' },
  { pattern: /^\s*<\?xml/, name: 'plain XML' },
];

export function isCompoundFile(bytes: Buffer): boolean {
  return bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE);
}

/** Says what a file is that no format took. */
export function nameUnsupported({ bytes, extension, archive }: RawFile, formats: readonly Format[]): Refusal {
  const extensions = formats.flatMap((format) => format.extensions);
  const hint = `These formats work: ${extensions.join(', ')}.`;
  if (bytes.length === 0) return new Refusal('damaged_document', 'The file is empty.', { hint });

  if (isCompoundFile(bytes)) {
    const hasStream = (name: string): boolean => bytes.includes(Buffer.from(`${name}\0`, 'utf16le'));
    if (hasStream('EncryptedPackage')) {
      return new Refusal('protected_document', 'The file is encrypted with a password.', {
        hint: 'Remove the password in the program that made it, and retry.',
      });
    }
    const legacy = LEGACY_STREAMS.find(({ stream }) => hasStream(stream));
    if (legacy)
      return new Refusal('unsupported_format', `The file is ${legacy.name}.`, {
        hint: `Save it as ${legacy.modern} first.`,
      });
  }

  const head = bytes.toString('latin1', 0, 200);
  const known = SIGNATURES.find(({ pattern }) => pattern.test(head));
  if (known) return new Refusal('unsupported_format', `The file is ${known.name}.`, { hint });
  if (archive && extensions.includes(extension)) {
    return new Refusal('damaged_document', `The file is a zip, but the main part of a ${extension} file is missing.`, {
      hint,
    });
  }
  return new Refusal('unsupported_format', 'The content of the file is of no format that Countersign reads.', { hint });
}
