import { present } from '../../../model/refusal';
import { type Block, type Dialect, type Line, planBlocks } from '../../redline/blocks';
import { type Change, type Pairing, pairPieces, wholly } from '../../redline/pieces';
import type { XmlNode } from '../../xml/node';
import { itemsOf } from '../items';
import { firstTextRun } from '../read/paragraphs';
import { nodeLike } from '../write/markup';
import type { RedlineDraft } from './draft';
import { type HancomPiece, paragraphsIn, piecesIn } from './pieces';
import { RunWriter } from './runs';
import { pairCells } from './tables';
import { listsIn, shapeOf } from './version';

/** Marks the differences of the paragraphs in one section or master page of the newer version. */
export class StoryMarker implements Dialect<HancomPiece> {
  /** No file saved by Hancom shows a tracked paragraph end alone, so words that change paragraphs are marked too. */
  readonly marksSplits = false;

  constructor(
    private readonly draft: RedlineDraft,
    private readonly root: XmlNode,
  ) {}

  piecesOf({ node }: Block): HancomPiece[] {
    const { older, newer } = this.draft;
    return piecesIn(node, older.trees.partOf(node) === undefined ? newer : older);
  }

  endsSection(): boolean {
    return false;
  }

  /** The ids of its formatting may mean something else in each file, but formatting cannot be tracked anyway. */
  isIdentical(before: Block, after: Block): boolean {
    if (before.wording !== after.wording) return false;
    const source = this.draft.older.trees.sourceOf(before.node);
    return source === this.draft.newer.trees.sourceOf(after.node) && !/binaryItemIDRef|chartIDRef/.test(source);
  }

  /** Makes the list `after` the redline of both. */
  compare(before: readonly XmlNode[], after: XmlNode): void {
    const { older, newer } = this.draft;
    const old = before.flatMap((list) => paragraphsIn(list, older));
    const steps = planBlocks(old, paragraphsIn(after, newer), this);
    const paragraphs = steps.map((step) =>
      step.type === 'line' ? this.paragraph(step) : present(step.after, 'paragraph').node,
    );
    if (after === this.root) keepSetupFirst(paragraphs);
    after.setChildren([...paragraphs, ...after.children.filter(({ name }) => name !== 'p')]);
  }

  /** Marks all the text in an object. Its paragraphs come and go with it, so their ends need no mark. */
  readonly markLists = (object: XmlNode, change: Change): void => {
    for (const paragraph of listsIn(object).flatMap((list) => list.elements('p'))) {
      const pieces = piecesIn(paragraph);
      if (pieces.length > 0) this.fill(paragraph, paragraph, wholly(change, pieces));
    }
  };

  private paragraph({ before, after, mark, content, isPart }: Line<HancomPiece>): XmlNode {
    const { node } = present(after ?? before, 'paragraph');
    const compared = content.flatMap((pairing) => this.compareInside(pairing));
    if (!mark && !isPart && !compared.some(isChanged)) return node;
    const copy = (): XmlNode => node.emptyCopy();
    return this.fill(this.draft.adopt(node, this.root, copy).emptyCopy(), node, compared, mark);
  }

  /** Without a line cache, since Hancom misreads a stale one. */
  private fill(paragraph: XmlNode, source: XmlNode, content: Pairing<HancomPiece>[], mark?: Change): XmlNode {
    const empty = firstTextRun(source) ?? nodeLike(source, '<hp:run charPrIDRef="0"/>');
    return paragraph.setChildren(
      new RunWriter(this.draft, this.root, source, this.markLists).write(content, mark, empty),
    );
  }

  /** Marks what differs in an object that both versions have. One that cannot be marked so is replaced. */
  private compareInside(pairing: Pairing<HancomPiece>): Pairing<HancomPiece>[] {
    const { before, after } = pairing;
    if (!before || after?.kind !== 'object') return [pairing];
    if (before.field && after.field) {
      const inner = pairPieces(before.field.inner, after.field.inner).flatMap((each) => this.compareInside(each));
      const edge = (piece: HancomPiece): Pairing<HancomPiece> => ({
        before: piece,
        after: { ...piece, field: undefined },
      });
      return [edge(after), ...inner, edge(after.field.closing)];
    }
    const lists =
      after.node.name === 'tbl'
        ? pairCells(this.draft, before.node, after.node)
        : this.pairLists(before.node, after.node);
    if (!lists) return [{ before }, { after }];
    for (const { before: old, after: list } of lists) {
      if (old && list) this.compare([old], list);
      else if (list) {
        this.markLists(list, 'inserted');
        this.draft.unmarked.add(
          'A table has new rows. Their text is marked, but HWPX cannot track the rows themselves.',
        );
      }
    }
    return [pairing];
  }

  private pairLists(before: XmlNode, after: XmlNode): Pairing<XmlNode>[] {
    const [old, fresh] = [listsIn(before), listsIn(after)];
    if (fresh.length > 0 && shapeOf(before) !== shapeOf(after)) {
      this.draft.unmarked.add(
        'The size, place or outline of a text box differs. The redline has that of the newer version.',
      );
    }
    return fresh.map((list, index) => ({ before: old[index], after: list }));
  }
}

function isChanged({ before, after }: Pairing<HancomPiece>): boolean {
  return !before || !after;
}

/** The page setup must be in a section's first paragraph, which may now be a deleted one. */
function keepSetupFirst(paragraphs: XmlNode[]): void {
  const [first] = paragraphs;
  const holder = paragraphs.find((paragraph) => paragraph.elements('run').some((run) => run.child('secPr')));
  if (!first || !holder || holder === first) return;
  const setup = itemsOf(holder).filter(({ kind }) => kind === 'setup');
  const nodes = setup.map(({ node, run }) => (node.parent === run ? node : present(node.parent, 'control')));
  first.prepend(
    present(setup[0], 'page setup')
      .run.emptyCopy()
      .setChildren(nodes.map((node) => node.remove())),
  );
  holder.child('linesegarray')?.remove();
}
