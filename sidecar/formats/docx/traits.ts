import type { Traits } from '../../model/operations';

export const traits: Traits = {
  tracking: true,
  comments: 'native',
  pictures: true,
  inheritsFormatting: true,
  formatsMarks: true,
  copiesDominantText: true,
};
