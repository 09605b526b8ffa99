import { paragraphOf } from '../document/places';
import { isClause } from '../numbering/is-clause';
import type { OperationDefinition } from './definition';

/**
 * Takes away the end mark between a paragraph and the one directly after it. The first that has content gives its id
 * and its formatting to the joined paragraph, and the last its end mark.
 */
export interface JoinParagraphs {
  type: 'join_paragraphs';
  block: string;
  next: string;
}

export const joinParagraphs: OperationDefinition<JoinParagraphs> = {
  nature: 'content',
  touches: ({ block, next }) => [{ block }, { block: next }],
  effects: ({ block, next }, document) => ({
    alters: block,
    removesUnlisted: true,
    renumbers: [block, next].some((id) => isClause(paragraphOf(document, id))),
  }),
  predict: ({ block }, prediction) => prediction.joinNext(block),
};
