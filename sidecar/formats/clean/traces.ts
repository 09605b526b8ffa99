import { clip } from '../../model/reading/excerpt';
import type { Trace } from './types';

// What several formats have in common.

const QUOTE_LENGTH = 80;

/** The start of a path on somebody's computer or network. */
export const LOCAL_PATH = /^(file:|[a-z]:[\\/]|\\\\|\/(Users|home|var)\/|Macintosh HD:)/i;

export function quoted(text: string): string {
  return clip(text.trim().replace(/\s+/g, ' '), QUOTE_LENGTH);
}

export function personTrace(name: string): Trace {
  return { kind: 'metadata', message: `The file's properties name “${quoted(name)}”.`, words: [name] };
}

export function reviewerTrace(name: string, account = ''): Trace {
  return { kind: 'metadata', message: `The file lists “${quoted(name)}” as a reviewer.`, words: [name, account] };
}

export function propertyTrace(name: string, value: string): Trace {
  return { kind: 'metadata', message: `The property “${name}” holds “${quoted(value)}”.`, words: [value] };
}

export function outsideFileTrace(path: string): Trace {
  return { kind: 'metadata', message: `A link gives away the place of a file: “${quoted(path)}”.`, stays: true };
}

export const EDITING_HISTORY: Trace = {
  kind: 'metadata',
  message: 'The file records when, or for how long, it was worked on.',
};

export const THUMBNAIL: Trace = {
  kind: 'metadata',
  message: 'The file holds a picture of its first page, which may show an earlier version.',
};

export const LEFTOVERS: Trace = {
  kind: 'metadata',
  message: 'The file holds pictures, links or other parts that the document no longer uses.',
};

export const SYSTEM_DATA: Trace = {
  kind: 'metadata',
  message: 'The file holds data of a document management system or an add-in.',
};

export const EMBEDDED_FILE: Trace = {
  kind: 'metadata',
  message: 'Another file is embedded, such as the workbook of a chart. The recipient can open all of it.',
  stays: true,
};

export const MACROS: Trace = { kind: 'metadata', message: 'The file holds macros.', stays: true };
