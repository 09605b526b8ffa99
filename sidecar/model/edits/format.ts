import { pinWhole } from '../plan/counter';
import { placeOf } from '../plan/draft';
import { planFormat } from '../plan/format';
import { hasRange, pinFillable, pinWords } from '../plan/pin';
import { resolveTarget } from '../targets';
import { type EditDefinition, RANGE } from './definition';

export const format: EditDefinition = {
  help: 'old_text?, format, clear?',
  takes: [...RANGE, 'format', 'clear'],
  needs: ['format'],
  operations: ['format_text', 'format_block'],
  pin(edit, context) {
    const { document, rejected } = context;
    const id = edit.element_id ?? '';
    if (hasRange(edit)) return [pinWords(edit, context)];
    const target = resolveTarget(document, id);
    if (target) return [pinFillable(target)];
    const { node } = placeOf(document, id);
    return [node.type === 'paragraph' ? pinWhole(document, node, edit, rejected) : { element_id: id }];
  },
  plan: planFormat,
};
