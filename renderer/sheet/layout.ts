import { cached } from '../../sidecar/model/cached';
import type { Block, Document, Story } from '../../sidecar/model/document';
import { labelsOf } from '../../sidecar/model/numbering/labels';
import { placesOf } from '../../sidecar/model/document/places';
import { inlineLength, textOfBlocks } from '../../sidecar/model/document/text';
import { isDrawnInPlace } from './drawing';

/** About two pages. A passage is an editor of its own, so this bounds what any one update costs. */
const PASSAGE_HEIGHT_PT = 1300;
/** A passage that is kept as it was cut may grow to this many times that. */
const MOST_GROWTH = 4;
const LINE = { characters: 90, height: 16 };

export interface Passage {
  key: number;
  blocks: Block[];
  /** A guess, in points, that holds its place until it is drawn. */
  height: number;
}

/** A story, or all the notes of one kind. */
export interface Section {
  key: string;
  story: Story;
  /** A header or the like with nothing in it. */
  isBlank: boolean;
  passages: Passage[];
}

export interface SheetLayout {
  labels: ReadonlyMap<string, string>;
  /** The comments whose range is open where a paragraph starts. */
  openComments: ReadonlyMap<string, string[]>;
  sections: Section[];
  passageOf: (id: string) => Passage | undefined;
}

const RANKS: Partial<Record<Story['kind'], number>> = { footnote: 1, endnote: 2, footer: 3, header: 4 };
const layouts = new WeakMap<Document, SheetLayout>();

/** The passage that a block was in when the sheet was last drawn. */
type Earlier = (id: string) => Passage | undefined;

/**
 * Given `earlier` at the first call for a document, it cuts where the sheet was cut before. So no paragraph moves
 * to another editor from under the caret.
 */
export function layOut(document: Document, earlier?: Earlier): SheetLayout {
  return cached(layouts, document, () => {
    const labels = new Map(labelsOf(document));
    const passages = new Map<string, Passage>();
    const sections = gatherStories(document, labels).map((story, index) => ({
      key: `${story.name}:${index}`,
      story,
      isBlank: isBlank(story),
      passages: cut(story.blocks, passages, earlier),
    }));
    const passageOf = (id: string): Passage | undefined => passages.get(id);
    return { sections, labels, openComments: findOpenComments(document), passageOf };
  });
}

/** In the order of a page, with each note labelled by the mark that calls it. Headers after the first come last. */
function gatherStories(document: Document, labels: Map<string, string>): Story[] {
  const stories = [...document.stories];
  for (const { node } of placesOf(document).paragraphs) {
    for (const inline of node.inlines) {
      if (inline.type !== 'object') continue;
      for (const story of inline.stories?.filter((inner) => !isDrawnInPlace(inner)) ?? []) {
        stories.push(story);
        const first = story.blocks[0];
        if (first && inline.caption && isNote(story)) labels.set(first.id, inline.caption);
      }
    }
  }
  const firstHeader = headerOfFirstPage(stories);
  const rank = (story: Story): number => (story === firstHeader ? -1 : (RANKS[story.kind] ?? 0));
  const gathered: Story[] = [];
  for (const story of stories.sort((a, b) => rank(a) - rank(b))) {
    const last = gathered.at(-1);
    if (last?.kind === story.kind && isNote(story)) last.blocks.push(...story.blocks);
    else gathered.push({ ...story, blocks: [...story.blocks] });
  }
  return gathered;
}

/** Where the first page has a header of its own, no other stands there, even if that one is empty. */
function headerOfFirstPage(stories: Story[]): Story | undefined {
  const headers = stories.filter(({ kind }) => kind === 'header');
  const isOnOddPages = ({ pages = 'all' }: Story): boolean => pages === 'all' || pages === 'odd';
  return (
    headers.find(({ pages }) => pages === 'first') ?? headers.find((story) => isOnOddPages(story) && !isBlank(story))
  );
}

function isBlank({ kind, blocks }: Story): boolean {
  return kind !== 'body' && textOfBlocks(blocks, 'markup').trim() === '';
}

function isNote({ kind }: Story): boolean {
  return kind === 'footnote' || kind === 'endnote';
}

function cut(blocks: Block[], index: Map<string, Passage>, earlier?: Earlier): Passage[] {
  const passages: Passage[] = [];
  for (const block of blocks) {
    let passage = passages.at(-1);
    const [key, was] = [passage?.key ?? -1, earlier?.(block.id)?.key];
    const isFull =
      (passage?.height ?? 0) > PASSAGE_HEIGHT_PT * (earlier ? MOST_GROWTH : 1) && !block.id.startsWith('+');
    if (!passage || isFull || (was ?? key) > key) {
      passage = { key: Math.max(key + 1, was ?? 0), blocks: [], height: 0 };
      passages.push(passage);
    }
    const own = passage;
    own.blocks.push(block);
    own.height += measure([block], (id) => index.set(id, own));
  }
  return passages;
}

/** Guesses the height, and names every id on the way. */
function measure(blocks: Block[], found: (id: string) => void): number {
  let height = 0;
  for (const block of blocks) {
    found(block.id);
    if (block.type === 'table') {
      for (const { cells } of block.rows) {
        for (const cell of cells) found(cell.id);
        height += Math.max(0, ...cells.map((cell) => measure(cell.blocks, found)));
      }
      continue;
    }
    let characters = 1;
    for (const inline of block.inlines) {
      characters += inlineLength(inline);
      if (inline.type !== 'object') continue;
      if (inline.image) found(inline.image.id);
      height += inline.image?.format.height_pt ?? 0;
      for (const story of inline.stories?.filter(isDrawnInPlace) ?? []) height += measure(story.blocks, found);
    }
    height += Math.ceil(characters / LINE.characters) * LINE.height + (block.style.look.spaceAfter ?? 0);
  }
  return height;
}

function findOpenComments(document: Document): Map<string, string[]> {
  const byParagraph = new Map<string, string[]>();
  const open = new Set<string>();
  let current: Story | undefined;
  for (const { node, story, host } of document.comments.length > 0 ? placesOf(document).paragraphs : []) {
    if (host) continue;
    if (story !== current) open.clear();
    current = story;
    if (open.size > 0) byParagraph.set(node.id, [...open]);
    for (const inline of node.inlines) {
      if (inline.type !== 'marker' || inline.kind !== 'comment') continue;
      if (inline.edge === 'start') open.add(inline.content);
      else open.delete(inline.content);
    }
  }
  return byParagraph;
}
