import { escapePattern } from './escape';
import type { XmlName } from './node';

const MOST_SPELLINGS = 4096;
/** Longer tags carry ids or coordinates, and seldom come twice. */
const LONGEST_SPELLING = 64;
const MOST_PATTERNS = 8;
/** How often a shape must come with new values before a pattern for it pays. */
const PATTERN_THRESHOLD = 64;

/** The start tags that were found well-formed in one scope. Documents repeat a few of them endlessly. */
export class KnownTags {
  /** By start tag without its values. */
  readonly byShape = new Map<string, XmlName>();
  /** Tags that declare namespaces, so that each spelling opens one scope however often it comes. */
  readonly declaring = new Map<string, XmlName>();
  private readonly bySpelling = new Map<string, XmlName>();
  private readonly patterns: { pattern: RegExp; name: XmlName }[] = [];
  private readonly misses = new Map<XmlName, number>();

  find(open: string): XmlName | undefined {
    const spelled = open.length <= LONGEST_SPELLING ? this.bySpelling.get(open) : undefined;
    if (spelled) return spelled;
    for (const { pattern, name } of this.patterns) {
      if (pattern.test(open)) return this.rememberSpelling(open, name);
    }
    return undefined;
  }

  /** For a tag that was checked in full, and that declares no namespace. */
  add(open: string, name: XmlName): void {
    this.rememberSpelling(open, name);
    const misses = (this.misses.get(name) ?? 0) + 1;
    this.misses.set(name, misses);
    if (misses !== PATTERN_THRESHOLD || this.patterns.length >= MOST_PATTERNS || open.includes("'")) return;
    const literals = open.split(/"[^"]*"/).map(escapePattern);
    this.patterns.push({ pattern: new RegExp(`^${literals.join('"[^"<&]*"')}$`), name });
  }

  private rememberSpelling(open: string, name: XmlName): XmlName {
    if (open.length <= LONGEST_SPELLING && this.bySpelling.size < MOST_SPELLINGS) this.bySpelling.set(open, name);
    return name;
  }
}

/** The engine's one copy of a string, which compares with a literal at once and holds no document alive. */
export function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}
