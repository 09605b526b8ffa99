import type { ChangeRecord, Mapping } from '../../ledger/journal/events';
import type { Document } from '../../model/document';
import { type Place, placesOf } from '../../model/document/places';
import { textOf, textOfBlocks } from '../../model/document/text';
import type { Subject } from '../../model/operations';
import type { Plan } from '../../model/plan';
import { Refusal } from '../../model/refusal';
import { planChange } from '../changes/planner';
import { warningsOf } from '../changes/shown';
import { mapSteps, type Snapshot } from '../snapshot';

/** Carries the changes through another program's edit. An accepted one that the edit bears on waits again. */
export function mapThroughOutsideChange(changes: ChangeRecord[], before: Snapshot, after: Subject): Mapping {
  const mapping = mapSteps(changes, before.subject, after, []);
  for (const change of changes) {
    const mapped = mapping[change.id] ?? { step: change.step };
    if (change.closed || change.lost || change.decision?.status !== 'accepted' || 'lost' in mapped) continue;
    const accepted = before.planner.planOf(change);
    const now = planChange(after, { ...change, step: mapped.step });
    if (accepted instanceof Refusal || now instanceof Refusal) continue;
    if (surroundingsOf(accepted, before.subject.document) !== surroundingsOf(now, after.document)) {
      const waitsAgain =
        'Another program changed the text around it after it was accepted. Check it, and decide again.';
      mapping[change.id] = { ...mapped, waitsAgain };
    } else if (warningsOf(accepted).join() !== warningsOf(now).join()) {
      const waitsAgain =
        'Another program changed the file, and its warnings are others now. Check it, and decide again.';
      mapping[change.id] = { ...mapped, waitsAgain };
    }
  }
  return mapping;
}

/** The text of the blocks that it touches. New text may have been typed beside them already, so it has theirs too. */
function surroundingsOf(plan: Plan, document: Document): string {
  const ids = new Set([plan.block, ...plan.operations.flatMap((one) => ('block' in one ? [one.block] : []))]);
  const places = [...ids].flatMap((id) => placesOf(document).get(id) ?? []);
  const onlyAdds = plan.before === '' && plan.after !== '';
  return JSON.stringify([...new Set(places.map(onlyAdds ? textWithNeighbours : textAt))]);
}

function textAt({ node }: Place): string {
  if (node.type === 'image') return textOf(node.paragraph);
  return textOfBlocks(node.type === 'cell' ? node.blocks : [node]);
}

function textWithNeighbours(place: Place): string {
  const index = place.siblings.findIndex((block) => block === place.node);
  return index < 0 ? textAt(place) : textOfBlocks(place.siblings.slice(Math.max(0, index - 1), index + 2));
}
