import type { Document, Paragraph } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import type { Change } from '../../sidecar/review/api';
import { type ParagraphDraft, wholeText } from './drafts';
import { liveText, markUp } from './markup';
import { PARAGRAPH } from './styled-text';

/**
 * The draft for a version that was saved while she typed, in which her new paragraphs have ids of their own.
 * `sent` is the draft's whole text as it was last staged. Nothing, if no paragraphs around its own read so now.
 */
export function carryOver(
  draft: ParagraphDraft,
  sent: string,
  document: Document,
  changes: readonly Change[],
): ParagraphDraft | undefined {
  if (draft.proposal) return changes.some(({ id }) => id === draft.proposal) ? draft : undefined;
  const place = draft.blocks.map((id) => placesOf(document).get(id)).find(Boolean);
  if (place?.node.type !== 'paragraph') return undefined;
  const index = place.siblings.indexOf(place.node);
  const most = sent.split(PARAGRAPH).length;
  for (let count = most; count > 0; count--) {
    for (let start = index; start > index - count && start >= 0; start--) {
      const blocks = place.siblings.slice(start, start + count);
      if (!blocks.every((block): block is Paragraph => block.type === 'paragraph')) continue;
      if (
        liveText(
          markUp(
            blocks,
            changes.filter(({ status }) => status !== 'rejected'),
          ),
        ) !== sent
      )
        continue;
      return { ...draft, blocks: blocks.map(({ id }) => id), before: [], after: [], body: wholeText(draft) };
    }
  }
  return undefined;
}
