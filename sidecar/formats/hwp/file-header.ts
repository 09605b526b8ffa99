import { Refusal } from '../../model/refusal';
import { isCompoundFile } from '../unsupported';

const SIGNATURE = 'HWP Document File';
const VERSION_3 = `${SIGNATURE} V3.00`;
const VERSION_3_PASSWORD_AT = 126;
const FLAGS_AT = 36;
const FLAGS = {
  password: 1 << 1,
  distribution: 1 << 2,
  drm: 1 << 4,
  certificate: (1 << 8) | (1 << 10),
  tracked: 1 << 14,
};
/** A stream starts at the edge of a sector, or of a mini sector. */
const STREAM_ALIGNMENT = 64;

export interface FileHeader {
  isForDistribution: boolean;
  hasTrackedChanges: boolean;
}

/** An Office file may have an HWP file embedded in it. */
export function isHwp(bytes: Buffer): boolean {
  if (isVersion3(bytes)) return true;
  if (!isCompoundFile(bytes)) return false;
  const hasStream = (name: string): boolean => bytes.includes(Buffer.from(`${name}\0`, 'utf16le'));
  const isOffice = ['WordDocument', 'PowerPoint Document', 'Workbook'].some(hasStream);
  return !isOffice && hasStream('FileHeader') && findHeader(bytes) >= 0;
}

/** Throws the refusal for a file that cannot be read without a secret. */
export function readFileHeader(bytes: Buffer): FileHeader {
  if (isVersion3(bytes)) {
    if (bytes.length > VERSION_3_PASSWORD_AT + 2 && bytes.readUInt16LE(VERSION_3_PASSWORD_AT) !== 0)
      refuse('a password');
    return { isForDistribution: false, hasTrackedChanges: false };
  }
  const flags = bytes.readUInt32LE(findHeader(bytes) + FLAGS_AT);
  if (flags & FLAGS.password) refuse('a password');
  if (flags & FLAGS.drm) refuse('DRM');
  if (flags & FLAGS.certificate) refuse('a certificate');
  return { isForDistribution: (flags & FLAGS.distribution) !== 0, hasTrackedChanges: (flags & FLAGS.tracked) !== 0 };
}

function isVersion3(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, VERSION_3.length) === VERSION_3;
}

/** The stream's first 40 bytes never straddle two sectors, so they can be found without walking the directory. */
function findHeader(bytes: Buffer): number {
  const signature = `${SIGNATURE}\0`;
  let at = bytes.indexOf(signature);
  while (at >= 0 && at % STREAM_ALIGNMENT !== 0) at = bytes.indexOf(signature, at + 1);
  return at + FLAGS_AT + 4 <= bytes.length ? at : -1;
}

function refuse(protection: string): never {
  throw new Refusal('protected_document', `The HWP file is protected by ${protection}.`, {
    hint: 'Remove the protection in Hancom Office, save the file, and retry.',
  });
}
