/** Small enough that no copy of a stretch asks the system for memory, and that most of them escape a save's edits. */
const STRETCH_LENGTH = 4 * 1024;
/** How far from its expected place a stretch of an earlier version is looked for. */
const MOST_SHIFT = 16 * 1024;

export interface Stretch<Made> {
  start: number;
  end: number;
  made: Made;
}

/** A long part, with what was made of each stretch of it. */
export interface Divided<Made> {
  text: string;
  stretches: Stretch<Made>[];
}

/** Divides a long part, each time before a `boundary`. */
export function* stretchesOf(content: string | Buffer, boundary: string): Generator<[start: number, end: number]> {
  for (let start = 0; start < content.length; ) {
    const next = content.indexOf(boundary, start + STRETCH_LENGTH);
    const end = next < 0 ? content.length : next;
    yield [start, end];
    start = end;
  }
}

/** Divides XML before tags, and calls `make` for each stretch that an earlier version does not have letter for letter. */
export function divide<Made>(text: string, make: (markup: string) => Made, earlier?: Divided<Made>): Divided<Made> {
  const stretches: Stretch<Made>[] = [];
  const makeUpTo = (limit: number): void => {
    const from = stretches.at(-1)?.end ?? 0;
    const markup = text.slice(from, limit);
    for (const [start, end] of stretchesOf(markup, '<'))
      stretches.push({ start: from + start, end: from + end, made: make(markup.slice(start, end)) });
  };

  let shift = 0;
  for (const old of earlier?.stretches ?? []) {
    const markup = earlier?.text.slice(old.start, old.end) ?? '';
    const start = findNear(text, markup, old.start + shift, stretches.at(-1)?.end ?? 0);
    const end = start + markup.length;
    if (start < 0 || !isBoundary(text, start) || !isBoundary(text, end)) continue;
    makeUpTo(start);
    stretches.push({ start, end, made: old.made });
    shift = start - old.start;
  }
  makeUpTo(text.length);
  return { text, stretches };
}

function findNear(text: string, markup: string, expected: number, earliest: number): number {
  if (expected >= earliest && text.slice(expected, expected + markup.length) === markup) return expected;
  const from = Math.max(earliest, expected - MOST_SHIFT);
  const found = text.slice(from, Math.max(0, expected + markup.length + MOST_SHIFT)).indexOf(markup);
  return found < 0 ? -1 : from + found;
}

function isBoundary(text: string, at: number): boolean {
  return at === 0 || at === text.length || text[at] === '<';
}
