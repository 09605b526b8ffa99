import { OBJECT, type Paragraph } from '../document';
import { allParagraphsIn } from '../document/places';
import { textOf } from '../document/text';
import type { CopyBlock, Splice, Subject } from '../operations';
import {
  blockRangeOf,
  checkRelocatable,
  pinBlocks,
  pinDestination,
  textOfRange,
  textWithTables,
} from '../plan/block-range';
import { gapAt, tableClaims } from '../plan/blocks';
import { type DraftPlan, invalid, notEditable, placeOf } from '../plan/draft';
import { findAll, notFound } from '../plan/locate';
import { planText } from '../plan/text';
import { insertedBlock } from '../predict';
import { findMatches, type Match } from '../wording/match';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const copyBlock: EditDefinition = {
  help: 'as move_block, and replacements ([old, new] pairs)?',
  takes: ['to', 'position', 'through', 'replacements'],
  needs: ['to'],
  operations: ['copy_block'],
  check({ replacements = [] }) {
    if (replacements.some(([old]) => !old)) throw invalid('The old text of a replacement is empty.');
    if (replacements.flat().some((text) => text.includes(OBJECT))) throw invalid('replacements cannot hold U+FFFC.');
  },
  pin(edit, context) {
    const pin = pinBlocks(edit, context);
    return [{ ...pin, to: pinDestination(edit, pin.element_id, context) }];
  },
  basis: textOfRange,
  plan: planCopy,
};

function planCopy(subject: Subject, step: Step): DraftPlan {
  const { document, capabilities } = subject;
  const { first, blocks } = blockRangeOf(document, step);
  const gap = gapAt(document, placeOf(document, step.to ?? ''), step.position);
  checkRelocatable(document, blocks, gap.place, first);
  const replacements = step.replacements ?? [];
  const haystacks = allParagraphsIn(blocks).map((paragraph) => ({ id: paragraph.id, text: textOf(paragraph) }));
  const missing = replacements.find(([old = '']) => findAll(haystacks, old).length === 0);
  if (missing) throw notFound(haystacks, missing[0] ?? '', 'the blocks to copy');

  const operations = blocks.map(
    (block): CopyBlock => ({
      type: 'copy_block',
      block: gap.place.node.id,
      side: gap.side,
      source: block.id,
      sourceType: block.type,
      splices: allParagraphsIn([block]).flatMap((paragraph) => replacing(subject, paragraph, replacements)),
    }),
  );
  const after = operations
    .map((operation) => textWithTables(insertedBlock(document, operation, capabilities, '+')))
    .join('\n');
  return {
    operations,
    block: gap.place.node.id,
    footprint: [...gap.footprint, ...tableClaims(gap)],
    before: '',
    after,
  };
}

/** Of matches that overlap, that of the earlier pair counts. */
function replacing(subject: Subject, paragraph: Paragraph, replacements: readonly string[][]): Splice[] {
  const text = textOf(paragraph);
  const taken: Match[] = [];
  return replacements.flatMap(([old = '', fresh = '']) =>
    findMatches(text, old).flatMap(({ start, end }) => {
      if (old === fresh || taken.some((other) => other.start < end && start < other.end)) return [];
      taken.push({ start, end });
      const { operations } = planText(subject, {
        op: 'set_text',
        element_id: paragraph.id,
        start,
        end,
        new_text: fresh,
        basis: '',
      });
      const splices = operations.filter((operation) => operation.type === 'splice');
      if (splices.length === operations.length) return splices;
      throw notEditable(
        `"${old}" in ${paragraph.id} cannot be replaced while it is copied.`,
        'Save the copy, and then edit it.',
      );
    }),
  );
}
