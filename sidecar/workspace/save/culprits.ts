import { Refusal } from '../../model/refusal';
import { type ChangeEntry, ChangeSet } from '../changes/change-set';
import type { OpenDocument } from '../document';

/** Each takes a few trial saves. Any more are found by the next save. */
const MOST_CULPRITS = 5;

/** Writes the changes in memory, and says what is wrong with the result, if anything is. */
export type Trial = (items: ChangeEntry[]) => Promise<string | undefined>;

interface Culprit {
  group: ChangeEntry[];
  why: string;
}

/**
 * For changes that could not be written together: makes conflicts of those at fault, and returns the refusal that
 * names them. Only under the lock.
 */
export async function setCulpritsAside(
  document: OpenDocument,
  items: ChangeEntry[],
  fault: string,
  trial: Trial,
): Promise<Refusal> {
  const culprits = await findCulprits(items, fault, trial);
  const refused = culprits.flatMap(({ group, why }) => group.map(({ record }) => [record.id, why] as const));
  document.record({ type: 'save_dropped', refused: Object.fromEntries(refused) });
  const ids = refused.map(([id]) => id);
  const rest = ChangeSet.of(document.current).withStatus('accepted').length;
  return new Refusal('gate_refused', `The save was stopped by ${ids.join(', ')}. ${culprits[0]?.why}`, {
    hint:
      rest > 0
        ? 'The changes at fault are conflicts now. Call apply_changes again to save the rest, and propose those another way.'
        : 'The changes at fault are conflicts now. Propose them another way.',
    details: { change_ids: ids, rest },
  });
}

async function findCulprits(items: ChangeEntry[], firstFault: string, trial: Trial): Promise<Culprit[]> {
  const tryGroups = (groups: ChangeEntry[][]): Promise<string | undefined> => {
    const chosen = new Set(groups.flat());
    return trial(items.filter((item) => chosen.has(item)));
  };
  const culprits: Culprit[] = [];
  const groups = [...new Set(items.map((item) => item.group))];
  let fault: string | undefined = firstFault;
  while (fault !== undefined && culprits.length < MOST_CULPRITS) {
    // The first `sound` groups can be written together, and the first `faulty` cannot.
    let [sound, faulty] = [0, groups.length];
    while (faulty - sound > 1) {
      const middle = (sound + faulty) >> 1;
      const found = await tryGroups(groups.slice(0, middle));
      if (found === undefined) sound = middle;
      else [faulty, fault] = [middle, found];
    }
    const [group = []] = groups.splice(sound, 1);
    const alone = sound === 0 ? fault : await tryGroups([group]);
    const why =
      alone === undefined
        ? `It could not be written together with the other accepted changes: ${fault}.`
        : `It could not be written as it was shown: ${alone}.`;
    culprits.push({ group, why });
    fault = groups.length > 0 ? await tryGroups(groups) : undefined;
  }
  return culprits;
}

/** What went wrong in a write, as the end of a sentence. */
export function faultOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^Nothing was saved[^:]*: /, '').replace(/\.$/, '');
}
