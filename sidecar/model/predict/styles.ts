import { ANY, type BoxStyle, type ParagraphLook, type ParagraphStyle, type Style, type TextStyle } from '../document';
import { type BlockFormat, changeFormat, type FormatChange, type TextFormat } from '../document/formatting';
import type { Traits } from '../operations';

/** Formatting that the prediction leaves to the writer. */
export function anyStyle<Format extends object, Look>(look: Look): Style<Partial<Format>, Look> {
  return { format: {}, rest: ANY, look };
}

/** New content never takes over a tracked change of formatting, and runs in the direction of its own letters. */
export function inherited<Format, Look>(style: Style<Format, Look>): Style<Format, Look> {
  return (style.change ?? style.direction) ? { ...style, change: undefined, direction: undefined } : style;
}

export function restyle<Format extends object, Look extends Format>(
  style: Style<Format, Look>,
  change: FormatChange<Format>,
): Style<Format, Look> {
  const details = Object.entries(style.details ?? {}).filter(([key]) => !(key in change));
  return {
    ...style,
    format: changeFormat(style.format, change),
    details: Object.fromEntries(details) as Style<Format, Look>['details'],
    look: changeFormat<Format>(style.look, change) as Look,
  };
}

/** Superscript and subscript are one property, so a change of either replaces both. */
export function restyleText(style: TextStyle, change: FormatChange<TextFormat>, traits: Traits): TextStyle {
  const whole =
    'superscript' in change || 'subscript' in change ? { superscript: null, subscript: null, ...change } : change;
  const stored = Object.entries(whole).map(([key, value]) => [
    key,
    value === false && !traits.inheritsFormatting ? null : value,
  ]);
  return restyle(style, Object.fromEntries(stored) as FormatChange<TextFormat>);
}

/** The keys of `format` still count, and all else is left to the writer. */
export function opened<Format, Look>({ format, look }: Style<Format, Look>): Style<Format, Look> {
  return { format, rest: ANY, look };
}

export function restyleParagraph(style: ParagraphStyle, change: FormatChange<BlockFormat>): ParagraphStyle {
  const result = restyle(style, change);
  const shown = changeFormat<ParagraphLook>(result.look, {
    ...('space_before_pt' in change && { spaceBefore: change.space_before_pt }),
    ...('space_after_pt' in change && { spaceAfter: change.space_after_pt }),
    ...('line_spacing' in change && { lineHeight: change.line_spacing }),
    ...('page_break_before' in change && { pageBreakBefore: change.page_break_before }),
    ...(change.numbered === false && { numbering: null }),
  });
  return { ...result, look: shown };
}

export const LINK_LOOK = { color: '#0563C1', underline: true };

/** Each format has its own way to make words look like a link, and to take that look away. */
export function withLinkLook(style: TextStyle, isLink: boolean): TextStyle {
  const plain = opened(restyle(style, { color: null, underline: null }));
  return isLink ? { ...plain, look: { ...plain.look, ...LINK_LOOK } } : plain;
}

/** A width or height that a prediction lacks is left to the writer. */
export function unsized(style: BoxStyle): BoxStyle {
  return { ...restyle(style, { width_pt: null, height_pt: null }), look: style.look };
}
