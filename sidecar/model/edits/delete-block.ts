import type { Subject } from '../operations';
import { textOfTarget } from '../plan/basis';
import { blockRangeOf, pinBlocks, textOfRange } from '../plan/block-range';
import { EMPTY_PARAGRAPH_STAYS, leavesEmptyParagraph, planDeleteBlock } from '../plan/deletion';
import type { DraftPlan } from '../plan/draft';
import { pinBlock } from '../plan/pin';
import { hasContent } from '../revisions/resolve';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const deleteBlock: EditDefinition = {
  help: 'a paragraph, table or image; through (the last block)?',
  takes: ['through', 'comment'],
  operations: ['delete_block'],
  pin: (edit, context) => (edit.through === undefined ? pinBlock(edit, context) : [pinBlocks(edit, context)]),
  basis: (document, step) => (step.through === undefined ? textOfTarget(document, step) : textOfRange(document, step)),
  plan: (subject, step) =>
    step.through === undefined ? planDeleteBlock(subject, step) : planDeleteRange(subject, step),
};

function planDeleteRange(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const { first, blocks } = blockRangeOf(document, step);
  const standingBlocks = blocks.filter((block) => block.type === 'table' || !block.deleted || hasContent(block));
  const drafts = standingBlocks.map(({ id }, index) =>
    planDeleteBlock(subject, { ...step, element_id: id, comment: index === 0 ? step.comment : undefined }),
  );
  // A paragraph whose mark is deleted already takes the next one with it, which may be in the range itself.
  const operations = new Map(drafts.flatMap((draft) => draft.operations).map((each) => [JSON.stringify(each), each]));
  return {
    operations: [...operations.values()],
    block: first.node.id,
    footprint: drafts.flatMap(({ footprint }) => footprint),
    before: textOfRange(document, step),
    after: '',
    warnings: leavesEmptyParagraph(subject, first, blocks) ? [EMPTY_PARAGRAPH_STAYS] : [],
  };
}
