import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';

/** One entry of a zip's central directory. Sizes are as declared, and not to be trusted. */
export interface Entry {
  name: string;
  method: number;
  flags: number;
  crc: number;
  size: number;
  /** The compressed content. */
  data: Buffer;
  /** From the local header through the data descriptor. */
  local: Buffer;
  central: Buffer;
}

export const SIGNATURES = {
  local: 0x04034b50,
  central: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  descriptor: 0x08074b50,
};
export const STORED = 0;
export const DEFLATED = 8;
export const HAS_DESCRIPTOR = 0x8;
export const UTF8_NAME = 0x800;
export const IN_ZIP64 = 0xffffffff;

const CP437_UPPER_HALF =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

export function damagedZip(fault: string): Refusal {
  return new Refusal('damaged_document', `The file is damaged: ${fault}.`, {
    hint: 'Get a fresh copy; a download or a sync may have been cut short.',
  });
}

export function readDirectory(bytes: Buffer): { entries: Entry[]; comment: Buffer } {
  try {
    const { count, offset, comment } = readEnd(bytes);
    if (count > LIMITS.zipEntries) {
      throw new Refusal('limit_exceeded', `The file has ${count} entries; the limit is ${LIMITS.zipEntries}.`);
    }
    const entries: Entry[] = [];
    let at = offset;
    while (entries.length < count) {
      const entry = readEntry(bytes, at);
      entries.push(entry);
      at += entry.central.length;
    }
    // Other readers would see the entries beyond the count, and a save would drop them.
    const hasMore =
      count === 0 ? bytes.readUInt32LE(0) === SIGNATURES.local : bytes.readUInt32LE(at) === SIGNATURES.central;
    if (hasMore) throw damagedZip('its zip directory miscounts its entries');
    // A save copies each entry, so entries that share their bytes would multiply the file.
    const taken = entries.reduce((sum, entry) => sum + entry.local.length, 0);
    if (taken > offset) throw damagedZip('its entries overlap');
    return { entries, comment };
  } catch (error) {
    if (error instanceof RangeError) throw damagedZip('its zip directory points outside the file');
    throw error;
  }
}

function readEnd(bytes: Buffer): { count: number; offset: number; comment: Buffer } {
  const at = bytes.lastIndexOf('PK\x05\x06', -22, 'latin1');
  if (at < 0) throw damagedZip('its zip directory is missing, so it is probably cut short');
  const comment = bytes.subarray(at + 22, at + 22 + bytes.readUInt16LE(at + 20));
  const hasLocator = at >= 20 && bytes.toString('latin1', at - 20, at - 16) === 'PK\x06\x07';
  if (!hasLocator) return { count: bytes.readUInt16LE(at + 10), offset: bytes.readUInt32LE(at + 16), comment };
  const end64 = Number(bytes.readBigUInt64LE(at - 12));
  if (bytes.readUInt32LE(end64) !== SIGNATURES.end64) throw damagedZip('its Zip64 directory is missing');
  return {
    count: Number(bytes.readBigUInt64LE(end64 + 32)),
    offset: Number(bytes.readBigUInt64LE(end64 + 48)),
    comment,
  };
}

function readEntry(bytes: Buffer, at: number): Entry {
  if (bytes.readUInt32LE(at) !== SIGNATURES.central) throw damagedZip('its zip directory is corrupt');
  const flags = bytes.readUInt16LE(at + 8);
  const extraStart = at + 46 + bytes.readUInt16LE(at + 28);
  const extraEnd = extraStart + bytes.readUInt16LE(at + 30);
  const rawName = bytes.subarray(at + 46, extraStart);
  const name = decodeName(rawName, flags);

  // APPNOTE 4.5.3: the Zip64 field holds, in this order, each of these that did not fit.
  const wide = zip64Values(bytes.subarray(extraStart, extraEnd));

  const field = (offset: number): number => {
    const value = bytes.readUInt32LE(at + offset);
    return value === IN_ZIP64 ? (wide.shift() ?? value) : value;
  };
  const [size, compressedSize, start] = [field(24), field(20), field(42)];

  if (bytes.readUInt32LE(start) !== SIGNATURES.local) throw damagedZip(`the entry ${name} is missing`);
  const nameEnd = start + 30 + bytes.readUInt16LE(start + 26);
  if (!bytes.subarray(start + 30, nameEnd).equals(rawName)) throw damagedZip(`the entry ${name} has two names`);
  const dataStart = nameEnd + bytes.readUInt16LE(start + 28);
  const dataEnd = dataStart + compressedSize;
  if (dataEnd > bytes.length) throw damagedZip(`the entry ${name} is cut short`);
  let end = dataEnd;
  if (bytes.readUInt16LE(start + 6) & HAS_DESCRIPTOR) {
    end += bytes.readUInt32LE(dataEnd) === SIGNATURES.descriptor ? 8 : 4;
    // Writers disagree on when the descriptor's sizes take eight bytes, so we look at what follows four.
    const isNarrow = bytes.readUInt32LE(end + 4) === size && bytes.toString('latin1', end + 8, end + 10) === 'PK';
    const isWide =
      !isNarrow && bytes.readUInt32LE(end + 4) === 0 && bytes.toString('latin1', end + 16, end + 18) === 'PK';
    end += isWide ? 16 : 8;
  }
  return {
    name,
    method: bytes.readUInt16LE(at + 10),
    flags,
    crc: bytes.readUInt32LE(at + 16),
    size,
    data: bytes.subarray(dataStart, dataEnd),
    local: bytes.subarray(start, end),
    central: bytes.subarray(at, extraEnd + bytes.readUInt16LE(at + 32)),
  };
}

function zip64Values(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const count = Math.min(3, extra.readUInt16LE(at + 2) >> 3);
    return Array.from({ length: count }, (_, index) => Number(extra.readBigUInt64LE(at + 4 + index * 8)));
  }
  return [];
}

function decodeName(raw: Buffer, flags: number): string {
  if (flags & UTF8_NAME) return raw.toString();
  return raw
    .toString('latin1')
    .replace(/[\x80-\xff]/g, (character) => CP437_UPPER_HALF.charAt(character.charCodeAt(0) - 0x80));
}
