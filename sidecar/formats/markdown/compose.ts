import { Refusal } from '../../model/refusal';
import type { DecodedText } from './encoding';
import { gridOf } from './grid';
import { type Container, indentOf, type Leaf, leavesOf, openerOf } from './leaves';
import { parse } from './parse';
import { passageOf } from './passages';
import type { Reading } from './read';
import type { Unit } from './revise';
import { spellings } from './spell';
import type { Passage, Token } from './tokens';

/** The file that is being edited. */
export interface Manuscript extends Reading {
  decoded: DecodedText;
  /** The line ending that new lines get. */
  eol: string;
}

/** The source around a passage, within its leaf. */
export interface Frame {
  kind: Passage['kind'];
  path: readonly Container[];
  before: string;
  after: string;
  /** Set if the passage is in the file, with the prefix that it has there. */
  leaf?: Leaf;
}

export function notEditable(message: string, hint?: string): Refusal {
  return new Refusal('not_editable', message, { hint });
}

/** Source that reads back as the units, when it stands in the frame. Throws a refusal if there is none. */
export function compose(units: readonly Unit[], frame: Frame, manuscript: Manuscript): string {
  const { decoded, eol } = manuscript;
  if (frame.kind === 'cell' && units.some((unit) => unit.kind === 'break' && unit.position === undefined)) {
    throw notEditable('A line break in a Markdown cell starts a new paragraph.', 'Use set_text on the cell.');
  }
  if (units.length === 0 && frame.kind !== 'cell' && frame.kind !== 'atx') {
    throw notEditable('A Markdown paragraph cannot be empty.', 'Use delete_block.');
  }
  const codeIndent = frame.kind === 'code' ? /[ \t>]*$/.exec(frame.before)?.[0] : undefined;
  const isFenced = /[\r\n]/.test(frame.before);
  const newline = eol + (isFenced ? (codeIndent ?? '') : indentOf(frame.path) + (codeIndent ?? ''));
  const wanted = signatureOf(units);
  for (const source of spellings(units, { kind: frame.kind, newline, canHold: (text) => decoded.canHold(text) })) {
    const foreign = decoded.guessed && Array.from(source).find((character) => !decoded.canHold(character));
    if (foreign) {
      const message = `The file's encoding, ${decoded.guessed}, cannot hold "${foreign}" in code.`;
      throw notEditable(message, 'Save the file as UTF-8 first.');
    }
    const tokens = readBack(source, frame, manuscript);
    if (tokens && signatureOf(tokens) === wanted) return source;
  }
  throw notEditable(
    frame.kind === 'code' || frame.kind === 'front'
      ? 'A code block takes no formatting, and no line that would end it or leave it empty.'
      : 'Markdown has no way to write this text here without changing how its neighbours read.',
    'Reword the edit, or replace a longer stretch.',
  );
}

function signatureOf(tokens: readonly Token[]): string {
  let signature = '';
  let current = '';
  for (const { text, marks, inline } of tokens) {
    if (inline) signature += `\0${inline.kind}\0`;
    if (inline?.type === 'marker') continue;
    const names = [...new Set(marks.map(({ name }) => name))].sort().join();
    signature += names === current ? text : `\0${names}\0${text}`;
    current = names;
  }
  return signature;
}

/** Parses the passage alone, in its containers, with the definitions that it could refer to. */
function readBack(source: string, frame: Frame, manuscript: Manuscript): Token[] | undefined {
  const { kind, path, before, after, leaf: saved } = frame;
  const isProse = kind !== 'code' && kind !== 'front' && kind !== 'html';
  const above = (isProse && source.includes('[') ? definitionsFor(source, manuscript) : []).map(
    (line) => `${line}\n\n`,
  );
  const continued = path.slice(0, saved?.continued ?? 0);
  if (continued.length > 0) above.push(`${openerOf(continued)}x\n${indentOf(continued)}\n`);
  const prefix = saved ? manuscript.parsed.text.slice(saved.start, saved.bodyStart) : openerOf(path);
  const block = kind === 'cell' ? `|${before}${source}${after}|\n|-|` : prefix + before + source + after;
  const parsed = parse(above.join('') + block);
  const [leaf, ...others] = leavesOf(parsed).slice(above.length);
  if (!leaf || others.length > 0) return undefined;
  if (kind === 'cell') {
    const passages = leaf.node?.type === 'table' ? gridOf(leaf.node, leaf, parsed).rows[0]?.passages[0] : undefined;
    const expected = [before, after].filter(Boolean).length + 1;
    return passages?.length === expected ? passages[before ? 1 : 0]?.tokens : undefined;
  }
  const passage = passageOf(leaf, parsed);
  return passage?.kind === kind && leaf.path.length === path.length ? passage.tokens : undefined;
}

function definitionsFor(source: string, { parsed }: Manuscript): string[] {
  const folded = source
    .replace(/\s*[\r\n][\s>]*|\s+/g, ' ')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase();
  const labels = [...parsed.definitions.keys(), ...parsed.footnotes];
  return labels.filter((label) => folded.includes(label)).map((label) => `[${label}]: x`);
}
