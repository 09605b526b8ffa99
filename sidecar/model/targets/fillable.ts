import type { Paragraph } from '../document';
import { displayWidth } from './width';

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
  /** How a value sits in a gap of spaces, or after a caption that has no gap. */
  fit?: 'left' | 'right' | 'center' | 'apart';
  /** What the fillable calls itself: a field's name, a placeholder's word, the unit after a number. */
  name?: string;
  choices?: string[];
  isBlank: boolean;
  /** Its text is a prompt, guidance or an example, which says what to write and is no part of the answer. */
  isPrompt?: boolean;
}

/** The text to put in a fillable's place. A gap keeps its width, so that what follows it stays where it was. */
export function fitValue({ fit, start, end }: Fillable, value: string): string {
  if (!fit || value === '') return value;
  if (fit === 'apart') return /^\s/.test(value) ? value : ` ${value}`;
  const spare = Math.max(0, end - start - displayWidth(value));
  const before = { left: 0, right: spare, center: Math.floor(spare / 2) }[fit];
  return ' '.repeat(before) + value + ' '.repeat(spare - before);
}
