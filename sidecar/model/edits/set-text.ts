import type { Document, Paragraph } from '../document';
import { BLOCK_FORMAT_KEYS, TEXT_FORMAT_KEYS } from '../document/formatting';
import { textOfTarget } from '../plan/basis';
import { planCellText } from '../plan/cell-text';
import { pinWhole, revisionsIn } from '../plan/counter';
import { invalid, placeOf } from '../plan/draft';
import { checkFormatKeys, pickFormat, planFormat } from '../plan/format';
import { pinFillable } from '../plan/pin';
import { planText } from '../plan/text';
import { resolveTarget } from '../targets';
import { fitValue } from '../targets/fillable';
import { type EditDefinition, WRITING } from './definition';
import type { Edit } from './index';

export const setText: EditDefinition = {
  help: 'new_text, format?, for a whole paragraph, cell, field or blank',
  takes: [...WRITING, 'format', 'clear'],
  needs: ['new_text'],
  operations: ['splice'],
  pin(edit, { document, rejected }) {
    const id = edit.element_id ?? '';
    const target = resolveTarget(document, id);
    if (target?.kind === 'checkbox') throw invalid(`${id} is a check box.`, 'Use set_checked.');
    if (target)
      return [{ ...pinFillable(target), field: target.field, new_text: fitValue(target, edit.new_text ?? '') }];
    const paragraph = onlyParagraph(document, edit, rejected);
    return [paragraph ? pinWhole(document, paragraph, edit, rejected) : { element_id: id }];
  },
  basis: textOfTarget,
  plan(subject, step) {
    const place = placeOf(subject.document, step.element_id);
    const text = pickFormat(step.format, TEXT_FORMAT_KEYS);
    const own = pickFormat(step.format, BLOCK_FORMAT_KEYS[place.node.type]);
    checkFormatKeys(place.node.type, step.format);
    const worded = { ...step, format: text };
    const draft =
      place.node.type === 'cell' ? planCellText(subject, worded, place, place.node) : planText(subject, worded);
    if (!own) return draft;
    const { operations, footprint } = planFormat(subject, { ...step, format: own });
    return {
      ...draft,
      operations: [...draft.operations, ...operations],
      footprint: [...draft.footprint, ...footprint],
    };
  },
};

/** A counter for a cell of one line is one for its paragraph. */
function onlyParagraph(document: Document, edit: Edit, rejected: readonly string[]): Paragraph | undefined {
  const { node } = placeOf(document, edit.element_id ?? '');
  if (node.type === 'paragraph') return node;
  const [only, ...others] = node.type === 'cell' ? node.blocks : [];
  const isLine = only?.type === 'paragraph' && others.length === 0 && !edit.new_text?.includes('\n');
  return isLine && revisionsIn(document, rejected, [only.id]).length > 0 ? only : undefined;
}
