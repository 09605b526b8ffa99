import { cached } from '../../../model/cached';
import { present } from '../../../model/refusal';
import { type Block, type Dialect, type Line, planBlocks, type Step } from '../../redline/blocks';
import { type Change, changeOf, wholly } from '../../redline/pieces';
import type { XmlNode } from '../../xml/node';
import { partsOf } from '../atoms';
import { BLOCKS } from '../vocabulary';
import { place } from '../write/markup';
import { blocksIn, contentOf, isOwnProperties, markupBetween } from './blocks';
import type { RedlineDraft } from './draft';
import { piecesIn, type WordPiece } from './pieces';
import { PropertyMarker } from './properties';
import { type InnerStories, RunWriter, revisionName, trackControl } from './runs';
import { compareTables } from './tables';
import { shapeOf, textBoxesIn } from './version';

/** Markup that means something else in each file, however alike it is spelled. */
const NAMES_OTHER_PARTS = /noteReference|:(id|embed|link|dm)="\D/;
const UNMOVABLE = [
  'fldChar',
  'fldSimple',
  'sdt',
  'footnoteReference',
  'endnoteReference',
  'txbxContent',
  'sectPr',
  'oMath',
];

/** Marks the differences of the stories in one part of the newer version. */
export class StoryMarker implements Dialect<WordPiece> {
  readonly marksSplits = true;
  readonly properties: PropertyMarker;
  private readonly moveNames = new Map<Block, string>();
  private readonly others = new Map<string, StoryMarker>();

  /** With `replacesLongFields`, a field that runs over several paragraphs is never taken for the older one. */
  constructor(
    readonly draft: RedlineDraft,
    readonly part: string,
    private readonly replacesLongFields = false,
  ) {
    this.properties = new PropertyMarker(draft, part);
  }

  piecesOf({ node }: Block): WordPiece[] {
    const { older, newer } = this.draft;
    const isOld = older.trees.partOf(node) !== undefined;
    const pieces = piecesIn(node, isOld ? older : newer);
    if (!isOld || !this.replacesLongFields) return pieces;
    const isCode = ({ node: { name }, inner }: WordPiece): boolean => !inner && /^(fldChar|instrText)$/.test(name);
    return pieces.map((piece) => (isCode(piece) ? { ...piece, text: `older ${piece.text}` } : piece));
  }

  endsSection({ node }: Block): boolean {
    return node.child('pPr', 'sectPr') !== undefined;
  }

  canMove({ node }: Block): boolean {
    return node.descendants(...UNMOVABLE).length === 0;
  }

  isIdentical(before: Block, after: Block): boolean {
    if (before.wording !== after.wording || !this.draft.formatting.hasSameStyles) return false;
    const { older, newer, definitions } = this.draft;
    const source = older.trees.sourceOf(before.node);
    if (source !== newer.trees.sourceOf(after.node) || NAMES_OTHER_PARTS.test(source)) return false;
    if (this.replacesLongFields && source.includes('fldChar')) return false;
    if (definitions.hasSameIds) return true;
    const references = before.node.descendants('numId', 'pStyle', 'rStyle', 'tblStyle');
    return references.every((reference) => definitions.valueInNewer(reference) === reference.attribute('val'));
  }

  /** Makes `after`, a story, a cell or the like, the redline of both. */
  compare(before: XmlNode, after: XmlNode): void {
    const steps = planBlocks(blocksIn(before, this.draft.older), blocksIn(after, this.draft.newer), this);
    const { before: leading, rest } = markupBetween(after);
    const children = after.children.filter(isOwnProperties);
    for (const step of steps) {
      if (step.after) children.push(...(leading.get(step.after.node)?.splice(0) ?? []));
      children.push(...this.nodesOf(step));
    }
    after.setChildren([...children, ...rest]);
  }

  /** Marks all that a story, a cell or the like holds. It is in the newer version, or was adopted. */
  markContent(container: XmlNode, change: Change): void {
    const marked = container.children.flatMap((node) => (BLOCKS.has(node.name) ? this.markBlock(node, change) : node));
    container.setChildren(marked);
  }

  markRow(row: XmlNode, change: Change): XmlNode {
    this.properties.mark(row, 'trPr', revisionName(change));
    for (const cell of partsOf(row, 'tc')) this.markContent(cell, change);
    return row;
  }

  private nodesOf(step: Step<WordPiece>): XmlNode[] {
    if (step.type === 'identical') return [step.after.node];
    if (step.type === 'line') return this.paragraph(step);
    const { node } = present(step.after ?? step.before, 'block');
    const change = changeOf(step);
    if (change) return this.markBlock(this.draft.adopt(node, this.part), change);
    const old = present(step.before, 'block').node;
    if (node.name === 'tbl') compareTables(this, old, node);
    else if (node.name !== 'altChunk') this.compare(contentOf(old), contentOf(node));
    return [node];
  }

