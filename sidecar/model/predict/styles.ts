import { ANY, type Style, type TextStyle } from '../document';
import { changeFormat, type FormatChange, type TextFormat } from '../document/formatting';
import type { Capabilities } from '../operations';

/** Formatting that the prediction leaves to the writer. */
export function anyStyle<Format extends object, Look>(look: Look): Style<Partial<Format>, Look> {
  return { format: {}, rest: ANY, look };
}

/** New content never takes over a tracked change of formatting. */
export function inherited<Format, Look>(style: Style<Format, Look>): Style<Format, Look> {
  return style.change ? { ...style, change: undefined } : style;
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
export function restyleText(style: TextStyle, change: FormatChange<TextFormat>, capabilities: Capabilities): TextStyle {
  const whole =
    'superscript' in change || 'subscript' in change ? { superscript: null, subscript: null, ...change } : change;
  const stored = Object.entries(whole).map(([key, value]) => [
    key,
    value === false && !capabilities.inheritsFormatting ? null : value,
  ]);
  return restyle(style, Object.fromEntries(stored) as FormatChange<TextFormat>);
}
