import type { Step } from '../../sidecar/model/edits';
import type { Change } from '../../sidecar/review/api';
import type { Amendment } from './amendments';

type Rewording = NonNullable<Amendment['rewordings']>[number];

/** A text of a change that can be reworded. Cells count from 1. */
export type WordingField = { text: string } & (
  | { type: 'text' }
  | { type: 'value'; cell: number }
  | { type: 'cell'; row: number; column: number }
  | { type: 'comment' }
);

export function wordingFields({ plan }: Change): WordingField[] {
  if (!plan) return [];
  const { op, new_text, values = [], rows = [], comment } = plan.step;
  return [
    // A box's text is its glyph.
    ...(new_text === undefined || op === 'set_checked' ? [] : [{ type: 'text' as const, text: new_text }]),
    ...values.map((text, index) => ({ type: 'value' as const, text, cell: index + 1 })),
    ...rows.flatMap((cells, row) =>
      cells.map((text, column) => ({ type: 'cell' as const, text, row: row + 1, column: column + 1 })),
    ),
    ...(comment === undefined ? [] : [{ type: 'comment' as const, text: comment }]),
  ];
}

/** What gives the change these texts, one for each of its fields. */
export function rewordingOf(change: Change, texts: readonly string[]): Rewording {
  const typed = wordingFields(change).map((field, index) => ({ ...field, text: texts[index] ?? field.text }));
  const textsOf = (type: WordingField['type']): string[] =>
    typed.filter((field) => field.type === type).map(({ text }) => text);
  const { values, rows }: Partial<Step> = change.plan?.step ?? {};
  const cells = textsOf('cell');
  return {
    id: change.id,
    text: textsOf('text')[0],
    values: values && textsOf('value'),
    rows: rows?.map(({ length }) => cells.splice(0, length)),
    comment: textsOf('comment')[0],
  };
}

export function isReworded({ proposedText, proposed }: Change): boolean {
  return proposedText !== undefined || proposed !== undefined;
}

/** What brings back the agent's words. */
export function revertingOf({ id, proposedText, proposed }: Change): Rewording {
  return { id, text: proposedText === undefined ? undefined : null, ...(proposed && { comment: '', ...proposed }) };
}
