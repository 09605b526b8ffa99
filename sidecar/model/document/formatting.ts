import * as z from 'zod';

const color = z.string().regex(/^#?[0-9a-fA-F]{6}$/, 'a colour is #RRGGBB');
const length = z.number().min(0).max(1584);
const indent = z.number().min(-1584).max(1584);

export const HIGHLIGHTS = {
  yellow: '#FFFF00',
  green: '#00FF00',
  cyan: '#00FFFF',
  magenta: '#FF00FF',
  blue: '#0000FF',
  red: '#FF0000',
  lightGray: '#C0C0C0',
} as const;

export const textFormatSchema = z
  .strictObject({
    bold: z.boolean(),
    italic: z.boolean(),
    underline: z.boolean(),
    strike: z.boolean(),
    superscript: z.boolean(),
    subscript: z.boolean(),
    color,
    highlight: z.string(),
    size_pt: z.number().min(1).max(1638),
    font: z.string().regex(/^[^\p{Cc}\p{Cs}]{1,64}$/u, 'a font is a name of at most 64 characters'),
  })
  .partial();

/** One vocabulary for paragraphs, cells, tables and images; BLOCK_FORMAT_KEYS says which takes which. */
export const blockFormatSchema = z
  .strictObject({
    alignment: z.enum(['left', 'center', 'right', 'justify']),
    left_indent_pt: indent,
    right_indent_pt: indent,
    first_line_indent_pt: indent,
    space_before_pt: length,
    space_after_pt: length,
    /** A multiple of single spacing. */
    line_spacing: z.number().min(0.5).max(5),
    page_break_before: z.boolean(),
    /** Only false is stored: the paragraph has no number, whatever its style says. */
    numbered: z.boolean(),
    style: z.string().min(1),
    shading: color,
    vertical_alignment: z.enum(['top', 'center', 'bottom']),
    width_pt: length,
    height_pt: length,
    borders: z.enum(['none', 'thin', 'thick', 'double']),
    padding_pt: length,
  })
  .partial();

/** Colours are stored as upper-case #RRGGBB, and a highlight as a key of HIGHLIGHTS where one fits. */
export type TextFormat = z.infer<typeof textFormatSchema>;
export type BlockFormat = z.infer<typeof blockFormatSchema>;

/** Values to set; null clears a key. */
export type FormatChange<T> = { [Key in keyof T]?: T[Key] | null };

export const TEXT_FORMAT_KEYS = textFormatSchema.keyof().options;

export const BLOCK_FORMAT_KEYS = {
  paragraph: [
    'alignment',
    'left_indent_pt',
    'right_indent_pt',
    'first_line_indent_pt',
    'space_before_pt',
    'space_after_pt',
    'line_spacing',
    'page_break_before',
    'numbered',
    'style',
  ],
  cell: ['shading', 'alignment', 'vertical_alignment', 'width_pt', 'height_pt', 'borders', 'padding_pt'],
  table: ['alignment', 'width_pt'],
  image: ['alignment', 'width_pt', 'height_pt'],
} as const satisfies Record<string, readonly (keyof BlockFormat)[]>;

export function changeFormat<T extends object>(format: T, change: FormatChange<T>): T {
  const entries = Object.entries({ ...format, ...change });
  return Object.fromEntries(entries.filter(([, value]) => value !== null && value !== undefined)) as T;
}
