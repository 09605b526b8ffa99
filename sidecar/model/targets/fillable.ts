import type { Paragraph } from '../document';
import { textOf } from '../document/text';
import { displayWidth } from './width';

/** How many letters take the room of one tab, at the default stops. A tab too many would start a new line. */
const LETTERS_TO_A_TAB = 6;

/** Something to fill within a paragraph. `start` and `end` are offsets in its visible text. */
export interface Fillable {
  paragraph: Paragraph;
  kind: 'field' | 'blank' | 'checkbox';
  start: number;
  end: number;
  /** The paragraph's nth field, from 1. */
  field?: number;
  checked?: boolean;
  /** The whole text of a typed box in each state. */
  glyphs?: { checked: string; unchecked: string };
  /** How a value sits in a gap of spaces, on a line that tabs draw, or after a caption or before a seal that has no gap. */
  fit?: 'left' | 'right' | 'center' | 'rule' | 'apart' | 'before';
  /** Its line has no room to spare. */
  isTight?: boolean;
  /** The gap is underlined, and so is a value in it. */
  underline?: boolean;
  /** What the fillable calls itself: a field's name, a placeholder's word, the unit after a number. */
  name?: string;
  choices?: string[];
  chosen?: string;
  isBlank: boolean;
  /** Its text is a prompt, guidance or an example, which says what to write and is no part of the answer. */
  isPrompt?: boolean;
}

/** The text to put in a fillable's place. A gap keeps its width, so that what follows it stays where it was. */
export function fitValue({ paragraph, fit, start, end, isTight }: Fillable, value: string): string {
  if (!fit || value === '') return value;
  if (fit === 'rule') return onRule(textOf(paragraph), start, end, value);
  if (fit === 'before') return `${value.trimEnd()}  `;
  if (fit === 'apart') return /^\s/.test(value) ? value : ` ${value}`;
  // Letters are wider than the spaces that they replace, which is enough to break a full line.
  const width = displayWidth(value);
  const slack = isTight ? Math.max(2, Math.ceil(width / 4)) : 0;
  const spare = Math.max(0, end - start - width - slack);
  const before = { left: 0, right: spare, center: Math.floor(spare / 2) }[fit];
  return ' '.repeat(before) + value + ' '.repeat(spare - before);
}

/** The tabs that the value leaves room for stay, since they draw the rest of the line. No tab is added. */
function onRule(line: string, start: number, end: number, value: string): string {
  const tabs = line.slice(start, end).split('\t').length - 1;
  const left = Math.max(1, tabs - Math.ceil(displayWidth(value) / LETTERS_TO_A_TAB));
  return (/\S/.test(line.charAt(start - 1)) ? ' ' : '') + value + '\t'.repeat(left);
}
