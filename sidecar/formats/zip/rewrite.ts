import { promisify } from 'node:util';
import { deflateRaw, deflateRawSync } from 'node:zlib';
import { present } from '../../model/refusal';
import type { Archive } from './archive';
import { crc32 } from './checksum';
import { DEFLATED, type Entry, SIGNATURES, STORED, UTF8_NAME } from './directory';

/** New content by part name; null removes the part. Names that the archive lacks are added at its end. */
export type PartChanges = ReadonlyMap<string, Buffer | null>;

/** Word's own saves are "super fast" too; higher levels cost twice the time for a tenth of the size. */
const COMPRESSION_LEVEL = 2;
const LEAST_CHUNK = 1024;
/** 1980-01-01 00:00, as Office writes. */
const DOS_EPOCH = 0x00210000;

type Deflate = (content: Buffer) => Buffer;

/** Untouched entries are copied byte for byte, in order. The file limit keeps every size below Zip64's. */
export function rewriteArchive(archive: Archive, changes: PartChanges): Buffer {
  return assemble(archive, changes, (content) => deflateRawSync(content, { level: COMPRESSION_LEVEL }));
}

/** The same, but deflating on other threads, so that the caller can do other work meanwhile. */
export async function rewriteArchiveAside(archive: Archive, changes: PartChanges): Promise<Buffer> {
  const stored = new Set(archive.entries.filter(({ method }) => method === STORED).map(({ name }) => name));
  const contents = [...changes].flatMap(([name, content]) => (content && !stored.has(name) ? [content] : []));
  // With room for all of the output, zlib never waits for this thread.
  const deflating = contents.map(async (content) => {
    const options = { level: COMPRESSION_LEVEL, chunkSize: content.length + LEAST_CHUNK };
    return [content, await promisify(deflateRaw)(content, options)] as const;
  });
  const deflated = new Map(await Promise.all(deflating));
  return assemble(archive, changes, (content) => present(deflated.get(content), 'deflated part'));
}

function assemble(archive: Archive, changes: PartChanges, deflate: Deflate): Buffer {
  const entries: Entry[] = [];
  for (const entry of archive.entries) {
    const content = changes.get(entry.name);
    if (content === undefined) entries.push(entry);
    else if (content !== null) entries.push(newEntry(entry.name, content, deflate, entry));
  }
  for (const [name, content] of changes) {
    if (content && !archive.has(name)) entries.push(newEntry(name, content, deflate));
  }

  let offset = 0;
  const directory = entries.map((entry) => {
    const central = Buffer.from(entry.central);
    moveEntry(central, offset);
    offset += entry.local.length;
    return central;
  });
  const end = Buffer.alloc(22);
  end.writeUInt32LE(SIGNATURES.end, 0);
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(
    directory.reduce((sum, central) => sum + central.length, 0),
    12,
  );
  end.writeUInt32LE(offset, 16);
  end.writeUInt16LE(archive.comment.length, 20);
  return Buffer.concat([...entries.map((entry) => entry.local), ...directory, end, archive.comment]);
}

/** Readers look in a Zip64 field only for values that are maxed out, so a stale offset there is never read. */
function moveEntry(central: Buffer, offset: number): void {
  central.writeUInt32LE(offset, 42);
}

function newEntry(name: string, content: Buffer, deflate: Deflate, old?: Entry): Entry {
  const method = old?.method === STORED ? STORED : DEFLATED;
  const data = method === STORED ? content : deflate(content);
  const rawName = Buffer.from(name);
  const flags = rawName.length === name.length ? (old?.flags ?? 0) & (UTF8_NAME | 0x6) : UTF8_NAME;
  const crc = crc32(content);

  // The stretch from "version needed" to "extra field length" is the same in both headers.
  const common = Buffer.alloc(26);
  common.writeUInt16LE(20, 0);
  common.writeUInt16LE(flags, 2);
  common.writeUInt16LE(method, 4);
  common.writeUInt32LE(old?.central.readUInt32LE(12) ?? DOS_EPOCH, 6);
  common.writeUInt32LE(crc, 10);
  common.writeUInt32LE(data.length, 14);
  common.writeUInt32LE(content.length, 18);
  common.writeUInt16LE(rawName.length, 22);

  const local = Buffer.concat([Buffer.alloc(4), common, rawName, data]);
  local.writeUInt32LE(SIGNATURES.local, 0);
  const central = Buffer.concat([Buffer.alloc(6), common, Buffer.alloc(14), rawName]);
  central.writeUInt32LE(SIGNATURES.central, 0);
  central.writeUInt16LE(old?.central.readUInt16LE(4) ?? 20, 4);
  central.writeUInt32LE(old?.central.readUInt32LE(38) ?? 0, 38);
  return { name, method, flags, crc, size: content.length, data, local, central };
}
