import type { Extracted } from './extract';
import type { PageLine, Stack } from './layout';

const LONGEST = 150;
const DEEPEST = 6;

/** From the bookmarks where one names the text, else from type that is larger than the body's or set apart from it. */
export function headingLevels(stacks: readonly Stack[], bookmarks: Extracted['bookmarks']): Map<Stack, number> {
  const lines = stacks.flat();
  const bodySize = commonest(lines, ({ size }) => Math.round(size)) ?? 0;
  const bodyFont = commonest(lines, ({ font }) => font);
  const sizes = new Set(lines.map(({ size }) => Math.round(size)));
  const larger = [...sizes].filter((size) => size >= bodySize * 1.15).sort((a, b) => b - a);
  const marked = new Map(bookmarks.map(({ title, level }) => [keyOf(title), level]));

  const levelOf = (stack: Stack, next: Stack | undefined): number | undefined => {
    const text = stack.map((line) => line.text).join(' ');
    const { size, font } = stack[0];
    if (text.length > LONGEST || !/\p{L}/u.test(text) || size < bodySize - 0.5) return undefined;
    const bySize = larger.indexOf(Math.round(size)) + 1;
    const leadsProse = next !== undefined && next.length > 1 && next.some((line) => line.font === bodyFont);
    const isSetApart = stack.length === 1 && font !== undefined && font !== bodyFont && !/\t|[.:;,]$/.test(text);
    const byFont = isSetApart && leadsProse && marked.size === 0 ? larger.length + 1 : undefined;
    return marked.get(keyOf(text)) ?? (bySize || byFont);
  };
  const levels = new Map<Stack, number>();
  stacks.forEach((stack, index) => {
    const level = levelOf(stack, stacks[index + 1]);
    if (level) levels.set(stack, Math.min(level, DEEPEST));
  });
  return levels;
}

/** The value that most of the text has. */
function commonest<T>(lines: readonly PageLine[], valueOf: (line: PageLine) => T | undefined): T | undefined {
  const amounts = new Map<T, number>();
  for (const line of lines) {
    const value = valueOf(line);
    if (value !== undefined) amounts.set(value, (amounts.get(value) ?? 0) + line.text.length);
  }
  return [...amounts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** A bookmark often leaves out its section's number. */
function keyOf(title: string): string {
  return title.toLowerCase().replace(/^[\d.\s]+|\s/g, '');
}
