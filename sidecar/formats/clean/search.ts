import { decodeReferences } from '../xml/escape';
import { Archive, isZip } from '../zip/archive';

const XML_PART = /\.(xml|rels|hpf|rdf|vml|hml)$/i;
/** Shorter words turn up by chance, and more so among the bytes of a picture. */
const SHORTEST_IN_TEXT = 4;
const SHORTEST_IN_BYTES = 8;
const TAG = /<[^!][^>]*>/g;
/** Many a file has its program's maker for its author or its company. */
const PROGRAM_NAME = /<(\w+:)?Application>[^<]*/;
const VALUE = /\s([\w.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
/** One plain word may well be the name of a style or a font. In these attributes it is somebody's own. */
const SPOKEN_ATTRIBUTE = /^(\w+:)?(author|initials|userId|ed|descr|title|tooltip)$/;
const PLAIN_WORD = /^\p{L}{1,15}$/u;

export interface Occurrence {
  words: string;
  part: string;
}

/** Which of the words are still somewhere in a package: in any part, in any encoding, split into runs or not. */
export function searchPackage(archive: Archive, wanted: readonly string[]): Occurrence[] {
  const phrases = [...new Set(wanted.map((words) => words.trim()))].filter(isTelling);
  if (phrases.length === 0) return [];
  const places = archive.names().map((part) => ({ part, holds: searcherOf(archive, part) }));
  places.push({ part: 'the zip directory', holds: byteSearcher(directoryOf(archive)) });
  return phrases.flatMap((words) => {
    const place = places.find(({ holds }) => holds(words));
    return place ? [{ words, part: place.part }] : [];
  });
}

function isTelling(words: string): boolean {
  return /\p{L}|\d[,.]\d{3}/u.test(words) && Buffer.byteLength(words) >= SHORTEST_IN_TEXT;
}

function directoryOf({ entries, comment }: Archive): Buffer {
  const beyondName = entries.map(({ central, name }) => central.subarray(46 + Buffer.byteLength(name)));
  return Buffer.concat([...beyondName, comment]);
}

type Searcher = (words: string) => boolean;

/** An embedded package is searched too, but not what that embeds. */
function searcherOf(archive: Archive, part: string, isEmbedded = false): Searcher {
  const bytes = archive.bytes(part);
  try {
    if (XML_PART.test(part)) return xmlSearcher(archive.text(part));
    if (isEmbedded || !isZip(bytes)) return byteSearcher(bytes);
    const inner = new Archive(bytes);
    const searchers = inner.names().map((name) => searcherOf(inner, name, true));
    return (words) => searchers.some((holds) => holds(words));
  } catch {
    // What cannot be decoded or unpacked is searched as it is.
    return byteSearcher(bytes);
  }
}

function xmlSearcher(xml: string): Searcher {
  const spoken = new Set([decodeReferences(xml.replace(PROGRAM_NAME, '').replace(TAG, ''))]);
  const others = new Set<string>();
  for (const [, name = '', double, single = ''] of xml.matchAll(VALUE))
    (SPOKEN_ATTRIBUTE.test(name) ? spoken : others).add(decodeReferences(double ?? single));
  const [text, values] = [[...spoken].join('\n'), [...others].join('\n')];
  return (words) => text.includes(words) || (!PLAIN_WORD.test(words) && values.includes(words));
}

/** Given an encoding, `includes` looks only at even offsets, and may never return from bytes of odd length. */
function byteSearcher(bytes: Buffer): Searcher {
  return (words) =>
    bytes.includes(Buffer.from(words, 'utf16le')) ||
    (Buffer.byteLength(words) >= SHORTEST_IN_BYTES && bytes.includes(words));
}
