import { cached } from '../../model/cached';
import { present } from '../../model/refusal';
import type { Manifest, RawFile } from '../format';
import type { Content } from '../hash';
import { type Canon, packageManifest } from '../manifest';
import { divide, type Divided } from '../stretches';
import type { Archive } from '../zip/archive';
import { isEmptyNotes, withoutAbsolutePath, withoutSeparatorIds, withoutSessionList } from './canon-elements';
import { hasUsualBinding, withoutProofingMarks, withoutSessionIds, withoutUsualChurn } from './canon-markup';

// ooxml-canon/1 is the digest of the mcp-ooxml-ledger project. docs/receipts.md states its rules.

const LEFT_OUT = /^(docProps\/(core|app)\.xml$|xl\/calcChain\.xml$|docProps\/thumbnail\.|ppt\/printerSettings\/)/;
const XML_PART = /\.(xml|rels)$/;
const NOTES_PART = /^word\/(foot|end)notes\.xml$/;
const HAS_OWN_RULE = /^(xl\/workbook|word\/(settings|footnotes|endnotes))\.xml$/;
const DECLARATION = /^[\t-\r ]*<\?xml[^>]*\?>(?:\r\n|\n|\r)?/;
const ENCODING = /encoding[\t-\r ]*=[\t-\r ]*["']([^"']+)["']/;

/** By entry name. The next version of a file has most of these stretches again. */
const normalised = new WeakMap<Archive, Map<string, Divided<Buffer | undefined>>>();

export async function ooxmlManifest(file: RawFile, earlier?: RawFile): Promise<Manifest> {
  const canon: Canon = { name: 'ooxml-canon/1', normalise: (...part) => normalise(...part, earlier?.archive) };
  return packageManifest(canon, present(file.archive, 'the archive of an OOXML file'));
}

function normalise(
  name: string,
  archive: Archive,
  entryName: string,
  earlier?: Archive,
): Iterable<Content> | undefined {
  if (LEFT_OUT.test(name)) return undefined;
  if (!XML_PART.test(name)) return [archive.bytes(entryName)];
  const isEditedByRule = name.startsWith('word/') || name === 'xl/workbook.xml';
  const part = isEditedByRule ? readAsText(archive, entryName) : undefined;
  if (!part) return [Buffer.from(withoutDeclaration(archive.bytes(entryName).toString('latin1')), 'latin1')];

  if (!part.hasMark && NOTES_PART.test(name) && isEmptyNotes(part.text)) return undefined;
  const text = part.hasMark ? part.text : withoutDeclaration(part.text);
  if (part.isUtf8 && !HAS_OWN_RULE.test(name) && hasUsualBinding(text)) {
    const divided = divide(text, withoutUsualChurn, earlier && normalised.get(earlier)?.get(entryName));
    cached(normalised, archive, () => new Map()).set(entryName, divided);
    const pieces = divided.stretches.map(({ made }) => made);
    if (pieces.every((piece) => piece !== undefined)) return pieces;
  }
  return [part.encode(withoutChurn(name, text))];
}

function withoutChurn(name: string, original: string): string {
  if (name === 'xl/workbook.xml') return withoutAbsolutePath(original);
  let text = name === 'word/settings.xml' ? withoutSessionList(original) : original;
  text = withoutProofingMarks(withoutSessionIds(text));
  return NOTES_PART.test(name) ? withoutSeparatorIds(text) : text;
}

interface TextPart {
  text: string;
  hasMark: boolean;
  /** And has no mark. */
  isUtf8: boolean;
  encode(text: string): Buffer;
}

/**
 * The text that the archive keeps for the format's reader. Undefined for UTF-16 and for bytes that do not decode,
 * which are hashed whole: the reference cuts UTF-16 at wrong offsets, and can hide a change by it.
 */
function readAsText(archive: Archive, entryName: string): TextPart | undefined {
  try {
    const decoded = archive.xml(entryName);
    const probe = decoded.encode('<');
    if (probe.includes(0)) return undefined;
    return {
      text: decoded.text,
      hasMark: probe.length > 1,
      isUtf8: decoded.encode('é').toString() === 'é',
      encode: (text) => decoded.encode(text),
    };
  } catch {
    return undefined;
  }
}

function withoutDeclaration(text: string): string {
  const declaration = DECLARATION.exec(text)?.[0];
  if (declaration === undefined) return text;
  const encoding = ENCODING.exec(declaration)?.[1]?.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) ?? 'utf-8';
  const trace = encoding === 'utf-8' || encoding === 'utf8' ? '' : `<!--ooxml-canon/1 encoding=${encoding}-->`;
  return trace + text.slice(declaration.length);
}
