import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Change, Review, ReviewUpdate } from '../api';

const CURSORS_KEPT = 32;

/**
 * Cuts a review down to the changes that a window lacks, so that one decision among a thousand proposals
 * sends one. A cursor that is not known, as after a restart, gets them all.
 */
export function createSync(): (review: Review, cursor?: string) => ReviewUpdate {
  const sent = new LRUCache<string, Map<string, Change>>({ max: CURSORS_KEPT });

  return ({ changes, ...rest }, cursor) => {
    const known = cursor === undefined ? undefined : sent.get(cursor);
    if (cursor !== undefined) sent.delete(cursor);
    const next = randomUUID();
    sent.set(next, new Map(changes.map((change) => [change.id, { ...change }])));
    return {
      ...rest,
      cursor: next,
      changeIds: changes.map((change) => change.id),
      changed: changes.filter((change) => !isDeepStrictEqual(known?.get(change.id), change)),
    };
  };
}
