import type { Edit } from '../../model/edit';
import { placesOf } from '../../model/places';
import { pinEdits } from '../../model/plan';
import { Refusal } from '../../model/refusal';
import { textOf } from '../../model/text';
import { type OpenedFile, subjectOf } from '../format';

/** A seeded source of choices (xorshift32). */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  below(limit: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) % Math.max(1, limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)]!;
  }
}

const TEXTS = [
  'new',
  'two words',
  '한글 😀',
  '*a* _b_',
  '1. x',
  '# y',
  'a|b',
  '`',
  '<b> & ]]>',
  '[x](y)',
  'a\nb',
  ' ',
  '\\',
  '---',
  '',
];
const FORMATS = [
  { bold: true },
  { bold: false },
  { italic: true },
  { strike: true },
  { superscript: true },
  { underline: null },
];

function randomEdit({ document }: OpenedFile, dice: Dice): Edit {
  const { node, cell } = dice.pick(placesOf(document).paragraphs);
  const text = textOf(node);
  const start = dice.below(text.length + 1);
  const end = Math.min(text.length, start + dice.below(12));
  const [element_id, new_text, position] = [node.id, dice.pick(TEXTS), dice.pick(['before', 'after'] as const)];
  const anywhere: Edit[] = [
    { op: 'replace_text', element_id, start, end, new_text },
    { op: 'set_text', element_id, new_text },
    { op: 'format', element_id, old_text: text.slice(start, end), occurrence: 1, format: dice.pick(FORMATS) },
    { op: 'insert_block', element_id, position, new_text, kind: dice.pick(['paragraph', 'heading', 'list_item']) },
    { op: 'insert_block', element_id, position, new_text, kind: 'list_item', level: 1 + dice.below(3) },
    { op: 'insert_block', element_id, position, kind: 'table', rows: [[new_text, 'b']] },
    { op: 'delete_block', element_id },
  ];
  if (!cell) return dice.pick(anywhere);
  return dice.pick([
    ...anywhere,
    { op: 'set_text', element_id: cell.cell.id, new_text },
    { op: dice.pick(['insert_row', 'insert_column'] as const), element_id, position, values: [new_text] },
    { op: dice.pick(['delete_row', 'delete_column'] as const), element_id },
    { op: 'delete_block', element_id: cell.table.id },
  ]);
}

/** Up to `count` edits of every kind, which the planner and the format take as one batch. */
export function randomBatch(file: OpenedFile, dice: Dice, count: number): Edit[] {
  const batch: Edit[] = [];
  if (placesOf(file.document).paragraphs.length === 0) return batch;
  for (let tries = 0; tries < count * 3 && batch.length < count; tries++) {
    const edit = randomEdit(file, dice);
    if (!(pinEdits(subjectOf(file), [...batch, edit]) instanceof Refusal)) batch.push(edit);
  }
  return batch;
}
