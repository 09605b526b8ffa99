import type { Block } from '../../model/document';
import type { Content } from '../api';

/** More than fills a screen. */
const PARAGRAPHS = 60;

/** The start of a long document's body, under a version that no review has. A short document is given whole. */
export function firstPageOf(content: Content): Content {
  let left = PARAGRAPHS;
  let isCut = false;
  const fits = (block: Block): boolean => {
    isCut ||= left <= 0;
    left -= block.type === 'table' ? block.rows.length : 1;
    return !isCut;
  };
  const stories = content.document.stories.flatMap((story) => {
    if (story.kind === 'header') return [story];
    return isCut ? [] : [{ ...story, blocks: story.blocks.filter(fits) }];
  });
  return isCut ? { version: '', document: { ...content.document, stories } } : content;
}
