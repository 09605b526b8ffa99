import type { Block, Inline, Paragraph } from '../document';
import { remnantsOf } from '../document/enclosures';
import { placesOf } from '../document/places';
import { layoutOf } from '../document/text';
import type { Operation } from '../operations';
import { present } from '../refusal';
import { endingAs, hasContent } from '../revisions/resolve';
import { arrange, type ArrangedBlock, isRemoved, runsOf } from './arrange';
import { emptyParagraph } from './new-blocks';
import type { Prediction } from './prediction';
import { anyStyle } from './styles';

type Built = ArrangedBlock & { result: Block };

/** Inserts and deletes among the blocks of one story or cell. */
export function editBlocks(
  blocks: readonly Block[],
  operationsOn: (id: string) => readonly Operation[],
  prediction: Prediction,
): Block[] {
  const { traits, document } = prediction;
  const edited = arrange(blocks, operationsOn, traits).flatMap((stretch) => {
    const built = stretch.map(
      (item): Built => ({ ...item, result: item.side ? buildNew(item, prediction) : leftOf(item, prediction) }),
    );
    if (!traits.noEmptyParagraphs) {
      for (const run of runsOf(built, (table) => !table.side)) handEndToLast(run);
      for (const run of runsOf(built, (table) => !table.deletion)) joinRemoved(run);
    }
    return built.filter((item) => !isRemoved(item)).map(({ result }) => result);
  });
  // Even where no other paragraph can be empty, that of an empty cell is.
  const isCell = placesOf(document).get(blocks[0]?.id ?? '')?.cell !== undefined;
  return edited.length === 0 && isCell && traits.noEmptyParagraphs ? [emptyParagraph(prediction)] : edited;
}

function buildNew({ type, block, insertion, isOutside }: ArrangedBlock, prediction: Prediction): Block {
  const built = insertion && prediction.build(insertion, type);
  return { ...(built ?? emptyParagraph(prediction)), wrapper: isOutside ? undefined : block.wrapper };
}

/** What stays in the place of an old block. */
function leftOf({ block, deletion }: ArrangedBlock, prediction: Prediction): Block {
  if (!deletion || block.type === 'table') return block;
  if (deletion.type === 'move_block') {
    const staying = layoutOf(block).slots.filter(({ position }) => deletion.stays.includes(position));
    return { ...block, id: prediction.newId('p'), inlines: staying.map(({ inline }) => inline) };
  }
  const stays = remnantsOf(block);
  return { ...block, inlines: block.inlines.filter((_, index) => stays[index]) };
}

function resultOf(item: Built | undefined): Paragraph {
  return present(item?.result.type === 'paragraph' ? item.result : undefined, 'paragraph');
}

/** A section break, and the tracked state of a last mark, stay at the end when paragraphs are added there. */
function handEndToLast(run: readonly Built[]): void {
  const [lastOld, last] = [run.findLast((item) => !item.side), run.at(-1)];
  if (!lastOld || !last || lastOld === last) return;
  last.result = endingAs(resultOf(last), resultOf(lastOld));
  lastOld.result = endingAs(resultOf(lastOld), {});
}

/** What outlives a deleted paragraph moves to the start of the next one, or else to the end of the one before. */
function joinRemoved(run: readonly Built[]): void {
  let carried: Inline[] = [];
  for (const item of run) {
    const paragraph = resultOf(item);
    if (isRemoved(item)) {
      carried.push(...paragraph.inlines);
    } else if (carried.length > 0) {
      item.result = { ...paragraph, inlines: [...carried, ...paragraph.inlines] };
      carried = [];
    }
  }
  const survivor = run.findLast((item) => !isRemoved(item));
  if (!survivor || survivor === run.at(-1)) return;
  const [paragraph, last] = [resultOf(survivor), resultOf(run.at(-1))];
  let joined = endingAs({ ...paragraph, inlines: [...paragraph.inlines, ...carried] }, last);
  // An empty paragraph shows the formatting of the mark that is left, which can hold just one tracked change.
  const isChanged = [paragraph, last].some(({ style, emptyStyle }) => style.change ?? emptyStyle.change);
  if (isChanged && !hasContent(joined)) {
    joined = { ...joined, style: anyStyle(joined.style.look), emptyStyle: anyStyle(joined.emptyStyle.look) };
  }
  survivor.result = joined;
}
