import { inflateRawSync } from 'node:zlib';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Parts } from '../format';
import { type DecodedXml, decodeXml } from '../xml/encoding';
import { crc32 } from './checksum';
import { DEFLATED, damagedZip, type Entry, readDirectory, STORED } from './directory';

const ENCRYPTED = 0x1;
const XML_PART = /\.(xml|rels|hpf|rdf)$/i;

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 2) === 'PK' && (bytes[2] ?? 0) < 8;
}

/** A zip in memory. Entries inflate when asked for, within the limits, whatever sizes they declare. */
export class Archive implements Parts {
  /** In order, folders included. */
  readonly entries: readonly Entry[];
  readonly comment: Buffer;
  private readonly byName = new Map<string, Entry>();
  private readonly decoded = new Map<string, DecodedXml>();
  private readonly counted = new Set<Entry>();
  private inflatedBytes = 0;

  constructor(bytes: Buffer) {
    ({ entries: this.entries, comment: this.comment } = readDirectory(bytes));
    for (const entry of this.entries) {
      if (entry.name.endsWith('/')) continue;
      if (this.byName.has(entry.name.toLowerCase())) throw damagedZip(`it holds ${entry.name} twice`);
      if (entry.flags & ENCRYPTED) throw new Refusal('protected_document', 'The file is a zip with a password.');
      this.byName.set(entry.name.toLowerCase(), entry);
    }
    const declared = this.entries.reduce((sum, entry) => sum + entry.size, 0);
    if (declared > LIMITS.inflatedBytes) throw tooLarge('The file', LIMITS.inflatedBytes);
  }

  names(): string[] {
    return [...this.byName.values()].map((entry) => entry.name);
  }

  /** The entry's own spelling of a name. Part names ignore case. */
  find(name: string): string | undefined {
    return this.byName.get(name.toLowerCase())?.name;
  }

  has(name: string): boolean {
    return this.byName.has(name.toLowerCase());
  }

  stored(name: string): Buffer {
    return this.entry(name).data;
  }

  bytes(name: string, isXml = XML_PART.test(name)): Buffer {
    const entry = this.entry(name);
    const limit = isXml ? LIMITS.xmlPartBytes : LIMITS.fileBytes;
    if (entry.size > limit) throw tooLarge(name, limit);
    const content = inflate(entry, limit);
    if (!this.counted.has(entry)) this.inflatedBytes += content.length;
    this.counted.add(entry);
    if (this.inflatedBytes > LIMITS.inflatedBytes) throw tooLarge('The file', LIMITS.inflatedBytes);
    if (content.length !== entry.size || crc32(content) !== entry.crc) throw damagedZip(`${name} fails its checksum`);
    return content;
  }

  /** An XML part, decoded once and kept. */
  xml(name: string): DecodedXml {
    let decoded = this.decoded.get(name);
    if (!decoded) {
      decoded = decodeXml(this.bytes(name, true), name);
      this.decoded.set(name, decoded);
    }
    return decoded;
  }

  text(name: string): string {
    return this.xml(name).text;
  }

  private entry(name: string): Entry {
    const entry = this.byName.get(name.toLowerCase());
    if (!entry) throw damagedZip(`the part ${name} is missing`);
    return entry;
  }
}

function inflate(entry: Entry, limit: number): Buffer {
  if (entry.method === STORED) return entry.data;
  if (entry.method !== DEFLATED) throw damagedZip(`${entry.name} uses compression method ${entry.method}`);
  try {
    // One chunk of the declared size spares an honest entry any copying.
    return inflateRawSync(entry.data, { maxOutputLength: limit, chunkSize: Math.max(entry.size + 1, 16_384) });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(entry.name, limit);
    throw damagedZip(`${entry.name} does not inflate`);
  }
}

function tooLarge(what: string, limit: number): Refusal {
  return new Refusal('limit_exceeded', `${what} inflates to more than ${limit / 1024 / 1024} MB.`);
}
