import type { Document, Field, Inline, Paragraph } from '../document';
import { isEnclosing } from '../document/enclosures';
import { rewrite } from '../document/tree';
import type { Decide } from './resolve';
import { revisedBlocks } from './revised-blocks';

/**
 * No revision tracks a control's state, so it follows the text that a rejection is about to leave: a check box is as its
 * character says, and a prompt that comes back is a prompt again.
 */
export function withControlsFollowing(document: Document, decide: Decide): Document {
  const revised = revisedBlocks(document);
  return rewrite(document, {
    skips: (block) => !revised.has(block),
    paragraph: (paragraph) => inParagraph(paragraph, decide),
  });
}

function inParagraph(paragraph: Paragraph, decide: Decide): Paragraph {
  const isRejected = ({ inserted, deleted }: Inline): boolean =>
    [inserted, deleted].some((mark) => mark && decide(mark) === 'reject');
  const shows = ({ inserted, deleted }: Inline): boolean =>
    !(inserted && decide(inserted) === 'reject') && (!deleted || decide(deleted) === 'reject');
  const hasField = paragraph.field ?? paragraph.inlines.some((inline) => inline.type === 'marker' && inline.field);
  if (!hasField || !paragraph.inlines.some(isRejected)) return paragraph;
  const following = (field: Field, content: readonly Inline[]): Field => {
    if (field.kind === 'computed' || !content.some(isRejected)) return field;
    const shown = content.filter((inline) => inline.type === 'text').filter(shows);
    const text = shown.map((inline) => inline.text).join('');
    if (field.glyphs && Object.values(field.glyphs).includes(text))
      return { ...field, checked: text === field.glyphs.checked };
    return shown.length > 0 && shown.every(({ style }) => style.look.prompt) ? { ...field, showsPrompt: true } : field;
  };

  const inlines = [...paragraph.inlines];
  const open: number[] = [];
  for (const [index, inline] of paragraph.inlines.entries()) {
    if (!isEnclosing(inline) || inline.kind !== 'field' || inline.edge === 'point') continue;
    if (inline.edge === 'start') {
      open.push(index);
      continue;
    }
    const at = open.pop() ?? -1;
    const start = inlines[at];
    // The marks of a legacy field stand in runs, and it has no such state.
    if (start?.type !== 'marker' || !start.field || start.style) continue;
    inlines[at] = { ...start, field: following(start.field, paragraph.inlines.slice(at + 1, index)) };
  }
  return { ...paragraph, inlines, field: paragraph.field && following(paragraph.field, paragraph.inlines) };
}
