import type { JSONContent } from '@tiptap/core';
import type { Block, Image, ObjectInline, Placeholder, Story } from '../../sidecar/model/document';
import { textOfBlocks } from '../../sidecar/model/document/text';
import { withoutObjects } from '../../sidecar/model/wording/hunks';
import { isDark } from './contrast';
import { color, css, points } from './css';
import { type Drawing, isDrawnInPlace } from './drawing';
import { objectName } from './names';

export type DrawBlocks = (blocks: readonly Block[], drawing: Drawing) => JSONContent[];

const WATERMARK_PT = 72;
const READS_AS_TEXT = /symbol|equation|number|mark|character|ruby|dropdown/;

export function objectNode(object: ObjectInline, drawing: Drawing, drawBlocks: DrawBlocks): JSONContent {
  const { kind, caption, image, field, style, stories = [] } = object;
  const inner = stories.filter(isDrawnInPlace);
  if (inner.length > 0) return frameNode(kind, inner, drawing, drawBlocks);
  if (image) return imageNode(image, caption);
  const draw = (className: string, text: string): JSONContent => ({
    type: 'object',
    attrs: { kind: className, text, title: objectName(kind) },
  });
  if (field?.kind === 'checkbox') return draw('checkbox', field.checked ? '☒' : '☐');
  if (kind === 'footnote' || kind === 'endnote') {
    const note = withoutObjects(textOfBlocks(stories.flatMap(({ blocks }) => blocks))).trim();
    return {
      type: 'object',
      attrs: { kind: style.look.superscript ? 'symbol' : 'note-mark', text: caption ?? '*', note },
    };
  }
  if (kind.endsWith(' break')) return draw('break', objectName(kind));
  if (kind === 'horizontal rule') return draw('rule', '');
  // The note's label shows it.
  if (kind === 'note number') return draw('elsewhere', '');
  if (caption && READS_AS_TEXT.test(kind)) return draw(kind === 'equation' ? 'equation' : 'symbol', caption);
  return draw('placeholder', placeholderText(object));
}

export function placeholderText({ kind, caption }: Placeholder): string {
  return caption ? `${objectName(kind)}: ${caption}` : objectName(kind);
}

function frameNode(kind: string, stories: Story[], drawing: Drawing, drawBlocks: DrawBlocks): JSONContent {
  if (stories.every((story) => story.kind === 'table')) {
    return {
      type: 'frame',
      attrs: { kind: 'frame' },
      content: stories.flatMap(({ blocks }) => drawBlocks(blocks, drawing)),
    };
  }
  const content = stories.map(({ blocks, fill }): JSONContent => {
    const background = color(fill);
    const attrs = { style: css({ background }), kind: isDark(background) ? 'on-dark' : null };
    return { type: 'box', attrs, content: drawBlocks(blocks, { ...drawing, ground: background ?? drawing.ground }) };
  });
  return { type: 'frame', attrs: { kind: 'frame boxed', caption: objectName(kind) }, content };
}

/** A watermark takes no room on its page, so it is drawn small. */
function imageNode({ id, media, behindText, format }: Image, alt: string | undefined): JSONContent {
  const { width_pt: width, height_pt: height } = format;
  const shown = behindText && width ? Math.min(width, WATERMARK_PT * Math.min(1, width / (height ?? width))) : width;
  const style = css({
    width: points(shown),
    'aspect-ratio': Boolean(width && height) && `${Number(width)}/${Number(height)}`,
  });
  return { type: 'image', attrs: { id, media, alt, style } };
}
