import type { Story } from '../document';
import { NEW_NOTE } from '../equivalence/open';
import { newParagraph, OPEN_STYLES } from '../predict/new-blocks';
import { anyStyle } from '../predict/styles';
import { itsBlock, type OperationDefinition } from './definition';
import type { Piece } from './pieces';

/** Adds a footnote, whose mark goes after any new text at `at`. */
export interface InsertNote {
  type: 'insert_note';
  block: string;
  at: number;
  /** One paragraph. The format gives it the look of its notes, and puts the note's number first. */
  pieces: Piece[];
}

export const insertNote: OperationDefinition<InsertNote> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block, pieces }) => ({ alters: block, writes: pieces }),
  predict({ block, at, pieces }, prediction) {
    prediction.paragraph(block).insert(at, 'note', () => {
      const stories: Story[] = [
        { kind: 'footnote', name: 'footnotes', blocks: [newParagraph(pieces, OPEN_STYLES, prediction)] },
      ];
      return [
        {
          type: 'object',
          kind: 'footnote',
          content: NEW_NOTE,
          caption: '*',
          style: anyStyle({ superscript: true }),
          stories,
        },
      ];
    });
  },
};
