import type { Document } from '../../sidecar/model/document';
import type { Edit } from '../../sidecar/model/edits';
import { Line } from '../../sidecar/model/plan/line';
import { findRevision, type Revision } from '../../sidecar/model/revisions/list';
import { withoutObjects } from '../../sidecar/model/wording/hunks';
import { findMatches } from '../../sidecar/model/wording/match';
import type { Batch, Change } from '../../sidecar/review/api';
import type { Decision } from './entries';
import { wordsOf } from './revision-context';

/** What an agent advises, or the reviewer has staged, about one tracked change. */
export interface Response {
  /** What it does to their change. */
  outcome: 'accepted' | 'rejected' | 'countered' | 'commented';
  /** The change that names the tracked change. */
  change: Change;
  /** What is written in its place. */
  counters: Change[];
  batch: Batch;
  /** It settles many tracked changes at once, and has a card of its own. */
  isWholesale?: boolean;
}

/** What the reviewer wants of a tracked change. With a `wording`, it is rejected and her words take its place. */
export interface Answer {
  decision: Decision;
  wording?: string;
  comment?: string;
}

/** The responses in one group of changes, by the id of the tracked change. Counters go with the nearest rejection. */
export function responsesIn(group: readonly Change[], batch: Batch, document: Document): [string, Response][] {
  const responses = group.flatMap((change) => responsesOf(change, batch, document));
  const rejections = responses.filter(([, { outcome, isWholesale }]) => outcome === 'rejected' && !isWholesale);
  const responding = new Set(responses.map(([, { change }]) => change));
  for (const change of rejections.length > 0 ? group : []) {
    const { plan } = change;
    if (responding.has(change) || !plan?.step.rejecting?.length) continue;
    const builtOn = rejections.filter(([id]) => plan.step.rejecting?.includes(id));
    const distance = ([id]: [string, Response]): number => distanceTo(change, id, document);
    const [, nearest] = builtOn.sort((a, b) => distance(a) - distance(b))[0] ?? [];
    if (nearest) Object.assign(nearest, { outcome: 'countered', counters: [...nearest.counters, change] });
  }
  return responses;
}

function responsesOf(change: Change, batch: Batch, document: Document): [string, Response][] {
  const { plan } = change;
  if (!plan) return [];
  const named = findRevision(document, plan.step.element_id);
  const responding = (outcome: Response['outcome']): Response => ({
    outcome,
    change,
    batch,
    counters: [],
    isWholesale: plan.step.all,
  });
  if (named && plan.step.op === 'add_comment') return [[named.id, responding('commented')]];
  const resolved = new Map<string, Response>();
  for (const operation of plan.operations) {
    if (operation.type !== 'resolve_revisions') continue;
    const outcome = operation.accept ? 'accepted' : 'rejected';
    for (const { id } of operation.marks.flatMap((mark) => findRevision(document, mark) ?? [])) {
      resolved.set(id, responding(outcome));
    }
  }
  return [...resolved];
}

function distanceTo({ plan }: Change, revisionId: string, document: Document): number {
  const [site] = findRevision(document, revisionId)?.sites ?? [];
  const splice = plan?.operations.find((operation) => operation.type === 'splice');
  if (!splice) return 0;
  return splice.block === site?.block ? Math.abs(splice.at - (site.from ?? 0)) : Number.MAX_SAFE_INTEGER;
}

/** The response that settles the tracked change at the next save. */
export function standingResponse(responses: readonly Response[]): Response | undefined {
  return responses.find(({ outcome, change }) => outcome !== 'commented' && change.status === 'accepted');
}

export function commentOf({ outcome, change }: Response): string | undefined {
  return outcome === 'commented' ? change.plan?.step.new_text : change.plan?.step.comment;
}

/** As it stands. The wording and the comment are there only if they are her own. */
export function answerOf(responses: readonly Response[]): Answer {
  const standing = standingResponse(responses);
  const own = responses.filter(({ batch, change }) => batch.byReviewer && change.status === 'accepted');
  return {
    decision: standing ? (standing.outcome === 'accepted' ? 'accepted' : 'rejected') : 'pending',
    wording: standing?.batch.byReviewer ? standing.counters[0]?.plan?.step.new_text : undefined,
    comment: own.map(commentOf).find(Boolean),
  };
}

/** What a counter starts from: their words, or those that they struck. Absent where there can be no counter. */
export function counterSeed(revision: Revision, document: Document): string | undefined {
  if (!wordsOf(revision, document)) return undefined;
  const [come, gone] = [revision.newText, revision.oldText].map((text) =>
    withoutObjects(text.replaceAll(/^\n+|\n+$/g, '')),
  );
  return come || gone || undefined;
}

/** The reviewer's own edits that give this answer. */
export function editsFor(revision: Revision, { decision, wording, comment }: Answer, document: Document): Edit[] {
  const element_id = revision.id;
  if (decision === 'pending') return comment ? [{ op: 'add_comment', element_id, new_text: comment }] : [];
  const edit: Edit = { op: decision === 'accepted' ? 'accept_revision' : 'reject_revision', element_id, comment };
  if (wording === undefined) return [edit];
  const group = 'counter';
  return [
    { ...edit, group },
    { op: 'replace_text', ...counterTarget(revision, document), new_text: wording, group },
  ];
}

/** Their new words go by offset. Struck words have none, and go by their occurrence once they are back. */
function counterTarget(revision: Revision, document: Document): Partial<Edit> {
  const words = wordsOf(revision, document);
  if (!words) return {};
  const { paragraph, from, to } = words;
  const now = new Line(document, paragraph).layout;
  const [start, end] = [now.offsetOf(from), now.offsetOf(to)];
  if (end > start) return { element_id: paragraph.id, start, end };
  const later = new Line(document, paragraph, [revision.id]).layout;
  const old_text = later.text.slice(later.offsetOf(from), later.offsetOf(to));
  const index = findMatches(later.text, old_text).findIndex((match) => match.end > later.offsetOf(from));
  return { element_id: paragraph.id, old_text, occurrence: index + 1 };
}
