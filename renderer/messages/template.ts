/**
 * By code: a message as the engine writes it, and its Korean. `{name}` stands for a value, and the name says what kind
 * of value it is: see `READERS`. A digit tells two of a kind apart.
 */
export type Catalogue = Record<string, readonly [english: string, korean: string]>;

export const PLACEHOLDER = /\{([a-z]+\d?)\}/g;

export interface Template {
  code: string;
  /** The text around the values: one piece more than there are names. */
  pieces: string[];
  names: string[];
}

/** Those with the most text of their own come first, so that the most specific one is found. */
export function templatesOf(catalogue: Catalogue): Template[] {
  const templates = Object.entries(catalogue).map(([code, [english]]) => {
    const parts = english.split(PLACEHOLDER);
    return { code, pieces: parts.filter((_, at) => at % 2 === 0), names: parts.filter((_, at) => at % 2 === 1) };
  });
  return templates.sort((a, b) => b.pieces.join('').length - a.pieces.join('').length);
}

/**
 * The ways to cut a text into a template's values. A value may hold the piece beside it, so there are two: with the
 * earliest cuts, and with the latest. Neither backtracks, so both take linear time.
 */
export function cutsOf({ pieces }: Template, text: string): string[][] {
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  if (pieces.length === 1) return text === first ? [[]] : [];
  if (text.length < first.length + last.length || !text.startsWith(first) || !text.endsWith(last)) return [];
  const inner = text.slice(first.length, text.length - last.length);
  const separators = pieces.slice(1, -1);
  const earliest = cutFromStart(inner, separators);
  if (!earliest) return [];
  const latest = cutFromEnd(inner, separators);
  return latest.every((value, at) => value === earliest[at]) ? [earliest] : [earliest, latest];
}

function cutFromStart(text: string, separators: string[]): string[] | undefined {
  const values: string[] = [];
  let rest = text;
  for (const separator of separators) {
    const at = rest.indexOf(separator);
    if (at < 0) return undefined;
    values.push(rest.slice(0, at));
    rest = rest.slice(at + separator.length);
  }
  return [...values, rest];
}

/** For a text that is known to hold the separators in order. */
function cutFromEnd(text: string, separators: string[]): string[] {
  const values: string[] = [];
  let rest = text;
  for (const separator of [...separators].reverse()) {
    const at = rest.lastIndexOf(separator);
    values.unshift(rest.slice(at + separator.length));
    rest = rest.slice(0, at);
  }
  return [rest, ...values];
}
