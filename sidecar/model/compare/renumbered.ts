import type { Paragraph } from '../document';
import type { Place } from '../document/places';
import { countParagraphs, labelOf } from '../numbering/labels';
import { isBullet } from '../reading/clauses';
import type { Detail } from './aspects';

type Pair = [before: Place<Paragraph>, after: Place<Paragraph>];

/**
 * The first clause of each series that is numbered otherwise for no reason in the text. Only the clauses that both
 * versions have are counted, so that one which came or went does not show as a change to all that follow.
 */
export function findRenumbered(
  pairs: readonly Pair[],
  labels: (pair: Pair) => (string | undefined)[],
): Map<Paragraph, Detail> {
  const shared = pairs.filter(([before, after]) => {
    const [old, fresh] = [before.node.style.look.numbering, after.node.style.look.numbering];
    return old && fresh && old.level === fresh.level;
  });
  const [old, fresh] = [0, 1].map((side) => {
    const counts = countParagraphs(shared.map((pair) => pair[side] as Place<Paragraph>));
    return new Map(counts.map((counted) => [counted.place.node, counted]));
  });

  const found = new Map<Paragraph, Detail>();
  const series = new Map<string, Detail>();
  for (const pair of shared) {
    const [a, b] = [old?.get(pair[0].node), fresh?.get(pair[1].node)];
    const numberings = pair.flatMap(({ node }) => node.style.look.numbering ?? []);
    if (!a || !b || numberings.every(isBullet) || labelOf(a) === labelOf(b)) continue;
    const shifts = b.values.flatMap((value, level) =>
      value === a.values[level] ? [] : `${level} ${(value ?? 0) - (a.values[level] ?? 0)}`,
    );
    const key = `${numberings[1]?.counter} ${shifts[0] ?? numberings[1]?.level}`;
    const first = series.get(key);
    if (first) {
      first.following = (first.following ?? 0) + 1;
      continue;
    }
    const [before, after] = labels(pair);
    if (before === after) continue;
    const detail: Detail = { aspect: 'number', before, after };
    series.set(key, detail);
    found.set(pair[1].node, detail);
  }
  return found;
}
