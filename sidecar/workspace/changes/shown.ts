import type { ChangeRecord, Shown } from '../../ledger/journal/events';
import type { Plan } from '../../model/plan';

// An acceptance is bound to what was shown. The journal keeps that, and each later plan is held against it.

/** Of a longer text, only the surroundings of the change are kept. */
const LONGEST_WHOLE_TEXT = 4000;
const CONTEXT = 200;

type Texts = Pick<Shown, 'before' | 'after'>;

export function shownOf(plan: Plan): Shown {
  return { block: plan.block, diff: plan.diff, ...nearChange(plan), warnings: warningsOf(plan) };
}

/** With why it cannot be tracked. */
export function warningsOf({ warnings, untracked }: Plan): string[] {
  return untracked ? [...warnings, untracked] : warnings;
}

/**
 * Why the plan is not the one that was shown, if it is not. How its words are cut into marks does not count,
 * nor what other changes have since made of the rest of its paragraph.
 */
export function departureFrom({ shown }: Pick<ChangeRecord, 'shown'>, plan: Plan): string | undefined {
  if (effectOf(shown) !== effectOf(plan)) {
    return 'It would now write something other than what was shown when it was accepted. Check it, and decide again.';
  }
  const seen = shown.warnings;
  if (seen && warningsOf(plan).some((warning) => !seen.includes(warning))) {
    return 'It has a warning that was not shown when it was accepted. Check it, and decide again.';
  }
  return undefined;
}

/** What a decision must record, where the reviewer is looking at another plan than the journal has. */
export function shownIfNew({ record, plan }: { record: ChangeRecord; plan?: Plan }): Shown | undefined {
  return plan && (!record.shown.warnings || departureFrom(record, plan)) ? shownOf(plan) : undefined;
}

function effectOf(texts: Texts): string {
  const { head, tail } = sharedEnds(texts);
  const removed = texts.before.slice(head, texts.before.length - tail);
  const added = texts.after.slice(head, texts.after.length - tail);
  if (removed && added) return JSON.stringify([removed, added]);
  // Where a pure insertion or deletion starts depends on the words beside it, but which letters it has does not.
  const letters = (text: string): string => text.split('').sort().join('');
  return JSON.stringify([letters(removed), letters(added)]);
}

/** How many units the texts have in common at their start, and then at their end. */
function sharedEnds({ before, after }: Texts): { head: number; tail: number } {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  let tail = 0;
  const fromEnd = (text: string): number => text.charCodeAt(text.length - 1 - tail);
  while (tail < shortest - head && fromEnd(before) === fromEnd(after)) tail++;
  return { head, tail };
}

function nearChange({ before, after }: Texts): Texts {
  if (before.length <= LONGEST_WHOLE_TEXT) return { before, after };
  const { head, tail } = sharedEnds({ before, after });
  const splitsPair = (offset: number): boolean => /[\udc00-\udfff]/.test(before.charAt(offset));
  let start = Math.max(0, head - CONTEXT);
  if (splitsPair(start)) start--;
  let spared = Math.max(0, tail - CONTEXT);
  if (splitsPair(before.length - spared)) spared--;
  const cut = (text: string): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, text.length - spared)}${spared > 0 ? '…' : ''}`;
  return { before: cut(before), after: cut(after) };
}
