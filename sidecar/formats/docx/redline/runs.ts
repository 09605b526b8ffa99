import { present } from '../../../model/refusal';
import { type Change, changeOf, type Pairing, pairPieces, wholly } from '../../redline/pieces';
import { XmlNode } from '../../xml/node';
import { isWord } from '../values';
import type { Markup } from '../write/markup';
import type { RedlineDraft } from './draft';
import type { WordPiece } from './pieces';
import type { PropertyMarker } from './properties';

/** Marks the stories that an object holds: its text boxes, or its note. */
export interface InnerStories {
  compare(before: XmlNode, after: XmlNode): void;
  markWhole(object: XmlNode, change: Change): void;
}

const DELETED_NAMES: Record<string, string> = { t: 'delText', instrText: 'delInstrText' };

export function revisionName(change: Change, isMove = false): string {
  if (change === 'inserted') return isMove ? 'moveTo' : 'ins';
  return isMove ? 'moveFrom' : 'del';
}

/** Tracks the two tags of a content control, which Word does by a range around each. Returns it with those ranges. */
export function trackControl(draft: RedlineDraft, part: string, control: XmlNode, change: Change): XmlNode[] {
  const name = change === 'inserted' ? 'customXmlInsRange' : 'customXmlDelRange';
  const [opening, closing] = [draft.range(part, name), draft.range(part, name)];
  control.child('sdtContent')?.prepend(opening[1]).append(closing[0]);
  return [opening[0], control, closing[1]];
}

/** Writes the content of one paragraph, link or control. */
export class RunWriter {
  private readonly nodes: XmlNode[] = [];
  private readonly markup: Markup;
  /** The revision element and the run that were written last, which more may go into. */
  private wrapper: XmlNode | undefined;
  private run: { node: XmlNode; before?: XmlNode; after?: XmlNode } | undefined;

  constructor(
    private readonly draft: RedlineDraft,
    private readonly part: string,
    private readonly properties: PropertyMarker,
    private readonly stories: InnerStories,
    private readonly isMove = false,
  ) {
    this.markup = draft.markup(part);
  }

  write(content: readonly Pairing<WordPiece>[]): XmlNode[] {
    for (const pairing of content) {
      const piece = present(pairing.after ?? pairing.before, 'piece');
      if (piece.inner) this.enclosure(pairing, piece);
      else this.single(pairing, piece);
    }
    return this.nodes;
  }

  private single(pairing: Pairing<WordPiece>, piece: WordPiece): void {
    const change = changeOf(pairing);
    const node =
      piece.kind === 'text'
        ? this.markup.element('t', { 'xml:space': 'preserve' }, XmlNode.text(piece.text))
        : this.draft.adopt(piece.node, this.part);
    if (piece.kind === 'object' && change) this.stories.markWhole(node, change);
    else if (piece.kind === 'object' && pairing.before) this.stories.compare(pairing.before.node, node);
    if (change === 'deleted' && !this.isMove) renameAsDeleted(node);
    if (piece.run) this.runFor(pairing, piece.run).append(node);
    else this.add(node, change);
  }

  private runFor(pairing: Pairing<WordPiece>, source: XmlNode): XmlNode {
    const [before, after] = [pairing.before?.run, pairing.after?.run];
    if (this.run && this.run.before === before && this.run.after === after) return this.run.node;
    const own = source.child('rPr');
    const node = this.markup.element('r', {}, own && this.draft.adopt(own, this.part).copy());
    if (before && after && before !== after) this.properties.track('rPr', before, after, node);
    if (!after && this.draft.older.trees.partOf(source)) this.draft.restore(source, node, this.part);
    this.add(node, changeOf(pairing));
    this.run = { node, before, after };
    return node;
  }

  private add(node: XmlNode, change?: Change): void {
    const name = change && revisionName(change, this.isMove);
    if (this.wrapper?.name !== name) {
      this.wrapper = name ? this.draft.revision(this.part, name) : undefined;
      if (this.wrapper) this.nodes.push(this.wrapper);
    }
    if (this.wrapper) this.wrapper.append(node);
    else this.nodes.push(node);
    this.run = undefined;
  }

  private enclosure(pairing: Pairing<WordPiece>, piece: WordPiece): void {
    const change = changeOf(pairing);
    const inner = change
      ? wholly(change, piece.inner ?? [])
      : pairPieces(pairing.before?.inner ?? [], piece.inner ?? []);
    if (piece.code) {
      const edge = (pieces: WordPiece[]): Pairing<WordPiece>[] =>
        change ? wholly(change, pieces) : pieces.map((each) => ({ before: each, after: each }));
      this.write([...edge(piece.code.opening), ...inner, ...edge([piece.code.closing])]);
    } else if (change && piece.node.name === 'fldSimple') {
      this.simpleField(piece.node, inner, change);
    } else {
      const { draft, part } = this;
      const shell = (): XmlNode => shellOf(piece.node);
      const element =
        pairing.after || !draft.older.trees.partOf(piece.node) ? shell() : draft.adopt(piece.node, part, shell);
      const content = new RunWriter(draft, part, this.properties, this.stories, this.isMove).write(inner);
      (element.child('sdtContent') ?? element).append(...content);
      const nodes = change && element.name === 'sdt' ? trackControl(draft, part, element, change) : [element];
      for (const node of nodes) this.add(node);
    }
  }

  /** A simple field's tags cannot be tracked, so it is written as the complex field that means the same. */
  private simpleField(field: XmlNode, result: Pairing<WordPiece>[], change: Change): void {
    const { markup } = this;
    const edge = (fldCharType: string): XmlNode => markup.element('r', {}, markup.element('fldChar', { fldCharType }));
    const code = markup.element('instrText', { 'xml:space': 'preserve' }, XmlNode.text(field.attribute('instr') ?? ''));
    if (change === 'deleted') renameAsDeleted(code);
    for (const run of [edge('begin'), markup.element('r', {}, code), edge('separate')]) this.add(run, change);
    this.write(result);
    this.add(edge('end'), change);
  }
}

/** A link or a control with its properties, and without its content. */
function shellOf(element: XmlNode): XmlNode {
  const kept = element.children.flatMap((child) => {
    if (child.name === 'sdtContent') return child.emptyCopy();
    return /Pr$|^fldData$/.test(child.name) ? child.copy() : [];
  });
  return element.emptyCopy().setChildren(kept);
}

/** A text box is a story of its own, whose runs are marked one by one. */
function renameAsDeleted(node: XmlNode): void {
  const name = DELETED_NAMES[node.name];
  if (name && isWord(node)) node.rename(name);
  else if (node.name !== 'txbxContent') for (const child of node.elements()) renameAsDeleted(child);
}
