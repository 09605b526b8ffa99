import { cached } from '../../sidecar/model/cached';
import type { Document } from '../../sidecar/model/document';
import { type Flag, type FlagKind, flagsOf } from '../../sidecar/model/wording/flags';
import { placesOf } from '../../sidecar/model/document/places';
import type { Plan } from '../../sidecar/model/plan';
import { type Heading, outlineOf } from '../../sidecar/model/reading/outline';
import type { Batch, Change, ChangeStatus, Review } from '../../sidecar/review/api';
import { type Kind, kindOfStep } from '../edits';

export interface Filter {
  status?: ChangeStatus;
  agent?: string;
  kind?: Kind;
  /** A heading's id. */
  section?: string;
  flag?: FlagKind | 'any' | 'none';
}

/** A change as the list shows it. */
export interface Entry {
  change: Change;
  batch: Batch;
}

const flagsByPlan = new WeakMap<Plan, Flag[]>();
const headingsByOrder = new WeakMap<Document, (Heading | undefined)[]>();
const outlines = new WeakMap<Document, Heading[]>();

export function flagsOfChange({ plan }: Change, document: Document): Flag[] {
  return plan ? cached(flagsByPlan, plan, () => flagsOf(plan, document)) : [];
}

export function kindOf({ plan }: Change): Kind | undefined {
  return plan && kindOfStep(plan.step);
}

export function headingsOf(document: Document): Heading[] {
  return cached(outlines, document, () => outlineOf(document, { typedOutline: true }).headings);
}

export function orderOf(document: Document, block: string | undefined): number {
  return (block === undefined ? undefined : placesOf(document).get(block)?.order) ?? Infinity;
}

/** The orders of the places under a heading, its subsections included. */
export function sectionRange(document: Document, id: string): { from: number; to: number } {
  const headings = headingsOf(document);
  const index = headings.findIndex((heading) => heading.id === id);
  const level = headings[index]?.level ?? 0;
  const next = headings.slice(index + 1).find((heading) => heading.level <= level);
  const lastOfBody = placesOf(document).all.findLast((place) => place.story.kind === 'body')?.order ?? 0;
  return { from: orderOf(document, id), to: next ? orderOf(document, next.id) : lastOfBody + 1 };
}

/** The nearest heading at or before a block of the body. */
export function headingAbove(document: Document, block: string): Heading | undefined {
  const place = placesOf(document).get(block);
  if (place?.story.kind !== 'body') return undefined;
  return cached(headingsByOrder, document, () => {
    const byId = new Map(headingsOf(document).map((heading) => [heading.id, heading]));
    let current: Heading | undefined;
    return placesOf(document).all.map(({ node }) => (current = byId.get(node.id) ?? current));
  })[place.order];
}

/** In document order. Batches stay in the order of their arrival, so that a new one pushes nothing aside. */
export function listEntries(review: Review, document: Document, filter: Filter, byBatch: boolean): Entry[] {
  const batches = new Map(review.batches.map((batch, index) => [batch.id, { batch, index }]));
  const passes = matcher(document, filter);
  const rows = review.changes.flatMap((change) => {
    const { batch, index = 0 } = batches.get(change.batch) ?? {};
    if (!batch || !passes(change, batch)) return [];
    const order = Math.min(orderOf(document, change.plan?.block), Number.MAX_SAFE_INTEGER);
    return [{ change, batch, rank: byBatch ? index : 0, order, offset: change.plan?.step.start ?? 0 }];
  });
  return rows.sort((a, b) => a.rank - b.rank || a.order - b.order || a.offset - b.offset);
}

function matcher(document: Document, filter: Filter): (change: Change, batch: Batch) => boolean {
  const section = filter.section === undefined ? undefined : sectionRange(document, filter.section);
  const hasFlag = (change: Change): boolean => {
    const flags = flagsOfChange(change, document);
    if (filter.flag === 'none') return flags.length === 0;
    return flags.some(({ kind }) => filter.flag === 'any' || filter.flag === kind);
  };
  const isInSection = (order: number): boolean => !section || (order >= section.from && order < section.to);

  return (change, batch) =>
    (!filter.status || change.status === filter.status) &&
    (!filter.agent || batch.agent === filter.agent) &&
    (!filter.kind || kindOf(change) === filter.kind) &&
    (!section || isInSection(orderOf(document, change.plan?.block))) &&
    (!filter.flag || hasFlag(change));
}

/** The changes, and those that are decided together with them. */
export function withGroups(chosen: readonly Change[], all: readonly Change[]): Change[] {
  const keyOf = ({ id, batch, group }: Change): string => (group === undefined ? id : `${batch}\n${group}`);
  const keys = new Set(chosen.map(keyOf));
  return all.filter((change) => keys.has(keyOf(change)));
}

export function countOf(review: Review | undefined, status: ChangeStatus): number {
  return review?.changes.filter((change) => change.status === status).length ?? 0;
}
