import { cached } from '../../sidecar/model/cached';
import type { Document } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import type { Change, Review } from '../../sidecar/review/api';
import { isTyped, isVoid } from '../sheet/annotations';
import type { Origin } from '../sheet/drawing';
import { ownerOfNode } from '../sheet/views';
import type { ViewName } from '../state/session';

/** What the sheet is drawn from, and so what typing is laid over. */
export interface Shown {
  version: string;
  saved: Document;
  /** The changes whose effect the text has. */
  changes: Change[];
  /** All changes of the review then, drawn or not. */
  known: Change[];
  /** The sheet shows the prediction, in which nothing is struck. */
  isResult: boolean;
  /** The new file that the drawn changes are for. */
  outputPath?: string;
}

/** Nothing where the view or the format takes no typing. */
export function shownIn(
  view: ViewName,
  saved: Document,
  review: Review,
  drawn: Change[],
  outputPath?: string,
): Shown | undefined {
  if (view === 'original' || !review.format.capabilities.edits.includes('replace_text')) return undefined;
  const isResult = view === 'result';
  const changes = isResult ? drawn : drawn.filter(altersMarkup);
  return { version: review.version, saved, changes, known: review.changes, isResult, outputPath };
}

/** Advice on a tracked change only points at it until it is accepted. */
function altersMarkup(change: Change): boolean {
  const resolves = change.plan?.operations.some(({ type }) => type === 'resolve_revisions');
  return resolves ? change.status === 'accepted' : !isVoid(change);
}

interface Index {
  changes: Map<string, Change>;
  /** The paragraphs that the prediction joins, under the id of each. */
  joined: Map<string, string[]>;
}

const indexes = new WeakMap<Shown, Index>();

function indexOf(shown: Shown): Index {
  return cached(indexes, shown, () => {
    const joined = new Map<string, string[]>();
    for (const operation of shown.isResult ? shown.changes.flatMap(({ plan }) => plan?.operations ?? []) : []) {
      if (operation.type !== 'join_paragraphs') continue;
      const chain = [operation.block, operation.next].flatMap((id) => joined.get(id) ?? [id]);
      for (const id of chain) joined.set(id, chain);
    }
    return { changes: new Map(shown.changes.map((change) => [change.id, change])), joined };
  });
}

/** Where typing in the drawn paragraph with this id goes, if it takes any. */
export function originIn(shown: Shown, id: string): Origin | undefined {
  const { changes, joined } = indexOf(shown);
  const blocksOf = (block: string): string[] => {
    const node = placesOf(shown.saved).get(block)?.node;
    return node?.type === 'paragraph' && !node.locked ? (joined.get(block) ?? [block]) : [];
  };
  const owner = ownerOfNode(id);
  const change = owner === undefined ? undefined : changes.get(owner);
  const made = change?.plan?.operations.find(({ type }) => type === 'insert_paragraph' || type === 'split_paragraph');
  if (change && made?.type === 'insert_paragraph') {
    const blocks = blocksOf(made.block);
    if (isTyped(change)) return { blocks, isNew: true };
    return change.plan?.step.new_text === undefined ? undefined : { blocks, proposal: change.id };
  }
  const blocks = blocksOf(made?.type === 'split_paragraph' ? made.block : id);
  return blocks.length > 0 ? { blocks } : undefined;
}
