import { newLinkMarker } from '../predict/inlines';
import { withLinkLook } from '../predict/styles';
import { altersItsBlock, itsBlock, type OperationDefinition } from './definition';
import type { Range } from './pieces';

/** Makes a link of a range that cuts no field and touches no other link. Its text takes the format's look of a link. */
export interface SetLink extends Range {
  type: 'set_link';
  block: string;
  url: string;
}

export const setLink: OperationDefinition<SetLink> = {
  nature: 'content',
  touches: itsBlock,
  effects: altersItsBlock,
  predict({ block, from, to, url }, prediction) {
    const paragraph = prediction.paragraph(block);
    paragraph.insert(from, 'linkStart', () => [newLinkMarker('start', url)]);
    paragraph.insert(to, 'linkEnd', () => [newLinkMarker('end')]);
    paragraph.change({ from, to }, (inline) =>
      inline.type === 'text' && !prediction.staysDeleted(inline)
        ? { ...inline, style: withLinkLook(inline.style, true) }
        : inline,
    );
  },
};
