import { ANY } from '../document';
import type { FormatChange, TextFormat } from '../document/formatting';
import { restyleText } from '../predict/styles';
import { altersItsBlock, itsBlock, type OperationDefinition } from './definition';
import type { Range } from './pieces';

/** Covers the text and objects in the range that are not deleted, by the file or by a splice. */
export interface FormatText extends Range {
  type: 'format_text';
  block: string;
  format: FormatChange<TextFormat>;
}

export const formatText: OperationDefinition<FormatText> = {
  nature: 'content',
  touches: itsBlock,
  effects: altersItsBlock,
  predict({ block, from, to, format }, prediction) {
    prediction.paragraph(block).change({ from, to }, (inline) => {
      if (inline.type === 'marker' || prediction.staysDeleted(inline)) return inline;
      const takesFormatting = inline.type === 'text' || inline.style.rest !== ANY;
      return takesFormatting ? { ...inline, style: restyleText(inline.style, format, prediction.traits) } : inline;
    });
  },
};
