import { present } from '../refusal';
import type { Block, Cell, Document, Image, Paragraph, Story, Table } from './index';
import { hasObjects, inlineLength, paragraphsIn } from './text';

export interface ImageNode {
  type: 'image';
  id: string;
  image: Image;
  paragraph: Paragraph;
  /** Its position in the paragraph. */
  at: number;
}

export type PlacedNode = Paragraph | Table | Cell | ImageNode;

export interface CellPlace {
  cell: Cell;
  table: Table;
  row: number;
}

/** Anything with an id, and where it stands. */
export interface Place<Node extends PlacedNode = PlacedNode> {
  node: Node;
  /** The nearest story that is neither a text box nor a table inside a line. */
  story: Story;
  inTextBox: boolean;
  /** The blocks around it; for a cell those around its table, and for an image those around its paragraph. */
  siblings: Block[];
  /** The nearest cell that holds it; for a cell, the cell itself. */
  cell?: CellPlace;
  /** The paragraph whose object holds it, with that object's position and the story directly inside. */
  host?: Paragraph;
  hostAt?: number;
  inner?: Story;
  /** Its index in `Places.all`. */
  order: number;
}

export interface Places {
  /** In reading order: what an object holds follows the object's paragraph. */
  all: Place[];
  paragraphs: Place<Paragraph>[];
  get(id: string): Place | undefined;
}

type Surroundings = Omit<Place, 'node' | 'order' | 'siblings'>;

const known = new WeakMap<Document, Places>();

/** Only for a document that has its ids. */
export function placesOf(document: Document): Places {
  let places = known.get(document);
  if (!places) {
    const all = listPlaces(document);
    const byId = new Map<string, Place>();
    const get = (id: string): Place | undefined => {
      if (byId.size === 0) for (const place of all) byId.set(place.node.id, place);
      return byId.get(id);
    };
    places = { all, paragraphs: all.filter(isParagraphPlace), get };
    known.set(document, places);
  }
  return places;
}

export function isParagraphPlace(place: Place): place is Place<Paragraph> {
  return place.node.type === 'paragraph';
}

/** Every story that `read_document` can name, notes that hang on a mark in the text included. */
export function storiesOf(document: Document): Story[] {
  return [...new Set([...document.stories, ...placesOf(document).all.map((place) => place.story)])];
}

/** The place, then each cell, table and paragraph that holds it, outward. */
export function ancestry(document: Document, place: Place): Place[] {
  const parent = parentOf(place);
  const next = parent && placesOf(document).get(parent.id);
  return next ? [place, ...ancestry(document, next)] : [place];
}

function parentOf({ node, cell, host, siblings }: Place): { id: string } | undefined {
  if (node.type === 'image') return node.paragraph;
  if (node.type === 'cell') return cell?.table;
  return cell?.cell.blocks === siblings ? cell.cell : host;
}

function listPlaces(document: Document): Place[] {
  const all: Place[] = [];
  for (const story of document.stories) addBlocks(all, story.blocks, surroundingsOf(story));
  return all;
}

function surroundingsOf(story: Story): Surroundings {
  return { story, inTextBox: false, cell: undefined, host: undefined, hostAt: undefined, inner: undefined };
}

function add(all: Place[], node: PlacedNode, siblings: Block[], around: Surroundings): void {
  const { story, inTextBox, cell, host, hostAt, inner } = around;
  all.push({ node, story, inTextBox, siblings, cell, host, hostAt, inner, order: all.length });
}

function addBlocks(all: Place[], blocks: Block[], around: Surroundings): void {
  blocks.forEach((block) => {
    add(all, block, blocks, around);
    if (block.type === 'table') addCells(all, block, blocks, around);
    else if (hasObjects(block)) addObjects(all, block, blocks, around);
  });
}

function addCells(all: Place[], table: Table, siblings: Block[], around: Surroundings): void {
  const { story, inTextBox, host, hostAt, inner } = around;
  table.rows.forEach(({ cells }, row) => {
    for (const cell of cells) {
      const inside = { story, inTextBox, cell: { cell, table, row }, host, hostAt, inner };
      add(all, cell, siblings, inside);
      addBlocks(all, cell.blocks, inside);
    }
  });
}

function addObjects(all: Place[], paragraph: Paragraph, siblings: Block[], around: Surroundings): void {
  let at = 0;
  for (const inline of paragraph.inlines) {
    if (inline.type === 'object') {
      const { image } = inline;
      if (image) add(all, { type: 'image', id: image.id, image, paragraph, at }, siblings, around);
      for (const inner of inline.stories ?? []) {
        const isPart = inner.kind === 'textbox' || inner.kind === 'table';
        const outer = isPart ? around : surroundingsOf(inner);
        const inTextBox = outer.inTextBox || inner.kind === 'textbox';
        addBlocks(all, inner.blocks, { ...outer, inTextBox, host: paragraph, hostAt: at, inner });
      }
    }
    at += inlineLength(inline);
  }
}

/** For an id that is known to be a paragraph's or a table's. */
export function blockOf(document: Document, id: string): Block {
  const node = placesOf(document).get(id)?.node;
  return present(node?.type === 'paragraph' || node?.type === 'table' ? node : undefined, `block ${id}`);
}

export function paragraphOf(document: Document, id: string): Paragraph {
  const block = blockOf(document, id);
  return present(block.type === 'paragraph' ? block : undefined, `paragraph ${id}`);
}

export function tableOf(document: Document, id: string): Table {
  const block = blockOf(document, id);
  return present(block.type === 'table' ? block : undefined, `table ${id}`);
}

export function blocksOfRow(document: Document, table: string, index: number): Block[] {
  return tableOf(document, table).rows[index]?.cells.flatMap(({ blocks }) => blocks) ?? [];
}

/** The paragraphs among the blocks at any depth, those of notes and text boxes too. */
export function allParagraphsIn(blocks: readonly Block[]): Paragraph[] {
  return paragraphsIn(blocks).flatMap((paragraph) => {
    const stories = paragraph.inlines.flatMap((inline) => (inline.type === 'object' && inline.stories) || []);
    return [paragraph, ...stories.flatMap((story) => allParagraphsIn(story.blocks))];
  });
}
