import type { Field } from '../document';
import { altersItsBlock, itsBlock, type OperationDefinition } from './definition';

/** Brings a field's state in line with its new text: no longer a prompt, checked or not, the bound value. */
export interface SetField {
  type: 'set_field';
  block: string;
  /** Of the field's start or object; absent for the control around the paragraph. */
  at?: number;
  value: string;
  checked?: boolean;
}

export const setField: OperationDefinition<SetField> = {
  nature: 'content',
  touches: itsBlock,
  effects: altersItsBlock,
  predict(operation, prediction) {
    const { block, at, value } = operation;
    const edit = prediction.paragraph(block);
    if (at === undefined) {
      edit.prepare((paragraph) => ({ ...paragraph, field: paragraph.field && filled(paragraph.field, operation) }));
      return;
    }
    edit.change({ from: at, to: at + 1 }, (inline) => {
      if (inline.type === 'text' || !inline.field) return inline;
      const field = filled(inline.field, operation);
      return inline.type === 'object' && field.chosen !== undefined
        ? { ...inline, field, caption: value }
        : { ...inline, field };
    });
  },
};

function filled(field: Field, { checked, value }: SetField): Field {
  const chosen = field.chosen === undefined ? undefined : value;
  return { ...field, showsPrompt: false, stored: undefined, checked: checked ?? field.checked, chosen };
}
