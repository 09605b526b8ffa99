import type { Block, Document, Inline, Paragraph } from '../document';
import { remnantsOf } from '../document/enclosures';
import type { Operation } from '../operations';
import { placesOf } from '../document/places';
import { present } from '../refusal';
import { endingAs, hasContent } from '../revisions/resolve';
import { arrange, type ArrangedBlock, isRemoved, runsOf } from './arrange';
import type { Context } from './inlines';
import { emptyParagraph, newParagraph, newTable } from './new-blocks';
import { anyStyle } from './styles';

type Built = ArrangedBlock & { result: Block };

/** Inserts and deletes among the blocks of one story or cell. */
export function editBlocks(
  document: Document,
  blocks: readonly Block[],
  operationsOn: (id: string) => readonly Operation[],
  context: Context,
): Block[] {
  const edited = arrange(blocks, operationsOn, context.capabilities).flatMap((stretch) => {
    const built = stretch.map((item): Built => ({ ...item, result: build(document, item, context) }));
    if (!context.capabilities.noEmptyParagraphs) {
      for (const run of runsOf(built, (table) => !table.side)) handEndToLast(run);
      for (const run of runsOf(built, (table) => !table.deletion)) joinRemoved(run);
    }
    return built.filter((item) => !isRemoved(item)).map(({ result }) => result);
  });
  // Even where no other paragraph can be empty, that of an empty cell is.
  const isCell = placesOf(document).get(blocks[0]?.id ?? '')?.cell !== undefined;
  return edited.length === 0 && isCell && context.capabilities.noEmptyParagraphs ? [emptyParagraph(context)] : edited;
}

function build(
  document: Document,
  { type, block, side, insertion, deletion, isOutside }: ArrangedBlock,
  context: Context,
): Block {
  if (!side) {
    if (!deletion || block.type === 'table') return block;
    const stays = remnantsOf(block);
    return { ...block, inlines: block.inlines.filter((_, index) => stays[index]) };
  }
  const wrapper = isOutside ? undefined : block.wrapper;
  if (insertion?.type === 'insert_paragraph') return { ...newParagraph(document, insertion, context), wrapper };
  const isTable = insertion && (type === 'table' || context.capabilities.inlineTables);
  return { ...(isTable ? newTable(insertion, context) : emptyParagraph(context)), wrapper };
}

function paragraphOf(item: Built | undefined): Paragraph {
  return present(item?.result.type === 'paragraph' ? item.result : undefined, 'paragraph');
}

/** A section break, and the tracked state of a last mark, stay at the end when paragraphs are added there. */
function handEndToLast(run: readonly Built[]): void {
  const [lastOld, last] = [run.findLast((item) => !item.side), run.at(-1)];
  if (!lastOld || !last || lastOld === last) return;
  last.result = endingAs(paragraphOf(last), paragraphOf(lastOld));
  lastOld.result = endingAs(paragraphOf(lastOld), {});
}

/** What outlives a deleted paragraph moves to the start of the next one, or else to the end of the one before. */
function joinRemoved(run: readonly Built[]): void {
  let carried: Inline[] = [];
  for (const item of run) {
    const paragraph = paragraphOf(item);
    if (isRemoved(item)) {
      carried.push(...paragraph.inlines);
    } else if (carried.length > 0) {
      item.result = { ...paragraph, inlines: [...carried, ...paragraph.inlines] };
      carried = [];
    }
  }
  const survivor = run.findLast((item) => !isRemoved(item));
  if (!survivor || survivor === run.at(-1)) return;
  const [paragraph, last] = [paragraphOf(survivor), paragraphOf(run.at(-1))];
  let joined = endingAs({ ...paragraph, inlines: [...paragraph.inlines, ...carried] }, last);
  // An empty paragraph shows the formatting of the mark that is left, which can hold just one tracked change.
  const isChanged = [paragraph, last].some(({ style, emptyStyle }) => style.change ?? emptyStyle.change);
  if (isChanged && !hasContent(joined)) {
    joined = { ...joined, style: anyStyle(joined.style.look), emptyStyle: anyStyle(joined.emptyStyle.look) };
  }
  survivor.result = joined;
}
