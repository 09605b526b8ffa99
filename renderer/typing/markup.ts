import type { Inline, Paragraph } from '../../sidecar/model/document';
import { inlineText, layoutOf } from '../../sidecar/model/document/text';
import type { Operation, Splice } from '../../sidecar/model/operations';
import type { Change } from '../../sidecar/review/api';
import { type Emphasis, emphasisOf, formatOf, PARAGRAPH } from './styled-text';

/** One UTF-16 unit of saved paragraphs with changes laid over them. A paragraph's mark is one too. */
export interface Unit {
  text: string;
  block: Paragraph;
  /** In the block's saved text. For added text, that of the saved unit after it. */
  offset: number;
  /** As it is drawn. */
  emphasis: Emphasis;
  /** As the reviewer wants it. */
  wanted?: Emphasis;
  addedBy?: Author;
  removedBy?: Author;
}

export const REVIEWER = 'reviewer';
export type Author = Change | typeof REVIEWER;

type Placed = { change: Change; operation: Operation };

/** The saved paragraphs, each with its end mark, and all that the changes add to them and take from them. */
export function markUp(blocks: readonly Paragraph[], changes: readonly Change[]): Unit[] {
  const all = changes.flatMap((change) => change.plan?.operations.map((operation) => ({ change, operation })) ?? []);
  const concerns = ({ operation }: Placed, { id }: Paragraph): boolean =>
    operation.type === 'resolve_revisions' || ('block' in operation && operation.block === id);
  return blocks.flatMap((block) =>
    unitsOf(
      block,
      all.filter((placed) => concerns(placed, block)),
    ),
  );
}

/** What the changes leave, without the last paragraph's mark. */
export function liveText(units: readonly Unit[]): string {
  return textOfUnits(units.slice(0, -1).filter(({ removedBy }) => !removedBy));
}

export function textOfUnits(units: readonly Unit[]): string {
  return units.map(({ text }) => text).join('');
}

function unitsOf(block: Paragraph, operations: Placed[]): Unit[] {
  const units: Unit[] = [];
  const { slots, length } = layoutOf(block);
  const by = (test: (operation: Operation) => boolean): Change | undefined =>
    operations.find(({ operation }) => test(operation))?.change;
  const rejecterOf = (mark: Inline['inserted']): Change | undefined =>
    mark && by((each) => each.type === 'resolve_revisions' && !each.accept && each.marks.includes(mark.id));
  const deleter = by(({ type }) => type === 'delete_block');

  let offset = 0;
  const add = (text: string, emphasis: Emphasis, addedBy: Change): void => {
    for (const unit of text.split('')) units.push({ text: unit, block, offset, emphasis, addedBy });
  };
  const addPieces = ({ pieces, style }: Pick<Splice, 'pieces' | 'style'>, change: Change): void => {
    for (const { text, format, like } of pieces)
      add(text, emphasisOf({ ...(like?.style ?? style).look, ...format }), change);
  };
  const arrive = (position: number): void => {
    for (const { change, operation } of operations) {
      if (operation.type === 'splice' && operation.at === position) addPieces(operation, change);
    }
    for (const { change, operation } of operations) {
      if (operation.type !== 'split_paragraph' || operation.at !== position) continue;
      add(PARAGRAPH, undefined, change);
      if (operation.opening) addPieces(operation.opening, change);
    }
  };

  for (const { inline, position: start } of slots) {
    if (inline.type === 'marker') arrive(start);
    for (const [index, text] of inlineText(inline).split('').entries()) {
      const position = start + index;
      arrive(position);
      const emphasis = inline.type === 'text' ? emphasisAt(inline, position, operations) : undefined;
      const restorer = rejecterOf(inline.deleted);
      if (restorer && !rejecterOf(inline.inserted)) add(text, emphasis, restorer);
      if (inline.deleted) continue;
      const removedBy = deleter ?? rejecterOf(inline.inserted) ?? by((operation) => removes(operation, position));
      units.push({ text, block, offset: offset++, emphasis, removedBy });
    }
  }
  arrive(length);
  const removedBy = deleter ?? by(({ type }) => type === 'join_paragraphs');
  return [...units, { text: PARAGRAPH, block, offset, emphasis: undefined, removedBy }];
}

function removes(operation: Operation, position: number): boolean {
  return operation.type === 'splice' && operation.removes.some(({ from, to }) => from <= position && position < to);
}

function emphasisAt(inline: Inline, position: number, operations: Placed[]): Emphasis {
  return operations.reduce(
    (emphasis, { operation }) => {
      const applies = operation.type === 'format_text' && operation.from <= position && position < operation.to;
      return applies ? emphasisOf({ ...formatOf(emphasis), ...operation.format }) : emphasis;
    },
    emphasisOf(inline.style?.look ?? {}),
  );
}
