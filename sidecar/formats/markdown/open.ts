import { placesOf } from '../../model/document/places';
import { combined } from '../../model/operations/together';
import { Refusal } from '../../model/refusal';
import type { Format, OpenedFile, RawFile } from '../format';
import { builtScript, runThread } from '../thread';
import { tryOut } from './assess';
import type { Manuscript } from './compose';
import { decodeText } from './encoding';
import { type MarkdownFile, operations } from './operations';
import { parse, parseTree, type Tree } from './parse';
import { PART, read } from './read';
import { MarkdownDraft } from './write';
import { DIVIDER } from './assemble';

/** The parser needs some hundred times a text's size in memory. */
const LARGEST_MB = 2;
/** A shorter text is parsed before a thread would have started. */
const LONG_TEXT = 30_000;

/** Blank lines, the markers and numbers that begin a line, and what stands between a table's cells. */
const SCAFFOLDING = new RegExp(String.raw`^(?:[ \t>]|[-+*](?=\s)|\d+[.)](?=\s))+|${DIVIDER}|<br\s*/?>|[\s|]`, 'gim');

export async function openMarkdown(format: Format, raw: RawFile, signal?: AbortSignal): Promise<OpenedFile> {
  if (raw.bytes.length > LARGEST_MB * 1024 * 1024) {
    throw new Refusal('limit_exceeded', `The Markdown file is larger than ${LARGEST_MB} MB.`, { hint: 'Split it.' });
  }
  const decoded = decodeText(raw.bytes);
  const { text } = decoded;
  const manuscript: Manuscript = {
    ...read(parse(text, await treeOf(text, signal))),
    decoded,
    eol: usualLineEnding(text),
  };
  if (decoded.guessed) manuscript.document.unmodeled[`encoding taken to be ${decoded.guessed}`] = 1;
  const file: MarkdownFile = {
    tryOut: (operation) => tryOut(manuscript, operation),
    scaffolding({ block }, staysInItsLines) {
      const isInCell = placesOf(manuscript.document).get(block)?.cell !== undefined;
      return staysInItsLines && !isInCell ? [] : [{ part: PART, change: 'same', ignoring: SCAFFOLDING }];
    },
  };
  return {
    format,
    raw,
    document: manuscript.document,
    parts: { names: () => [PART], text: () => text, stored: () => raw.bytes },
    assess: (operation) => operations.assess(file, operation),
    async write(given) {
      const draft = new MarkdownDraft(manuscript);
      operations.write(draft, combined(manuscript.document, given));
      return decoded.encode(draft.toString());
    },
    bookkeeping: (given, mode) => operations.allowances(file, given, mode),
    faults: () => [],
    media: () => undefined,
  };
}

async function treeOf(text: string, signal?: AbortSignal): Promise<Tree> {
  const script = text.length > LONG_TEXT && builtScript('markdown-thread.cjs');
  return script
    ? runThread(script, text, { name: 'Parsing the Markdown', hint: 'Split it.', signal })
    : parseTree(text);
}

function usualLineEnding(text: string): string {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (!text.includes('\n')) return text.includes('\r') ? '\r' : '\n';
  return count(/\r\n/g) * 2 > count(/\n/g) ? '\r\n' : '\n';
}
