import { present } from '../../model/refusal';
import { escapePattern } from '../xml/escape';
import type { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';
import { openPackage, type Package } from './package';

const SECTION_COUNT = /(?<=\ssecCnt=")\d+/;
const PART_DESCRIPTIONS = 'META-INF/container.rdf';

type Changes = Map<string, Buffer | null>;

/** The file with just one of its sections, which becomes the first. */
export function withOnlySection(archive: Archive, index: number): Buffer {
  const files = openPackage(archive);
  const [first, ...later] = files.sections;
  const changes = removing(files, later);
  changes.set(present(first, 'section'), archive.bytes(present(files.sections[index], 'section')));
  changes.set(files.header, archive.xml(files.header).encode(archive.text(files.header).replace(SECTION_COUNT, '1')));
  return rewriteArchive(archive, changes);
}

/** The file without the pictures, charts and master pages that nothing in it shows any more. */
export function withoutUnusedParts(archive: Archive): Buffer {
  const files = openPackage(archive);
  const isNamedIn = (texts: readonly string[], name: string): boolean =>
    texts.some((text) => text.includes(`Ref="${name}"`));
  const sections = files.sections.map((part) => archive.text(part));
  const items = [...files.items];
  const pages = items
    .filter(([id, part]) => files.masterPages.includes(part) && !isNamedIn(sections, id))
    .map(([, part]) => part);
  const shown = [files.header, ...files.masterPages.filter((part) => !pages.includes(part))];
  const texts = [...sections, ...shown.map((part) => archive.text(part))];
  const binaries = items
    .filter(([id, part]) => part.startsWith('BinData/') && !isNamedIn(texts, id))
    .map(([, part]) => part);
  const charts = archive.names().filter((part) => part.startsWith('Chart/') && !isNamedIn(texts, part));
  return rewriteArchive(archive, removing(files, [...pages, ...binaries, ...charts]));
}

/** The parts go, and so do their lines in the lists of parts. */
function removing({ archive, lists, items }: Package, parts: readonly string[]): Changes {
  const changes: Changes = new Map(parts.map((part) => [part, null]));
  if (parts.length === 0) return changes;
  const ids = [...items].flatMap(([id, part]) => (parts.includes(part) ? [escapePattern(id)] : [])).join('|');
  const item = new RegExp(`<(?:\\w+:)?item(?:ref)?\\s(?:[^<>]*\\s)?id(?:ref)?="(?:${ids})"[^<>]*/>`, 'g');
  const describesPart = (description: string): boolean => parts.some((part) => description.includes(`"${part}"`));
  for (const name of [...lists, PART_DESCRIPTIONS].filter((each) => archive.has(each))) {
    const text = archive
      .text(name)
      .replace(item, '')
      .replace(/<rdf:Description\b[^]*?<\/rdf:Description>/g, (description) =>
        describesPart(description) ? '' : description,
      );
    changes.set(name, archive.xml(name).encode(text));
  }
  return changes;
}
