// The package's main file hides its imports from a bundler.
import { applyEdits, modify } from 'jsonc-parser/lib/esm/main.js';
import * as toml from 'smol-toml';

export const SERVER_NAME = 'countersign';

export type Table = Record<string, unknown>;

/** A kind of configuration file. */
export interface Syntax {
  /** The key of the table of servers. */
  servers: string;
  /** Throws for text that does not parse. */
  parse(text: string): unknown;
  /** Sets our entry, or removes it, and keeps the rest of the text. The caller checks the outcome. */
  edit(text: string, entry: Table | undefined): string;
}

const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

export const JSON_SYNTAX: Syntax = {
  servers: 'mcpServers',
  parse: (text) => (text.trim() === '' ? {} : JSON.parse(text)),
  edit(text, entry) {
    const source = text.trim() === '' ? '{}\n' : text;
    const indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: lineEndOf(source) };
    return applyEdits(source, modify(source, [this.servers, SERVER_NAME], entry, { formattingOptions }));
  },
};

export const TOML_SYNTAX: Syntax = {
  servers: 'mcp_servers',
  parse: (text) => toml.parse(text, { integersAsBigInt: 'asNeeded' }),
  edit(text, entry) {
    const rest = withoutOurTables(text);
    if (!entry) return rest;
    const tables = `${toml.stringify({ [this.servers]: { [SERVER_NAME]: entry } }).trim()}\n`;
    const gap = rest.trim() === '' || /\n\r?\n$/.test(rest) ? '' : rest.endsWith('\n') ? '\n' : '\n\n';
    return rest + (gap + tables).replaceAll('\n', lineEndOf(text));
  },
};

const TABLE_HEADER = /^\s*\[.*\]\s*(#.*)?\s*$/;
const OUR_HEADER = new RegExp(`^\\s*\\[\\s*["']?mcp_servers["']?\\s*\\.\\s*["']?${SERVER_NAME}["']?\\s*[.\\]]`);

/** A TOML library would drop the user's comments. Those within our tables stay too: they may be about the next one. */
function withoutOurTables(text: string): string {
  let isOurs = false;
  const kept = text.split(/(?<=\n)/).filter((line) => {
    if (TABLE_HEADER.test(line)) isOurs = OUR_HEADER.test(line);
    return !isOurs || line.trimStart().startsWith('#');
  });
  return kept.join('');
}
