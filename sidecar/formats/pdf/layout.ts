import type { Fragment } from './extract';

export interface PageLine {
  /** Wide gaps, as between a table's cells, are tabs. */
  text: string;
  left: number;
  right: number;
  y: number;
  /** That of most of its text. */
  size: number;
  /** Set if all its text is in one font. */
  font?: string;
  angle: number;
  isRightToLeft: boolean;
}

/** The lines of one paragraph. */
export type Stack = [PageLine, ...PageLine[]];

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/gu;
const LIST_MARKER = /^(?:[•◦▪■□●○※‣\ue000-\uf8ff①-⑳]|(?:[-–*]|\(?(?:\d{1,2}|[a-z가-하])[.)]|\d+(?:\.\d+)+\.?)\s)/;
const MOST_SORTED = 1000;

/** A page's paragraphs, in reading order. */
export function stacksOf(fragments: readonly Fragment[]): Stack[] {
  const lines = groupByBaseline(fragments).map(lineOf);
  const leading = usualLeading(lines);
  const stacks: Stack[] = [];
  lines.forEach((line, index) => {
    const stack = stacks.at(-1);
    if (stack && continues(stack, line, lines[index + 1], leading)) stack.push(line);
    else stacks.push([line]);
  });
  return stacks.length > MOST_SORTED ? stacks : inReadingOrder(stacks);
}

/** Only fragments drawn one after another join, which keeps columns apart. */
function groupByBaseline(fragments: readonly Fragment[]): Fragment[][] {
  const groups: Fragment[][] = [];
  let largest: Fragment | undefined;
  for (const fragment of fragments) {
    const isBlank = fragment.text.trim() === '';
    const reach = Math.max(fragment.size, largest?.size ?? 0) * 0.55;
    if (largest?.angle === fragment.angle && Math.abs(largest.y - fragment.y) < reach) {
      groups.at(-1)?.push(fragment);
      if (!isBlank && fragment.size > largest.size) largest = fragment;
    } else if (!isBlank) {
      groups.push([fragment]);
      largest = fragment;
    }
  }
  return groups;
}

function lineOf(group: readonly Fragment[]): PageLine {
  const all = group.map(({ text }) => text).join('');
  const isRightToLeft = (all.match(RIGHT_TO_LEFT)?.length ?? 0) * 2 > (all.match(/\p{L}/gu)?.length ?? 0);
  const sorted = isRightToLeft ? [...group].sort((a, b) => b.x - a.x) : group;
  let text = '';
  let previous: Fragment | undefined;
  let hasSpace = false;
  for (const fragment of sorted) {
    if (fragment.text.trim() === '') {
      hasSpace = true;
      continue;
    }
    if (previous) {
      const gap = Math.max(fragment.x - previous.x - previous.width, previous.x - fragment.x - fragment.width);
      const size = Math.max(previous.size, fragment.size);
      // The space between two directions of writing is drawn inside a fragment's box, and then lost.
      hasSpace ||= isRightToLeft && /[a-z]$/i.test(text) && fragment.text.search(RIGHT_TO_LEFT) === 0;
      if (gap > size * 1.5) text = `${text.trimEnd()}\t`;
      else if ((hasSpace || gap > size * 0.15) && !text.endsWith(' ') && !fragment.text.startsWith(' ')) text += ' ';
    }
    text += fragment.text;
    previous = fragment;
    hasSpace = false;
  }
  const shown = group.filter((fragment) => fragment.text.trim() !== '');
  const { y, size, angle } = shown.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const left = shown.reduce((least, { x }) => Math.min(least, x), Number.POSITIVE_INFINITY);
  const right = shown.reduce((most, { x, width }) => Math.max(most, x + width), left);
  const font = shown.every((fragment) => fragment.font === shown[0]?.font) ? shown[0]?.font : undefined;
  return { text: text.trim(), left, right, y, size, font, angle, isRightToLeft };
}

/** The distance between a paragraph's lines, in font sizes: documents range from tight to double spacing. */
function usualLeading(lines: readonly PageLine[]): number {
  const steps = lines
    .slice(1)
    .flatMap((line, index) => {
      const above = lines[index] as PageLine;
      return above.text.length > 30 ? [(above.y - line.y) / line.size] : [];
    })
    .filter((step) => step > 0.8 && step < 2.6)
    .sort((a, b) => a - b);
  return steps.length < 3 ? 1.25 : (steps[Math.floor(steps.length / 3)] ?? 1.25);
}

function continues(stack: Stack, line: PageLine, next: PageLine | undefined, leading: number): boolean {
  const last = stack.at(-1) as PageLine;
  const { size } = line;
  const step = (last.y - line.y) / size;
  if (last.angle !== line.angle || Math.abs(last.size - size) > size * 0.08) return false;
  if (step < 0.5 || step > leading * 1.2 || line.left > last.right || line.right < last.left) return false;
  if (line.text.includes('\t') || last.text.replace(/^\S{1,8}\t/, '').includes('\t')) return false;
  if (LIST_MARKER.test(line.text) && (LIST_MARKER.test(stack[0].text) || !/[\p{Ll},]$/u.test(last.text))) return false;

  const [start, end] = line.isRightToLeft
    ? [(of: PageLine): number => -of.right, (of: PageLine): number => -of.left]
    : [(of: PageLine): number => of.left, (of: PageLine): number => of.right];
  const isCentered =
    Math.abs(last.left + last.right - line.left - line.right) < size && Math.abs(last.left - line.left) > 1;
  const isIndented = stack.length > 1 && start(line) - start(last) > size * 0.7 && !isCentered;
  if (isIndented) return false;

  // A line that left room for the next word was ended on purpose.
  const isBelow = next && Math.abs(next.left - line.left) < size * 3 && next.y < line.y && !next.text.includes('\t');
  const margin = Math.max(end(stack[0]), end(stack.at(-2) ?? last), end(line), isBelow ? end(next) : end(line));
  const firstWord = /^(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\S+)/u.exec(line.text)?.[0] ?? '';
  const needed = ((line.right - line.left) * firstWord.length) / line.text.length + size * 1.5;
  const isNarrow = margin - start(last) < size * 8;
  return !isNarrow && (margin - end(last) < needed || (/^\p{Ll}/u.test(line.text) && last.text.length > 30));
}

/** The order of drawing, which follows columns, but nothing comes before what stands above it. */
function inReadingOrder(stacks: readonly Stack[]): Stack[] {
  const boxes = stacks.map((stack) => ({
    stack,
    left: Math.min(...stack.map(({ left }) => left)),
    right: Math.max(...stack.map(({ right }) => right)),
    top: stack[0].y,
    bottom: (stack.at(-1) as PageLine).y,
  }));
  const ordered: Stack[] = [];
  const seen = new Set<Stack>();
  const visit = (box: (typeof boxes)[number]): void => {
    if (seen.has(box.stack)) return;
    seen.add(box.stack);
    for (const other of boxes) {
      const overlaps = other.left < box.right && box.left < other.right;
      if (overlaps && other.bottom > box.top && other.stack[0].angle === box.stack[0].angle) visit(other);
    }
    ordered.push(box.stack);
  };
  boxes.forEach(visit);
  return ordered;
}
