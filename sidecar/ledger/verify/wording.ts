import type { OpenedFile } from '../../formats/format';
import type { Block, Document, Paragraph, Story, Table } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { inlineText, textOf } from '../../model/document/text';
import type { Step } from '../../model/edits';
import { firstDifference } from '../../model/equivalence/difference';
import { sameStyle } from '../../model/equivalence/normal-form';
import type { Authored } from '../../model/operations';
import { applyOperations } from '../../model/predict';
import { resolveRevisions, viewOf } from '../../model/revisions/resolve';
import { writtenOperations } from '../gate/content';
import type { Receipt } from '../receipts/schema';

// What a step says is the same in every release: which words go, and which come. Where the marks are cut, and whose
// formatting new text takes, are choices of the planner. This comparison leaves out just those.

export interface PlannedStep {
  step: Step;
  operations: Authored[];
}

/** How many units at each end of a paragraph lie outside all its steps. */
interface Margins {
  head: number;
  tail: number;
}

/** How the result is not what the steps make of the baseline, whichever release planned them. */
export function wordingFault(
  baseline: OpenedFile,
  result: OpenedFile,
  changes: PlannedStep[],
  receipt: Receipt,
): string | undefined {
  const { capabilities } = baseline.format;
  const operations = writtenOperations(
    baseline,
    changes.flatMap((change) => change.operations),
  );
  const resolved = (how: 'accept' | 'reject'): Document =>
    resolveRevisions(result.document, (mark) => (mark.date === receipt.created ? how : undefined));
  const accepted = resolved('accept');
  const predicted = applyOperations(baseline.document, operations, capabilities);
  const stories = new Concession(baseline.document, changes).stories(predicted.stories, accepted.stories);
  const fault = firstDifference({ ...predicted, stories }, accepted, { formatsMarks: capabilities.formatsMarks });
  if (fault) return fault;

  const isAllTracked =
    receipt.changes.every(({ mode }) => mode === 'tracked') &&
    operations.every(({ type }) => type !== 'resolve_revisions');
  const restores = !isAllTracked || wordsOf(resolved('reject')) === wordsOf(baseline.document);
  return restores ? undefined : 'rejecting the new tracked changes does not restore the text';
}

function wordsOf(document: Document): string {
  return placesOf(viewOf(document, 'original'))
    .paragraphs.map(({ node }) => textOf(node))
    .join('\n');
}

/** Takes over into the prediction what the file has, wherever that was the planner's to choose. */
class Concession {
  /** By the id of each paragraph that a step writes in. */
  private readonly margins = new Map<string, Margins>();

  constructor(
    private readonly baseline: Document,
    changes: PlannedStep[],
  ) {
    for (const { step, operations } of changes) {
      for (const operation of operations) if (operation.type === 'splice') this.open(operation.block, step);
    }
  }

  private open(id: string, { element_id, start = 0, end, rejecting }: Step): void {
    const node = placesOf(this.baseline).get(id)?.node;
    if (node?.type !== 'paragraph') return;
    const { length } = textOf(node);
    const hasRange = element_id === id && end !== undefined && !rejecting;
    const [head, tail] = hasRange ? [start, length - end] : [0, 0];
    const others = this.margins.get(id) ?? { head, tail };
    this.margins.set(id, { head: Math.min(head, others.head), tail: Math.min(tail, others.tail) });
  }

  stories(expected: readonly Story[], actual: readonly Story[]): Story[] {
    return expected.map((story, index) => ({ ...story, blocks: this.blocks(story.blocks, actual[index]?.blocks) }));
  }

  private blocks(expected: readonly Block[], actual: readonly Block[] = []): Block[] {
    return expected.map((block, index) => {
      const other = actual[index];
      if (block.type === 'paragraph') return other?.type === 'paragraph' ? this.paragraph(block, other) : block;
      return other?.type === 'table' ? this.table(block, other) : block;
    });
  }

  private paragraph(expected: Paragraph, actual: Paragraph): Paragraph {
    if (textOf(expected) !== textOf(actual)) return expected;
    if (this.isNew(expected)) return actual;
    const margins = this.margins.get(expected.id);
    const written = margins && hasSameMargins(expected, actual, margins) ? actual : expected;
    const [wanted, found] = [expected, actual].map(({ inlines }) => inlines.flatMap(storiesIn));
    // The text boxes and notes of a paragraph are compared, whatever was written beside them.
    const inner = this.stories(wanted ?? [], found ?? []);
    const inlines = written.inlines.map((inline) =>
      inline.type === 'object' && inline.stories
        ? { ...inline, stories: inner.splice(0, inline.stories.length) }
        : inline,
    );
    return { ...expected, inlines, emptyStyle: written.emptyStyle, field: written.field };
  }

  private table(expected: Table, actual: Table): Table {
    const rows = expected.rows.map((row, rowIndex) => {
      const otherRow = actual.rows[rowIndex];
      const cells = row.cells.map((cell, index) => {
        const other = otherRow?.cells[index];
        const style = other && this.isNew(cell) ? other.style : cell.style;
        return { ...cell, style, blocks: this.blocks(cell.blocks, other?.blocks) };
      });
      const isNew = otherRow && row.cells.every((cell) => this.isNew(cell));
      return { ...row, cells, style: isNew ? otherRow.style : row.style };
    });
    return { ...expected, rows, style: this.isNew(expected) ? actual.style : expected.style };
  }

  private isNew({ id }: { id: string }): boolean {
    return placesOf(this.baseline).get(id) === undefined;
  }
}

function storiesIn(inline: Paragraph['inlines'][number]): readonly Story[] {
  return inline.type === 'object' ? (inline.stories ?? []) : [];
}

/** Whether the text outside the steps is formatted alike. */
function hasSameMargins(expected: Paragraph, actual: Paragraph, { head, tail }: Margins): boolean {
  const [wanted = [], found = []] = [expected, actual].map(({ inlines }) =>
    inlines.flatMap((inline) =>
      inline.type === 'text' && !inline.deleted
        ? inlineText(inline)
            .split('')
            .map(() => inline.style)
        : [],
    ),
  );
  const objects = textOf(expected).length - wanted.length;
  return wanted.every((style, index) => {
    const isInMargin = index < head - objects || index >= wanted.length - tail + objects;
    const other = found[index];
    return !isInMargin || (other !== undefined && sameStyle(style, other));
  });
}
