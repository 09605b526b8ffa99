import { present } from '../../../model/refusal';
import { type Change, changeOf, type Pairing, wholly } from '../../redline/pieces';
import { XmlNode } from '../../xml/node';
import { nodeLike } from '../write/markup';
import type { RedlineDraft } from './draft';
import type { HancomPiece } from './pieces';
import { listsIn } from './version';

/** Writes the runs of one paragraph, with a pair of marks around each stretch that comes or goes. */
export class RunWriter {
  private readonly runs: XmlNode[] = [];
  private source: XmlNode | undefined;
  private open: { change: Change; end: XmlNode } | undefined;

  /** `markLists` marks the paragraphs in an object that comes or goes. */
  constructor(
    private readonly draft: RedlineDraft,
    private readonly root: XmlNode,
    private readonly paragraph: XmlNode,
    private readonly markLists: (object: XmlNode, change: Change) => void,
  ) {}

  /** `mark` is what becomes of the paragraph's end; `empty` is the run to write in if there is no other. */
  write(content: readonly Pairing<HancomPiece>[], mark: Change | undefined, empty: XmlNode): XmlNode[] {
    for (const pairing of content) this.piece(pairing);
    if (this.runs.length === 0) this.enter(empty);
    this.track(mark);
    this.open?.end.setAttribute('paraend', 1);
    this.track(undefined);
    return this.runs;
  }

  private piece(pairing: Pairing<HancomPiece>): void {
    const piece = present(pairing.after ?? pairing.before, 'piece');
    const change = changeOf(pairing);
    if (this.open?.change !== change) this.track(undefined);
    this.enter(piece.run);
    this.track(change);
    const node = piece.kind === 'text' ? XmlNode.text(piece.text) : this.draft.adopt(piece.node, this.root).copy();
    const holder = piece.node.parent?.name;
    if (holder === 't') this.addToText(node);
    else this.run.append(holder === 'ctrl' ? nodeLike(this.paragraph, '<hp:ctrl/>').append(node) : node);

    if (change && listsIn(node).length > 0) {
      this.markLists(node, change);
      // The marks inside it would otherwise lie in a stretch that goes on.
      this.track(undefined);
    }
    if (!change || !piece.field) return;
    const { inner, closing } = piece.field;
    for (const each of [
      ...wholly(change, inner),
      { before: pairing.before && closing, after: pairing.after && closing },
    ])
      this.piece(each);
  }

  private get run(): XmlNode {
    return present(this.runs.at(-1), 'run');
  }

  private enter(source: XmlNode): void {
    if (source === this.source) return;
    const copy = (): XmlNode => source.emptyCopy();
    this.runs.push(this.draft.adopt(source, this.root, copy).emptyCopy());
    this.source = source;
  }

  private track(change: Change | undefined): void {
    if (this.open?.change === change) return;
    if (this.open) this.addToText(this.open.end);
    this.open = undefined;
    if (!change) return;
    const [begin, end] = this.draft.marks(this.paragraph, change);
    this.addToText(begin);
    this.open = { change, end };
  }

  private addToText(node: XmlNode): void {
    const last = this.run.children.at(-1);
    if (last?.name === 't') last.append(node);
    else this.run.append(nodeLike(this.paragraph, '<hp:t/>').append(node));
  }
}
