import type { Document } from '../../sidecar/model/document';
import type { FlagKind } from '../../sidecar/model/wording/flags';
import type { ChangeStatus } from '../../sidecar/review/api';
import { type Kind, kindOfStep } from '../edits';
import { blockOf, type Entry, flagsOfEntry, proposalOf, statusOfAll } from './entries';
import { orderOf, sectionRange } from './outline';

export interface Filter {
  status?: ChangeStatus;
  /** An agent, or the author of a tracked change. */
  agent?: string;
  kind?: Kind;
  /** A heading's id. */
  section?: string;
  flag?: FlagKind | 'any' | 'none';
}

export function isFiltering(filter: Filter): boolean {
  return Object.values(filter).some(Boolean);
}

/** A fold keeps those of its changes that pass. */
export function filterEntries(entries: readonly Entry[], filter: Filter, document: Document): readonly Entry[] {
  if (!isFiltering(filter)) return entries;
  const passes = matcher(filter, document);
  return entries.flatMap((entry): Entry[] => {
    if (entry.type !== 'fold') return passes(entry) ? [entry] : [];
    const [first, ...rest] = entry.changes.filter((change) => passes(proposalOf(change, entry.batch)));
    return first ? [{ ...entry, changes: [first, ...rest], status: statusOfAll([first, ...rest]) }] : [];
  });
}

export function authorsOf(entry: Entry): string[] {
  return [...(entry.type === 'tracked' ? [entry.revision.author] : []), ...(entry.batch ? [entry.batch.agent] : [])];
}

function kindOf(entry: Entry): Kind | undefined {
  const plan = entry.changes[0]?.plan;
  return entry.type === 'tracked' ? 'revision' : plan && kindOfStep(plan.step);
}

function matcher(filter: Filter, document: Document): (entry: Entry) => boolean {
  const section = filter.section === undefined ? undefined : sectionRange(document, filter.section);
  const hasFlag = (entry: Entry): boolean => {
    const flags = flagsOfEntry(entry, document);
    if (filter.flag === 'none') return flags.length === 0;
    return flags.some(({ kind }) => filter.flag === 'any' || filter.flag === kind);
  };
  const isInSection = (order: number): boolean => !section || (order >= section.from && order < section.to);

  return (entry) =>
    (!filter.status || entry.status === filter.status) &&
    (!filter.agent || authorsOf(entry).includes(filter.agent)) &&
    (!filter.kind || kindOf(entry) === filter.kind) &&
    isInSection(orderOf(document, blockOf(entry))) &&
    (!filter.flag || hasFlag(entry));
}
