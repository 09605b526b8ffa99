import type { Paragraph } from '../document';
import { placesOf } from '../document/places';
import { labelsOf } from '../numbering/labels';
import type { Subject } from '../operations';
import { applyOperations } from '../predict';
import { isInsertion } from '../predict/arrange';
import type { Plan } from './step';

export interface NewBlock {
  /** The number that the word processor will show. */
  label?: string;
  style?: string;
  /** The id of the paragraph that it looks like. */
  like?: string;
}

function addsParagraph({ operations }: Plan): boolean {
  return operations.some((operation) => isInsertion(operation) || operation.type === 'split_paragraph');
}

/** Of the first paragraph that each plan adds or moves, once they are all saved. */
export function describeNewBlocks({ document, capabilities }: Subject, plans: readonly Plan[]): Map<Plan, NewBlock> {
  if (!plans.some(addsParagraph)) return new Map();
  const operations = plans.flatMap((plan, index) =>
    plan.operations.map((operation) => ({ ...operation, owner: String(index) })),
  );
  const predicted = applyOperations(document, operations, capabilities);
  const firsts = new Map<string, Paragraph>();
  for (const { node, cell } of placesOf(predicted).paragraphs) {
    const owner = /^\+(\d+)\./.exec(node.id)?.[1];
    if (owner !== undefined && !firsts.has(owner) && !cell?.table.id.startsWith('+')) firsts.set(owner, node);
  }
  const labels = labelsOf(predicted);
  const describe = (plan: Plan, index: number): NewBlock => {
    const [operation] = plan.operations.filter(isInsertion);
    if (operation?.type === 'move_block') return { label: labels.get(operation.source) };
    const paragraph = firsts.get(String(index));
    const id = paragraph?.style.format.style;
    const style = document.paragraphStyles?.find((named) => named.id === id)?.name ?? id;
    return {
      label: paragraph && labels.get(paragraph.id),
      style,
      like: operation?.type === 'insert_paragraph' ? operation.like?.block : undefined,
    };
  };
  return new Map(plans.flatMap((plan, index) => (addsParagraph(plan) ? [[plan, describe(plan, index)]] : [])));
}