  private markBlock(node: XmlNode, change: Change): XmlNode[] {
    if (node.name === 'p') {
      const content = this.writer().write(wholly(change, piecesIn(node)));
      node.setChildren([...node.elements('pPr'), ...content]);
      this.properties.mark(this.draft.markup(this.part).ensure(node, 'pPr'), 'rPr', revisionName(change));
    } else if (node.name === 'tbl') {
      for (const row of partsOf(node, 'tr')) this.markRow(row, change);
    } else if (node.name === 'altChunk') {
      this.draft.unmarked.add('An embedded document was added or removed, which Word cannot track.');
      return change === 'inserted' ? [node] : [];
    } else {
      this.markContent(contentOf(node), change);
    }
    return node.name === 'sdt' ? trackControl(this.draft, this.part, node, change) : [node];
  }

  private paragraph(line: Line<WordPiece>): XmlNode[] {
    const { draft, part } = this;
    const { after, mark, move } = line;
    const firstId = draft.lastId;
    const properties = this.paragraphProperties(line);
    const content = this.writer(move !== undefined).write(line.content);
    if (after && !line.isPart && draft.lastId === firstId) return [after.node];

    const following: XmlNode[] = [];
    if (move) {
      const name = cached(this.moveNames, move, () => `move${draft.nextId()}`);
      const side = line.content.some((pairing) => !pairing.after) ? 'moveFrom' : 'moveTo';
      const [start, end] = draft.range(part, `${side}Range`, { name });
      content.unshift(start);
      // The range takes in the paragraph's mark where that moves too.
      (mark ? following : content).push(end);
    }
    const element = after && mark !== 'deleted' ? after.node.emptyCopy() : draft.markup(part).element('p');
    return [element.setChildren(properties.children.length > 0 ? [properties, ...content] : content), ...following];
  }

  /**
   * Programs disagree on whose formatting a joined paragraph keeps. So each part of one has the formatting of the
   * whole: the newer as its own, and the older as what a rejection restores.
   */
  private paragraphProperties({ before, after, mark, move }: Line<WordPiece>): XmlNode {
    const { draft, part } = this;
    const [old, fresh] = [before?.node.child('pPr'), after?.node.child('pPr')];
    const source = after ? fresh : old;
    const markup = draft.markup(part);
    const properties = source ? draft.adopt(source, part).copy() : markup.element('pPr');
    if (before && !after) draft.formatting.restore(before.node, properties, markup);
    if (after && mark === 'deleted') {
      for (const name of ['rPr', 'sectPr']) {
        properties.child(name)?.remove();
        const own = old?.child(name);
        if (own) place(properties, draft.adopt(own, part));
      }
    }
    if (mark) this.properties.mark(properties, 'rPr', revisionName(mark, move !== undefined));
    else if (old?.child('rPr') ?? fresh?.child('rPr'))
      this.properties.track('rPr', old, fresh ?? properties, properties);
    if (!mark && properties.child('sectPr')) this.properties.track('sectPr', old, properties);
    if (before && after) this.properties.track('pPr', before.node, after.node, markup.element('p', {}, properties));
    return properties;
  }

  private writer(isMove = false): RunWriter {
    return new RunWriter(this.draft, this.part, this.properties, this.innerStories, isMove);
  }

  private readonly innerStories: InnerStories = {
    compare: (before, after) => {
      if (before === after) return;
      const { older, newer, unmarked } = this.draft;
      const [oldNote, note] = [older.noteOf(before), newer.noteOf(after)];
      if (oldNote && note) this.markerOf(note).compare(oldNote, note);
      const [oldBoxes, boxes] = [textBoxesIn(before), textBoxesIn(after)];
      if (boxes.length > 0 && shapeOf(before) !== shapeOf(after)) {
        unmarked.add('The size, place or outline of a text box differs. The redline has that of the newer version.');
      }
      for (const [index, box] of boxes.entries()) this.compare(present(oldBoxes[index], 'text box'), box);
    },
    markWhole: (object, change) => {
      const note = this.draft.newer.noteOf(object);
      if (note) this.markerOf(note).markContent(note, change);
      for (const box of textBoxesIn(object)) this.markContent(box, change);
    },
  };

  private markerOf(note: XmlNode): StoryMarker {
    const part = present(this.draft.newer.trees.partOf(note), 'part of a note');
    return cached(this.others, part, () => new StoryMarker(this.draft, part, this.replacesLongFields));
  }
}
