import type { XmlNode } from '../../xml/node';
import type { RedlineDraft } from './draft';
import { StoryMarker } from './story';
import type { Version } from './version';

interface Margin {
  part: string;
  reference: XmlNode;
}

interface Section {
  element: XmlNode;
  /** The headers and footers that it shows, its own or inherited, by kind and by the pages that they are on. */
  margins: Map<string, Margin>;
}

/** Marks the headers and footers. Each is compared with the one that the older version shows in its place. */
export function compareMargins(draft: RedlineDraft): void {
  const { older, newer, imports } = draft;
  const pairs = pairSections(sectionsOf(older), sectionsOf(newer));
  const pending = new Set(marginParts(newer));
  const compare = (old: string, part: string): void => {
    if (!pending.delete(part)) return;
    if (!imports.counterparts.has(old)) imports.counterparts.set(old, part);
    new StoryMarker(draft, part).compare(older.trees.root(old), newer.trees.root(part));
  };
  for (const [before, after] of pairs) {
    for (const [slot, { part }] of after.margins) {
      const old = before.margins.get(slot);
      if (old) compare(old.part, part);
    }
  }

  const unpaired = marginParts(older).filter((part) => !imports.counterparts.has(part));
  for (const old of unpaired) {
    const root = older.trees.root(old);
    const isSame = (other: XmlNode): boolean => other.name === root.name && other.text() === root.text();
    const same = [...pending].find((part) => isSame(newer.trees.root(part)));
    if (same) compare(old, same);
    else addDeleted(draft, old);
  }
  for (const part of pending) new StoryMarker(draft, part).markContent(newer.trees.root(part), 'inserted');
  referToDeleted(draft, pairs);
}

function addDeleted(draft: RedlineDraft, old: string): void {
  const part = draft.imports.addPartLike(old);
  const content = draft.older.trees.root(old).elements();
  const root = draft.newer.trees.root(part).setChildren(content.map((node) => draft.adopt(node, part)));
  new StoryMarker(draft, part).markContent(root, 'deleted');
}

/** A section that lost a header shows it as deleted. Which header a section shows cannot itself be tracked. */
function referToDeleted(draft: RedlineDraft, pairs: [Section, Section][]): void {
  const { counterparts } = draft.imports;
  const textOf = (part: string): string => draft.older.trees.root(part).text().trim();
  const shown = new Map<string, string>();
  for (const [before, after] of pairs) {
    for (const [slot, old] of before.margins) {
      const fresh = after.margins.get(slot);
      const isDeleted = !draft.newer.source.archive.has(counterparts.get(old.part) ?? '');
      if (!fresh && isDeleted) {
        if (shown.get(slot) !== old.part) after.element.prepend(draft.adopt(old.reference, draft.newer.main));
        shown.set(slot, old.part);
      } else if ((!fresh || isDeleted) && textOf(old.part) !== '') {
        draft.unmarked.add(
          'A section lost a header or footer of its own. The redline shows that of the newer version.',
        );
      }
    }
  }
}

function marginParts({ source, main }: Version): string[] {
  const parts = ['header', 'footer'].flatMap((kind) => source.related(main, kind));
  return parts.filter((part) => part !== main && source.archive.text(part).trim() !== '');
}

function sectionsOf(version: Version): Section[] {
  const parts = new Set(marginParts(version));
  let margins = new Map<string, Margin>();
  const elements = version.trees.root(version.main).descendants('sectPr');
  return elements.map((element) => {
    margins = new Map(margins);
    for (const reference of element.descendants('headerReference', 'footerReference')) {
      const part = version.source.relationship(version.main, reference.attribute('id'))?.part;
      if (part && parts.has(part)) margins.set(`${reference.name} ${reference.attribute('type')}`, { part, reference });
    }
    return { element, margins };
  });
}

/** The last sections stand for each other, and the others count from the first. */
function pairSections(before: Section[], after: Section[]): [Section, Section][] {
  return after.flatMap((section, index): [Section, Section][] => {
    const old = index === after.length - 1 ? before.at(-1) : (before[index] ?? before.at(-1));
    return old ? [[old, section]] : [];
  });
}
