import { withLinkLook } from '../predict/styles';
import { itsBlock, type OperationDefinition } from './definition';

/** Takes a link off its text, which stays and loses the look of a link. */
export interface RemoveLink {
  type: 'remove_link';
  block: string;
  /** The positions of the link's two markers. */
  start: number;
  end: number;
  /** The positions of the markers between them that hold its code, if it is a field. */
  code: number[];
  /** A `set_link` of the same step gives the text a new target, and so its look. */
  isReplaced?: boolean;
}

export const removeLink: OperationDefinition<RemoveLink> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block }) => ({ alters: block, respellsLinks: true }),
  predict({ block, start, end, code, isReplaced }, prediction) {
    const paragraph = prediction.paragraph(block);
    for (const at of [start, ...code, end]) paragraph.remove({ from: at, to: at + 1 });
    if (isReplaced) return;
    paragraph.change({ from: start, to: end }, (inline) =>
      inline.type === 'text' && !prediction.staysDeleted(inline)
        ? { ...inline, style: withLinkLook(inline.style, false) }
        : inline,
    );
  },
};
