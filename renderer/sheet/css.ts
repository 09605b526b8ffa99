import type { Border, BoxLook, ParagraphLook, TextLook } from '../../sidecar/model/document';
import { HIGHLIGHTS } from '../../sidecar/model/document/formatting';

// A look comes from a file, so each value is checked or quoted before it becomes CSS.

/** Multiples of the font size. */
const TIGHTEST_LINE = 1.1;
const TIGHTEST_SPACING = -0.08;
const DEEP_INDENT_PT = 120;

type Declarations = Record<string, string | false | undefined>;

export function css(declarations: Declarations): string {
  let text = '';
  for (const name in declarations) {
    if (declarations[name]) text += `${name}:${declarations[name]};`;
  }
  return text;
}

/** `--pt` is a point at the sheet's zoom. */
export function points(length: number | undefined): string | undefined {
  return Number.isFinite(length) ? `calc(${length}*var(--pt))` : undefined;
}

/** It may reach into the page's margin, but not off the sheet. */
function indent(length: number | undefined, side: 'left' | 'right'): string | undefined {
  return length && length < 0 ? `max(${points(length)},4pt - var(--margin-${side}))` : points(length);
}

/** On a page that is narrowed to fit, a deep indent still leaves room for words. */
function leftIndent({ left_indent_pt: left = 0, first_line_indent_pt: first = 0 }: ParagraphLook): string | undefined {
  return left > DEEP_INDENT_PT && first >= 0
    ? `min(${points(left)},max(${points(DEEP_INDENT_PT)},100% - ${points(DEEP_INDENT_PT)}))`
    : indent(left || undefined, 'left');
}

/** The highlights that a file may have, beyond those that an edit can set. */
const NAMED_COLORS = new Map(
  Object.entries({
    ...HIGHLIGHTS,
    black: '#000000',
    white: '#FFFFFF',
    darkBlue: '#000080',
    darkCyan: '#008080',
    darkGray: '#808080',
    darkGreen: '#008000',
    darkMagenta: '#800080',
    darkRed: '#800000',
    darkYellow: '#808000',
  }),
);

/** As #RRGGBB. */
export function color(value = ''): string | undefined {
  return /^#?[0-9a-f]{6}$/i.test(value) ? `#${value.slice(-6)}` : NAMED_COLORS.get(value);
}

function keyword(value: string | undefined): string | undefined {
  return /^[a-z]+$/.test(value ?? '') ? value : undefined;
}

const MONOSPACE = /courier|consolas|mono|menlo/i;
const SERIF =
  /times|roman|cambria|garamond|georgia|book|palatino|century(?! gothic)|(?<!sans.)serif|batang|myeongjo|mincho|song|simsun|바탕|명조|궁서/i;

/** The document's font if this machine has it, else one of its kind. */
function fontFamily({ font, code, symbolFont }: TextLook): string | undefined {
  if (!font || symbolFont) return code ? 'var(--mono)' : undefined;
  const kind = MONOSPACE.test(font) ? 'mono' : SERIF.test(font) ? 'serif' : 'sans';
  return `"${font.replace(/[^\p{L}\p{N} ._-]/gu, '')}",var(--${kind})`;
}

function toggle(value: boolean | undefined, on: string): string | undefined {
  return value === undefined ? undefined : value ? on : 'normal';
}

export function textCss(look: TextLook): string {
  // A stand-in font cannot be condensed, only crowded.
  const spacing = Math.max(look.spacing ?? 0, TIGHTEST_SPACING * (look.size_pt ?? 10));
  const isScript = look.superscript || look.subscript;
  const lines = [look.underline && 'underline', look.strike && 'line-through'].filter(Boolean).join(' ');
  return css({
    'font-family': fontFamily(look),
    'font-size': isScript ? (points(look.size_pt && look.size_pt * 0.7) ?? '0.7em') : points(look.size_pt),
    'font-weight': toggle(look.bold, 'bold'),
    'font-style': toggle(look.italic, 'italic'),
    'font-variant': look.smallCaps && 'small-caps',
    'text-transform': look.caps && 'uppercase',
    'letter-spacing': spacing !== 0 && points(spacing),
    'word-spacing': spacing < 0 && points(-spacing),
    'text-decoration': lines,
    'vertical-align': isScript && (look.superscript ? 'super' : 'sub'),
    'line-height': isScript && '0',
    color: color(look.color),
    background: color(look.highlight) ?? color(look.shading),
  });
}

/** `text` gives the line its height, as the paragraph's own font does in CSS. */
export function paragraphCss(look: ParagraphLook, text: TextLook): string {
  return css({
    'font-family': fontFamily(text),
    'font-size': points(text.size_pt),
    'text-align': keyword(look.alignment),
    'margin-left': leftIndent(look),
    'margin-right': indent(look.right_indent_pt, 'right'),
    'text-indent': points(look.first_line_indent_pt),
    'margin-top': points(look.spaceBefore),
    'margin-bottom': points(look.spaceAfter),
    'line-height': Number.isFinite(look.lineHeight) && String(Math.max(look.lineHeight ?? 1, TIGHTEST_LINE)),
    direction: look.rightToLeft && 'rtl',
    background: color(look.shading),
  });
}

/** A number fills the hanging indent, so that the text starts where its next line does. */
export function labelCss(look: ParagraphLook, text: TextLook): string {
  const hanging = -(look.first_line_indent_pt ?? 0);
  const { size_pt, bold, italic, color: ink, highlight } = text;
  return (
    textCss({ size_pt, bold, italic, color: ink, highlight }) + css({ 'min-width': hanging > 0 && points(hanging) })
  );
}

const BORDER_PRESETS: Record<string, Border> = {
  none: { width: 0, style: 'none', color: '#000000' },
  thin: { width: 0.5, style: 'solid', color: '#000000' },
  thick: { width: 1.5, style: 'solid', color: '#000000' },
  double: { width: 0.5, style: 'double', color: '#000000' },
};

function borderCss(border: Border | undefined): string | undefined {
  if (!border || border.style === 'none') return undefined;
  const width = Math.max(border.width || 0, border.style === 'double' ? 2.25 : 0.75);
  return `${width}pt ${keyword(border.style)} ${color(border.color) ?? '#000'}`;
}

export function cellCss(look: BoxLook): string {
  const declarations: Declarations = {
    background: color(look.shading),
    'vertical-align': look.vertical_alignment === 'center' ? 'middle' : keyword(look.vertical_alignment),
    'text-align': keyword(look.alignment),
    height: points(look.height_pt),
  };
  for (const side of ['top', 'right', 'bottom', 'left'] as const) {
    declarations[`border-${side}`] = borderCss(look.edges?.[side] ?? BORDER_PRESETS[look.borders ?? '']);
    declarations[`padding-${side}`] = points(look.padding?.[side] ?? look.padding_pt);
  }
  return css(declarations);
}

export function tableCss(look: BoxLook, gridWidth: number): string {
  return css({
    width: points(gridWidth || look.width_pt),
    'margin-left':
      look.alignment === 'center' || look.alignment === 'right' ? 'auto' : indent(look.left_indent_pt, 'left'),
    'margin-right': look.alignment === 'center' && 'auto',
  });
}
