import type { Manuscript } from './compose';
import { type Container, indentOf, isIndentedCode, type Leaf, leavesOf, type ListInfo } from './leaves';
import { openerAsFirst } from './nesting';
import { parse } from './parse';

/** A leaf of the result. */
export interface Entry {
  /** The parser's name for it. */
  type: string | undefined;
  path: readonly Container[];
  /** Its source, from after its first line's prefix. */
  body: string;
  /** Absent on a new one. */
  leaf?: Leaf;
}

/** Keeps apart two blocks that would otherwise read as one. */
export const DIVIDER = '<!-- -->';

export interface Assembled {
  source: string;
  /** Whether the source parses into just these entries, each in its containers. */
  isSound(): boolean;
}

/** Joins the entries. Prefixes and blank lines stay as they were wherever the neighbours do. */
export function assemble(entries: readonly Entry[], manuscript: Manuscript): Assembled {
  const { text } = manuscript.parsed;
  const earlier = new Map(manuscript.leaves.map((leaf, index) => [leaf, manuscript.leaves[index - 1]]));
  const begun = new Set<Container>();
  const lists = new Map<ListInfo, Container | undefined>();
  const outline: string[] = [];
  let source = '';

  const prefixOf = ({ path, leaf }: Entry, continued: number): string => {
    const openers = path.slice(continued).map((container, index) => {
      const parent = path[continued + index - 1];
      const { list } = container;
      const isFirst = list !== undefined && (!lists.has(list) || lists.get(list) !== parent);
      if (list) lists.set(list, parent);
      begun.add(container);
      return isFirst ? openerAsFirst(container) : container.opener;
    });
    const isAsSaved =
      leaf?.continued === continued && openers.every((opener, at) => opener === path[continued + at]?.opener);
    return isAsSaved ? text.slice(leaf.start, leaf.bodyStart) : indentOf(path.slice(0, continued)) + openers.join('');
  };

  entries.forEach((entry, index) => {
    const previous = entries[index - 1];
    const continued = entry.path.filter((container) => begun.has(container)).length;
    if (previous) {
      const savedBefore = entry.leaf && earlier.get(entry.leaf);
      const savedGap =
        savedBefore && entry.leaf?.continued === continued ? text.slice(savedBefore.end, entry.leaf.start) : '';
      const areAsSaved = savedGap !== '' && savedBefore === previous.leaf && isAsRead(previous) && isAsRead(entry);
      const indent = indentOf(entry.path.slice(0, continued));
      const blankLine = manuscript.eol + indent.trimEnd() + manuscript.eol;
      if (areAsSaved) {
        source += savedGap;
      } else if (wouldFuse(previous, entry, continued, text)) {
        source += blankLine + indent + DIVIDER + blankLine;
        outline.push(describe('html', entry.path.slice(0, continued)));
      } else if (areTight(previous, entry, continued)) {
        source += manuscript.eol;
      } else {
        source += (savedGap.match(/\r\n?|\n/g)?.length ?? 0) > 1 ? savedGap : blankLine;
      }
    }
    source += prefixOf(entry, continued) + entry.body;
    outline.push(describe(entry.type, entry.path));
  });

  const isSound = (): boolean => {
    const found = leavesOf(parse(source));
    // The indentation of code counts from its container, and so can come to read as part of it.
    const codeOf = (leaves: readonly (Leaf | undefined)[]): string[] =>
      leaves.flatMap((leaf) => (leaf?.node?.type === 'code' ? [leaf.node.value] : []));
    const untouched = entries
      .filter(({ leaf, body }) => leaf && body === text.slice(leaf.bodyStart, leaf.end))
      .map(({ leaf }) => leaf);
    const code = new Set(codeOf(found));
    return (
      found.map(({ node, path }) => describe(node?.type, path)).join() === outline.join() &&
      codeOf(untouched).every((value) => code.has(value))
    );
  };
  return { source, isSound };
}

function describe(type: string | undefined, path: readonly Container[]): string {
  return [...path.map(({ kind }) => kind), type].join(' ');
}

function isAsRead({ type, leaf }: Entry): boolean {
  return type === leaf?.node?.type;
}

function areTight(previous: Entry, entry: Entry, depth: number): boolean {
  const list = entry.path[depth]?.list;
  if (!list || list.isLoose) return false;
  if (previous.path[depth]?.list === list) return true;
  const parent = entry.path[depth - 1]?.list;
  const canInterrupt = (list.start ?? 1) === 1 && entry.type !== undefined;
  return parent !== undefined && !parent.isLoose && previous.type === 'paragraph' && canInterrupt;
}

function wouldFuse(previous: Entry, entry: Entry, depth: number, text: string): boolean {
  const [above, below] = [previous.path[depth], entry.path[depth]];
  if (below) return above?.list !== below.list && above?.list?.start !== undefined && below.list?.start !== undefined;
  if (!entry.leaf) return false;
  const isIndented = isIndentedCode(entry.leaf, text);
  if (!above) return isIndented && previous.leaf !== undefined && isIndentedCode(previous.leaf, text);
  const prefix = text.slice(entry.leaf.start, entry.leaf.bodyStart);
  return above.kind !== 'quote' && (isIndented || prefix.length >= indentOf(entry.path).length + above.indent.length);
}
