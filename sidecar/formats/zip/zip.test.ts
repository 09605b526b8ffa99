import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../model/refusal';
import { FUZZ_FACTOR, mutateBytes } from '../testing/mutate';
import { pick, seeded } from '../testing/random-edits';
import { Archive } from './archive';
import { rewriteArchive } from './rewrite';

const PARTS = { mimetype: 'a/b', 'a.xml': `<a>${'text '.repeat(50)}</a>`, 'b/한.bin': '\0\x01', 'c.xml': '' };

function zipOf(parts, streamFiles = false) {
  const zip = new JSZip();
  for (const [name, content] of Object.entries(parts)) {
    zip.file(name, content, { compression: name === 'mimetype' ? 'STORE' : 'DEFLATE', date: new Date(1e12) });
  }
  return zip.generateAsync({ type: 'nodebuffer', streamFiles, comment: 'note', compressionOptions: { level: 1 } });
}

const contentsOf = (archive) =>
  Object.fromEntries(archive.names().map((name) => [name, archive.bytes(name).toString()]));
const endOf = (bytes) => bytes.lastIndexOf('PK\x05\x06', -1, 'latin1');
const centralOf = (bytes) => bytes.indexOf('PK\x01\x02', 0, 'latin1');

describe('a zip', () => {
  it.each([false, true])('is rewritten byte for byte, with descriptors: %s', async (streamFiles) => {
    const bytes = await zipOf(PARTS, streamFiles);
    expect(rewriteArchive(new Archive(bytes), new Map())).toEqual(bytes);
  });

  it('takes changed, new and removed parts, as another reader sees it', async () => {
    const changes = new Map([
      ['a.xml', Buffer.from('<b/>')],
      ['c.xml', null],
      ['d.xml', Buffer.from('<d/>')],
    ]);
    const zip = await JSZip.loadAsync(rewriteArchive(new Archive(await zipOf(PARTS, true)), changes), {
      checkCRC32: true,
    });
    expect(Object.keys(zip.files)).toEqual(['mimetype', 'a.xml', 'b/', 'b/한.bin', 'd.xml']);
    expect(await zip.file('a.xml').async('string')).toBe('<b/>');
  });

  it('is refused if its count hides an entry', async () => {
    const bytes = await zipOf(PARTS);
    bytes.writeUInt16LE(2, endOf(bytes) + 10);
    expect(() => new Archive(bytes)).toThrow(/miscounts/);
  });

  it('is refused if an entry reaches over the others', async () => {
    const bytes = await zipOf(PARTS);
    bytes.writeUInt32LE(200, centralOf(bytes) + 20);
    expect(() => new Archive(bytes)).toThrow(/overlap/);
  });

  it('holds any part that is read as XML to the limit for XML', async () => {
    const bytes = await zipOf({ 'main.bin': '<a/>' });
    bytes.writeUInt32LE(300 * 1024 * 1024, centralOf(bytes) + 24);
    expect(() => new Archive(bytes).text('main.bin')).toThrow(/more than 256 MB/);
  });

  it('gives its own content or a refusal, whatever bytes are changed', async () => {
    const samples = [await zipOf(PARTS), await zipOf(PARTS, true)];
    const draw = seeded(8);
    let opened = 0;
    for (let round = 0; round < 4000 * FUZZ_FACTOR; round++) {
      let archive;
      let contents;
      try {
        archive = new Archive(mutateBytes(pick(draw, samples), draw));
        contents = contentsOf(archive);
      } catch (error) {
        if (error instanceof Refusal) continue;
        throw error;
      }
      opened++;
      expect(Object.values(contents)).toEqual(Object.values(PARTS));
      expect(contentsOf(new Archive(rewriteArchive(archive, new Map())))).toEqual(contents);
    }
    expect(opened).toBeGreaterThan(200);
  }, 600_000);
});
