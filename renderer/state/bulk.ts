import type { Document } from '../../sidecar/model/document';
import type { ChangeStatus, Review } from '../../sidecar/review/api';
import { adviceOn } from './amendments';
import { type Entry, flagsOfEntry, groupKeyOf, proposalOf, warningsOf } from './entries';
import { groupBy } from './group-by';

/** The cards that wait, sorted by what accepting them all at once may do with each. */
export interface Triage {
  plain: Entry[];
  /** Flagged or warned of: accepted only if she asks again. */
  flagged: Entry[];
  /** Alternatives to one another, or advised against: each needs her choice. */
  contested: Entry[];
  /** She is still writing on them. */
  drafted: Entry[];
}

/** One entry for each decision that waits. */
export function waitingIn(entries: readonly Entry[]): Entry[] {
  const single = entries.flatMap((entry): Entry[] => {
    if (entry.type === 'fold') return entry.changes.map((change) => proposalOf(change, entry.batch));
    return [entry];
  });
  return [...new Map(single.map((entry) => [entry.id, entry])).values()].filter(({ status }) => status === 'pending');
}

/** The waiting entries, and those among `all` that are decided together with them. */
export function withPartners(chosen: readonly Entry[], all: readonly Entry[]): Entry[] {
  const waiting = waitingIn(chosen);
  const ids = new Set(waiting.map(({ id }) => id));
  const keys = new Set(waiting.flatMap((entry) => (entry.type === 'tracked' ? [] : entry.changes.map(groupKeyOf))));
  const isPartner = (entry: Entry): boolean =>
    entry.type === 'proposal' && !ids.has(entry.id) && keys.has(groupKeyOf(entry.changes[0]));
  return [...waiting, ...waitingIn(all).filter(isPartner)];
}

/** A group is left out whole if any of its members is. */
export function triage(waiting: readonly Entry[], document: Document, drafts: ReadonlySet<string>): Triage {
  const ids = new Set(waiting.flatMap((entry) => (entry.type === 'tracked' ? [] : entry.changes.map(({ id }) => id))));
  const isContested = (entry: Entry): boolean =>
    entry.type === 'tracked'
      ? adviceOn(entry).some(({ outcome, change }) => outcome !== 'accepted' && change.status === 'pending')
      : entry.changes.some(({ alternatives }) => alternatives?.some((id) => ids.has(id)));
  const isFlagged = (entry: Entry): boolean => flagsOfEntry(entry, document).length > 0 || warningsOf(entry).length > 0;

  const sorted: Triage = { plain: [], flagged: [], contested: [], drafted: [] };
  const keyOf = (entry: Entry): string => (entry.type === 'proposal' ? groupKeyOf(entry.changes[0]) : entry.id);
  for (const group of groupBy(waiting, keyOf).values()) {
    if (group.some(({ id }) => drafts.has(id))) sorted.drafted.push(...group);
    else if (group.some(isContested)) sorted.contested.push(...group);
    else if (group.some(isFlagged)) sorted.flagged.push(...group);
    else sorted.plain.push(...group);
  }
  return sorted;
}

/** The entries as they are now, if they have that status and say what they said. */
export function stillAs(
  entries: readonly Entry[],
  status: ChangeStatus,
  { review, unfiltered, ownTracked }: { review?: Review; unfiltered: Entry[]; ownTracked: Entry[] },
): Entry[] {
  const changes = new Map(review?.changes.map((change) => [change.id, change]));
  const cards = new Map([...unfiltered, ...ownTracked].map((entry) => [entry.id, entry]));
  return entries.flatMap((entry) => {
    if (entry.type !== 'proposal') {
      const now = cards.get(entry.id);
      const isSame = entry.type !== 'tracked' || (now?.type === 'tracked' && now.revision === entry.revision);
      return now?.status === status && isSame ? [now] : [];
    }
    const now = changes.get(entry.id);
    return now?.status === status && now.diff === entry.changes[0].diff ? [proposalOf(now, entry.batch)] : [];
  });
}
