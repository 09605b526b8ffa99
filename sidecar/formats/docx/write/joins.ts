import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { atomsOf } from '../atoms';
import { isRangeEnd, rangeKey } from '../ranges';
import { BLOCKS, TRANSPARENT, WRAPPERS } from '../vocabulary';
import { dropEmptyProperties, moveEnd, showsContent } from './marks';
import { removeChildren } from './markup';
import { removeContainer } from './removal';
import { insertAt } from './runs';
import type { Session } from './session';

/** Finds the blocks beside an element, in the parts of the draft that are not opened yet too. */
export type Neighbour = (element: XmlNode, direction: 1 | -1) => XmlNode | undefined;

/** Takes away paragraph marks: each paragraph in `gone`, in reading order, is joined to the next. */
export class Joiner {
  constructor(
    private readonly session: Session,
    private readonly part: string,
    private readonly siblingOf: Neighbour,
    /** The paragraphs whose mark goes, and whether it goes because it was never there. */
    private readonly gone: Map<XmlNode, boolean>,
  ) {}

  run(): void {
    const done = new Set<XmlNode>();
    for (const first of this.gone.keys()) {
      if (done.has(first) || !first.parent) continue;
      const chain = [first];
      for (
        let next = this.blockBeside(first, 1);
        next?.name === 'p' && this.gone.has(present(chain.at(-1), 'paragraph'));
        next = this.blockBeside(next, 1)
      ) {
        chain.push(next);
      }
      for (const paragraph of chain) done.add(paragraph);
      const wasNeverThere = this.gone.get(present(chain.at(-1), 'paragraph'));
      const joined = this.join(chain);
      if (wasNeverThere === undefined) continue;
      // A mark that cannot go is settled: another author's revision of it has nothing left to decide.
      removeChildren(joined.child('pPr', 'rPr'), ...WRAPPERS);
      this.dropIfDispensable(joined, wasNeverThere);
    }
  }

  private blockBeside(element: XmlNode, direction: 1 | -1): XmlNode | undefined {
    let sibling = this.siblingOf(element, direction);
    while (sibling && !BLOCKS.has(sibling.name)) sibling = this.siblingOf(sibling, direction);
    return sibling;
  }

  /** The first paragraph with content keeps its element and its formatting; the last gives the mark. */
  private join(chain: readonly XmlNode[]): XmlNode {
    const last = present(chain.at(-1), 'paragraph');
    const keeper = chain.find(showsContent) ?? last;
    const index = chain.indexOf(keeper);
    const contentOf = (paragraph: XmlNode): XmlNode[] =>
      paragraph.takeChildren().filter(({ name, isElement }) => isElement && name !== 'pPr' && name !== 'proofErr');
    if (keeper !== last) moveEnd(this.session, last, keeper);
    const between = this.markersBetween(chain);
    const [earlier, later] = [chain.slice(0, index).flatMap(contentOf), chain.slice(index + 1).flatMap(contentOf)];
    if (earlier.length > 0) insertAt(keeper, undefined, earlier);
    keeper.append(...later);
    for (const paragraph of chain) if (paragraph !== keeper) paragraph.remove();

    // A range with one end between the paragraphs must not come to end before it starts.
    const inside = new Set(keeper.descendants().filter(isRangeEnd).map(rangeKey));
    for (const marker of between.filter((each) => inside.has(rangeKey(each))))
      keeper[marker.name.endsWith('End') ? 'after' : 'before'](marker.remove());
    dropEmptyProperties(keeper);
    return keeper;
  }

  private markersBetween(chain: readonly XmlNode[]): XmlNode[] {
    const markers: XmlNode[] = [];
    for (let node = chain[0]; node && node !== chain.at(-1); node = this.siblingOf(node, 1))
      if (isRangeEnd(node)) markers.push(node);
    return markers;
  }

  /** A mark with no paragraph after it can go only with an empty paragraph that nothing needs. */
  private dropIfDispensable(paragraph: XmlNode, wasNeverThere: boolean): void {
    if (paragraph.child('pPr', 'sectPr') || atomsOf(paragraph).some(({ kind }) => kind !== 'range')) return;
    const [previous, next] = [this.leafBeside(paragraph, -1), this.leafBeside(paragraph, 1)];
    let container = paragraph.parent;
    while (container && TRANSPARENT.has(container.name)) container = container.parent;
    const isBesideParagraph = [previous, next].some((block) => block && block.name !== 'tbl');
    const leavesTableAlone = previous
      ? wasNeverThere && (next !== undefined || container?.name !== 'tc')
      : next !== undefined;
    if (isBesideParagraph || leavesTableAlone) removeContainer(this.session, this.part, paragraph);
  }

  /** The paragraph or table that a reader meets next, looking into controls and out of them. */
  private leafBeside(element: XmlNode, direction: 1 | -1): XmlNode | undefined {
    let block = this.blockBeside(element, direction);
    if (!block)
      return element.parent && TRANSPARENT.has(element.parent.name)
        ? this.leafBeside(element.parent, direction)
        : undefined;
    while (block && TRANSPARENT.has(block.name)) {
      const inner: XmlNode[] = (block.child('sdtContent') ?? block).elements().filter(({ name }) => BLOCKS.has(name));
      block = inner.at(direction === 1 ? 0 : -1);
    }
    return block;
  }
}
