import mammoth from 'mammoth';
import { present } from '../../model/refusal';
import { readWordFile } from '../docx/read';
import { Package } from '../opc/package';
import { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';

// mammoth holds some seventy times a part's size while it reads it, and little once it has. So it reads a long body in
// sections, and writes what it made of them all at once, which keeps lists whole and notes in order.

type Options = Parameters<typeof mammoth.convertToHtml>[1];

/** What mammoth hands to `transformDocument`, as far as it matters here. */
interface ReadDocument {
  children: unknown[];
}

const SECTION_LENGTH = 500_000;

export async function htmlOf(bytes: Buffer, options: Options, sectionLength = SECTION_LENGTH): Promise<string> {
  const sections: unknown[][] = [];
  let html = '';
  for await (const { buffer, isLast } of sectionsOf(bytes, sectionLength)) {
    const transformDocument = (document: ReadDocument): ReadDocument => {
      sections.push(document.children);
      return { ...document, children: isLast ? sections.flat() : [] };
    };
    html = (await mammoth.convertToHtml({ buffer }, { ...options, transformDocument })).value;
  }
  return html;
}

/** Each is the whole package with a stretch of the body. One ends at a self-contained block, which leaves nothing open. */
async function* sectionsOf(bytes: Buffer, sectionLength: number): AsyncGenerator<{ buffer: Buffer; isLast: boolean }> {
  const archive = new Archive(bytes);
  const source = new Package(archive);
  const main = present(source.mainPart(), 'main part');
  const { regions } = present((await readWordFile(source, main)).parts.get(main), main);
  const xml = archive.xml(main);
  const [bodyStart, bodyEnd] = [regions[0]?.start ?? 0, regions.at(-1)?.end ?? 0];
  const withBody = (start: number, end: number): Buffer => {
    const pieces = [xml.text.slice(0, bodyStart), xml.text.slice(start, end), xml.text.slice(bodyEnd)];
    return rewriteArchive(archive, new Map([[main, xml.encode(pieces)]]));
  };
  // Every section brings the other parts along, so it is no shorter than they are.
  const others = archive.entries.reduce((sum, { name, size }) => sum + (name === main ? 0 : size), 0);
  let start = bodyStart;
  for (const { end, selfContained } of regions) {
    if (!selfContained || end - start < Math.max(sectionLength, others)) continue;
    yield { buffer: withBody(start, end), isLast: false };
    start = end;
  }
  yield { buffer: start === bodyStart ? bytes : withBody(start, bodyEnd), isLast: true };
}
