import type { BlockFormat, FormatChange } from '../document/formatting';
import { placesOf } from '../document/places';
import { restyleParagraph } from '../predict/styles';
import { present } from '../refusal';
import { itsBlock, type OperationDefinition } from './definition';

/** Of a paragraph, a cell or a table. A `style` is an id from `Document.paragraphStyles`. */
export interface FormatBlock {
  type: 'format_block';
  block: string;
  format: FormatChange<BlockFormat>;
}

export const formatBlock: OperationDefinition<FormatBlock> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block, format }) => ({ alters: block, renumbers: 'style' in format || 'numbered' in format }),
  predict({ block, format }, prediction) {
    const { document } = prediction;
    const { node, cell } = present(placesOf(document).get(block), block);
    if (node.type !== 'paragraph') {
      prediction.table(node.type === 'table' ? block : present(cell, 'cell').table.id).formatBox(block, format);
      return;
    }
    const edit = prediction.paragraph(block);
    const named = document.paragraphStyles?.find(({ id }) => id === format.style);
    if (named?.copies) edit.copyStyle(named.copies);
    edit.prepare(({ style, ...paragraph }) => {
      const base = named?.look ? { ...style, look: { ...named.look, ...style.format } } : style;
      return { ...paragraph, style: restyleParagraph(base, format) };
    });
  },
};
