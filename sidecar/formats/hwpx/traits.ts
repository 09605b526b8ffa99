import type { Traits } from '../../model/operations';

export const TRAITS: Traits = {
  tracking: true,
  comments: 'native',
  pictures: true,
  pointBookmarks: true,
  inlineComments: true,
  inlineTables: true,
  guardsLength: true,
  typedOutline: true,
};
