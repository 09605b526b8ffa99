import { cached } from '../../sidecar/model/cached';
import type { Block, Document, Story } from '../../sidecar/model/document';
import { labelsOf } from '../../sidecar/model/numbering/labels';
import { placesOf } from '../../sidecar/model/document/places';
import { inlineLength, textOfBlocks } from '../../sidecar/model/document/text';
import { type Drawing, isDrawnInPlace } from './nodes';

/** About two pages. A passage is an editor of its own, so this bounds what any one update costs. */
const PASSAGE_HEIGHT_PT = 1300;
const LINE = { characters: 90, height: 16 };

export interface Passage {
  key: string;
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

export interface SheetLayout extends Drawing {
  sections: Section[];
  passageOf(id: string): Passage | undefined;
}

const RANKS: Partial<Record<Story['kind'], number>> = { footnote: 1, endnote: 2, footer: 3, header: 4 };
const layouts = new WeakMap<Document, SheetLayout>();

export function layOut(document: Document): SheetLayout {
  return cached(layouts, document, () => {
    const labels = new Map(labelsOf(document));
    const passages = new Map<string, Passage>();
    const sections = gatherStories(document, labels).map((story, index) => ({
      key: `${story.name}:${index}`,
      story,
      isBlank: isBlank(story),
      passages: cut(story.blocks, passages),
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
  const firstHeader = stories.find((story) => story.kind === 'header' && !isBlank(story));
  const rank = (story: Story): number => (story === firstHeader ? -1 : (RANKS[story.kind] ?? 0));
  const gathered: Story[] = [];
  for (const story of stories.sort((a, b) => rank(a) - rank(b))) {
    const last = gathered.at(-1);
    if (last?.kind === story.kind && isNote(story)) last.blocks.push(...story.blocks);
    else gathered.push({ ...story, blocks: [...story.blocks] });
  }
  return gathered;
}

function isBlank({ kind, blocks }: Story): boolean {
  return kind !== 'body' && textOfBlocks(blocks, 'markup').trim() === '';
}

function isNote({ kind }: Story): boolean {
  return kind === 'footnote' || kind === 'endnote';
}

function cut(blocks: Block[], index: Map<string, Passage>): Passage[] {
  const passages: Passage[] = [];
  for (const block of blocks) {
    let passage = passages.at(-1);
    if (!passage || passage.height > PASSAGE_HEIGHT_PT) {
      passage = { key: String(passages.length), blocks: [], height: 0 };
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
