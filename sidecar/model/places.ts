import type { Block, Cell, Document, Image, Paragraph, Story, Table } from './document';
import { inlineLength } from './text';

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
  const add = (node: PlacedNode, siblings: Block[], around: Surroundings): void => {
    const { story, inTextBox, cell, host, hostAt, inner } = around;
    all.push({ node, story, inTextBox, siblings, cell, host, hostAt, inner, order: all.length });
  };

  const visitObjects = (paragraph: Paragraph, siblings: Block[], around: Surroundings): void => {
    let at = 0;
    for (const inline of paragraph.inlines) {
      if (inline.type === 'object') {
        const { image } = inline;
        if (image) add({ type: 'image', id: image.id, image, paragraph, at }, siblings, around);
        for (const inner of inline.stories ?? []) {
          const isPart = inner.kind === 'textbox' || inner.kind === 'table';
          const outer = isPart ? around : { story: inner, inTextBox: false };
          const inTextBox = outer.inTextBox || inner.kind === 'textbox';
          visit(inner.blocks, { ...outer, inTextBox, host: paragraph, hostAt: at, inner });
        }
      }
      at += inlineLength(inline);
    }
  };

  const visit = (blocks: Block[], around: Surroundings): void => {
    for (const block of blocks) {
      add(block, blocks, around);
      if (block.type === 'paragraph') {
        visitObjects(block, blocks, around);
        continue;
      }
      const { story, inTextBox, host, hostAt, inner } = around;
      block.rows.forEach(({ cells }, row) => {
        for (const cell of cells) {
          const inside = { story, inTextBox, cell: { cell, table: block, row }, host, hostAt, inner };
          add(cell, blocks, inside);
          visit(cell.blocks, inside);
        }
      });
    }
  };

  for (const story of document.stories) visit(story.blocks, { story, inTextBox: false });
  return all;
}
