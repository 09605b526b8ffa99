import type { Block, Paragraph } from '../../../model/document';
import { remnantsOf } from '../../../model/document/enclosures';
import type { Authored } from '../../../model/operations';
import { arrange, type ArrangedBlock, isRemoved } from '../../../model/predict/arrange';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { CAPABILITIES } from '../capabilities';
import type { DocumentDraft } from './document-draft';
import type { Entry, LineDraft } from './line-draft';
import { nodeLike } from './markup';
import { newParagraph, newTable } from './new-blocks';

/** The paragraphs of one section, cell or other list, old and new. */
export class ListEdit {
  private readonly items: ArrangedBlock<Authored>[];
  private readonly created = new Map<ArrangedBlock<Authored>, XmlNode>();

  /** Makes the new paragraphs now, while those that they copy are still as saved. */
  constructor(
    private readonly draft: DocumentDraft,
    blocks: readonly Block[],
    operationsOn: (id: string) => readonly Authored[],
  ) {
    this.items = arrange(blocks, operationsOn, CAPABILITIES).flat();
    for (const item of this.items) {
      const { insertion } = item;
      if (!insertion || 'source' in insertion) continue;
      const markup = insertion.type === 'insert_table' ? newTable(draft, insertion) : newParagraph(draft, insertion);
      this.created.set(item, nodeLike(draft.elementOf(item.block), markup));
    }
  }

  apply(): void {
    const { draft, items } = this;
    const setup = this.takePageSetup();
    this.handEndToLast();
    for (const item of items.filter(({ deletion }) => deletion)) keepRemnants(this.line(item), paragraphOf(item));
    this.carryRemnants();
    if (setup.length > 0)
      this.line(
        present(
          items.find((item) => !isRemoved(item)),
          'paragraph',
        ),
      ).entries.unshift(...setup);

    const created = [...this.created];
    for (const [{ block, side }, node] of created) if (side === 'before') draft.elementOf(block).before(node);
    for (const [{ block, side }, node] of created.reverse()) if (side === 'after') draft.elementOf(block).after(node);
    for (const { block } of items.filter(isRemoved)) draft.lines.delete(draft.elementOf(block).remove());
  }

  private line(item: ArrangedBlock<Authored>): LineDraft {
    const node = this.created.get(item);
    return node ? this.draft.line(node) : this.draft.lineOf(paragraphOf(item));
  }

  /** The page setup belongs in a section's first paragraph: anywhere else it starts a new section. */
  private takePageSetup(): Entry[] {
    const first = this.items.find((item) => !item.side);
    if (!first || (first === this.items[0] && !isRemoved(first))) return [];
    if (
      !this.draft
        .elementOf(first.block)
        .elements('run')
        .some((run) => run.child('secPr'))
    )
      return [];
    const line = this.line(first);
    const setup = line.entries.filter(({ kind }) => kind === 'setup');
    line.entries = line.entries.filter(({ kind }) => kind !== 'setup');
    return setup;
  }

  private handEndToLast(): void {
    const [lastOld, last] = [this.items.findLast((item) => !item.side), this.items.at(-1)];
    if (lastOld && last && lastOld !== last && (lastOld.block.inserted ?? lastOld.block.deleted)) {
      this.line(last).end = this.line(lastOld).end;
      this.line(lastOld).end = {};
    }
  }

  /** What outlives a deleted paragraph moves to the start of the next one, or else to the end of the one before. */
  private carryRemnants(): void {
    let carried: Entry[] = [];
    for (const item of this.items) {
      if (isRemoved(item)) {
        carried.push(...this.line(item).entries);
      } else if (carried.length > 0) {
        this.line(item).entries.unshift(...carried);
        carried = [];
      }
    }
    const [survivor, last] = [this.items.findLast((item) => !isRemoved(item)), this.items.at(-1)];
    if (!survivor || !last || survivor === last) return;
    const isTracked = [survivor, last].some(({ block }) => block.inserted ?? block.deleted);
    if (carried.length === 0 && !isTracked) return;
    this.line(survivor).entries.push(...carried);
    this.line(survivor).end = this.line(last).end;
  }
}

function paragraphOf({ block }: ArrangedBlock): Paragraph {
  return present(block.type === 'paragraph' ? block : undefined, 'paragraph');
}

function keepRemnants(line: LineDraft, paragraph: Paragraph): void {
  const stays = remnantsOf(paragraph);
  const remnants = new Set(paragraph.inlines.filter((_, index) => stays[index]));
  line.entries = line.entries.filter(({ kind, inline }) =>
    inline ? remnants.has(inline) : kind === 'setup' || kind === 'marker',
  );
}
