import type { KeptBlocks } from '../../formats/format';
import type { Block, Document } from '../../model/document';
import { adoptIds, eachIdentified, type Identified, type IdState } from '../../model/document/ids';

const NO_COUNTERPART = '';

/** Gives the blocks of a result the ids of those that the comparison with the baseline pairs them with. */
export class ResultIds {
  /** From the id that a node has until `adopt`, to that of its counterpart. */
  private readonly paired = new Map<string, string>();
  /** A copy of a repeated paragraph can stand for another, so its ids hold only once it is met in its place. */
  private readonly unconfirmed: Set<Block>;

  /** Blocks that were not kept get provisional ids, by which the comparison's copies of them can be traced. */
  constructor(
    private readonly result: Document,
    /** The blocks that were kept, to which the comparison adds those that it finds equal. */
    readonly proven: KeptBlocks,
    private readonly firstFree: number,
  ) {
    let number = firstFree;
    const fresh = result.stories.flatMap(({ blocks }) => blocks.filter(({ id }) => id === ''));
    eachIdentified(fresh, (node, letter) => (node.id = letter + number++));
    this.unconfirmed = new Set(proven.values());
  }

  pair(expected: Identified, actual: Identified): void {
    this.paired.set(actual.id, expected.id);
  }

  confirm(copy: Block): void {
    this.unconfirmed.delete(copy);
  }

  /** A kept block gives up this id, unless it is paired with another. */
  release(id: string): void {
    if (!this.paired.has(id)) this.paired.set(id, NO_COUNTERPART);
  }

  adopt(): IdState {
    const { paired, firstFree } = this;
    eachIdentified([...this.unconfirmed], ({ id }) => this.release(id));
    return adoptIds(this.result, firstFree, { get: ({ id }) => paired.get(id) ?? id });
  }
}
