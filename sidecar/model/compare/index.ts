import { cached } from '../cached';
import type { Document, Inline, Paragraph, TextLook } from '../document';
import { listRevisions, type Revision } from '../revisions/list';
import { resolveRevisions, viewOf } from '../revisions/resolve';
import { atOnce, type Stepwise } from '../stepwise';
import { textOf } from '../document/text';
import { alignDocuments, asParagraph } from './align';

export interface Difference {
  /** `formatted` has the same text, but other looks, link targets or objects. */
  kind: 'changed' | 'inserted' | 'deleted' | 'formatted';
  /** The paragraph in the newer version. For a deleted one, that which it followed; absent at the very start. */
  block?: string;
  /** The paragraph in the older version, unless it was inserted. */
  oldBlock?: string;
  /** Whole texts, in the final view. */
  before: string;
  after: string;
  /** No tracked change in the newer version accounts for all of it. */
  untracked: boolean;
}

export interface Comparison {
  /** In reading order. */
  differences: Difference[];
  /** Parts that changed with no visible text to show for it. Only those who have the files can tell. */
  parts: string[];
}

/** Both have their ids, which need not be related. Between formats, compare no `looks`: they always differ. */
export function compareDocuments(before: Document, after: Document, options?: { looks: boolean }): Comparison {
  return atOnce(comparing(before, after, options));
}

export function* comparing(before: Document, after: Document, { looks = true } = {}): Stepwise<Comparison> {
  const baseline = viewOf(before, 'final');
  const differences = yield* redline(baseline, viewOf(after, 'final'), looks);
  const theirs = newMarks(before, after);
  if (theirs.size === 0) return { differences, parts: [] };

  // Whatever still differs once their revisions are rejected was changed without tracking.
  const rejected = resolveRevisions(after, (mark) => (theirs.has(mark.id) ? 'reject' : undefined));
  const silent = yield* redline(baseline, viewOf(rejected, 'final'), looks);
  const byOldBlock = new Map(silent.map((one) => [one.oldBlock, one]));
  const byBlock = new Map(silent.filter(({ kind }) => kind !== 'deleted').map((one) => [one.block, one]));
  const isUntracked = (difference: Difference): boolean => {
    const { kind, block, oldBlock } = difference;
    const found = [oldBlock && byOldBlock.get(oldBlock), kind !== 'deleted' && byBlock.get(block)];
    // Rejecting can leave an empty paragraph more or less, which is no reason to distrust tracked words.
    return found.some((one) => one && (hasText(one) || !hasText(difference)));
  };
  return { differences: differences.map((one) => ({ ...one, untracked: isUntracked(one) })), parts: [] };
}

function hasText({ before, after }: Difference): boolean {
  return before !== '' || after !== '';
}

function* redline(before: Document, after: Document, looks: boolean): Stepwise<Difference[]> {
  const differences: Difference[] = [];
  let block: string | undefined;
  for (const match of alignDocuments(before, after)) {
    yield;
    const [old, fresh] = [asParagraph(match.before), asParagraph(match.after)];
    block = fresh?.id ?? block;
    const kind = kindOf(old, fresh, looks);
    if (!kind) continue;
    const texts = { before: old ? textOf(old) : '', after: fresh ? textOf(fresh) : '' };
    differences.push({ kind, block, oldBlock: old?.id, ...texts, untracked: true });
  }
  return differences;
}

function kindOf(
  old: Paragraph | undefined,
  fresh: Paragraph | undefined,
  looks: boolean,
): Difference['kind'] | undefined {
  if (!old) return fresh && 'inserted';
  if (!fresh) return 'deleted';
  if (textOf(old) !== textOf(fresh)) return 'changed';
  return looks && looksOf(old) !== looksOf(fresh) ? 'formatted' : undefined;
}

/** The marks of the revisions that the newer version brings. Word numbers marks afresh at every save. */
function newMarks(before: Document, after: Document): Set<string> {
  const keyOf = ({ author, date, kind, oldText, newText }: Revision): string =>
    JSON.stringify(date ? [author, date] : [author, kind, oldText, newText]);
  const known = new Set(listRevisions(before).map(keyOf));
  return new Set(listRevisions(after).flatMap((revision) => (known.has(keyOf(revision)) ? [] : revision.marks)));
}

/** What a reader could tell apart, however the text is cut into runs. */
function looksOf({ style, inlines }: Paragraph): string {
  const { alignment, left_indent_pt, right_indent_pt, first_line_indent_pt, headingLevel, numbering } = style.look;
  const look = { alignment, left_indent_pt, right_indent_pt, first_line_indent_pt, headingLevel };
  const runs: { look: string; length: number }[] = [];
  for (const inline of inlines) {
    const own = lookOf(inline);
    if (own === undefined) continue;
    const length = inline.type === 'text' ? inline.text.length : 1;
    const last = runs.at(-1);
    if (last?.look === own) last.length += length;
    else if (length > 0) runs.push({ look: own, length });
  }
  return JSON.stringify([describe(look), numbering?.level, runs]);
}

function lookOf(inline: Inline): string | undefined {
  if (inline.type === 'text') return cached(described, inline.style.look, () => describe(inline.style.look));
  if (inline.type === 'object') return [inline.kind, inline.image && inline.content, inline.field?.checked].join();
  return inline.kind === 'link' && inline.edge === 'start' ? inline.content : inline.field?.link;
}

const described = new WeakMap<TextLook, string>();

/** Some programs spell out what others leave unsaid. */
const DEFAULTS = new Set<unknown>([undefined, false, 0, 'left']);

function describe(values: object): string {
  const set = Object.entries(values).filter(
    ([key, value]) => !DEFAULTS.has(value) && !(key === 'color' && value === '#000000'),
  );
  return JSON.stringify(set.sort(([a], [b]) => (a < b ? -1 : 1)));
}
