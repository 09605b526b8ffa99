import type { Paragraph } from '../document';
import { layoutOf } from '../document/text';
import type { TypedFillable } from './blanks';

const FEWEST_SPACES = 3;
/** A caption whose answer is there. */
const ANSWERED = /[:：]\s*[^\s:：][^\t:：]*$/;

/** Lines to write on that formatting draws: underlined tabs or spaces, and tabs with a leader. */
export function ruledBlanks(paragraph: Paragraph, text: string): TypedFillable[] {
  if (!/\t|\s{3}/.test(text)) return [];
  const isUnderlined = underlinesOf(paragraph);
  const leaders = leaderTabs(paragraph, text);
  const marks = text.replace(/\s/g, (space, at: number) => (isUnderlined[at] || leaders.has(at) ? '\0' : space));
  return [...marks.matchAll(/\0+/g)].flatMap(({ 0: rule, index }): TypedFillable[] => {
    const end = index + rule.length;
    const hasTab = text.slice(index, end).includes('\t');
    const isWrittenOn = [index - 1, end].some((at) => isUnderlined[at] && !/[:：]/.test(text.charAt(at)));
    const isAnswered = ANSWERED.test(text.slice(Math.max(0, index - 200), index));
    if (isWrittenOn || isAnswered || (!hasTab && rule.length < FEWEST_SPACES)) return [];
    const underline = isUnderlined[index];
    return [{ kind: 'blank', start: index, end, fit: hasTab ? 'rule' : 'left', underline, isBlank: true }];
  });
}

/** For each offset. */
function underlinesOf(paragraph: Paragraph): boolean[] {
  return layoutOf(paragraph).slots.flatMap(({ inline, width }) =>
    Array.from({ length: width }, () => inline.style?.look.underline === true),
  );
}

/** Which stop a tab reaches depends on the text before it, so they are paired from the end of the line. */
function leaderTabs({ style }: Paragraph, text: string): Set<number> {
  const stops = style.look.tabs ?? [];
  const tabs = [...text.matchAll(/\t/g)].map(({ index }) => index);
  const isRule = (at: number, rank: number): boolean => {
    const { leader } = stops.at(rank - tabs.length) ?? {};
    if (!leader || /^\t\d+$/.test(text.slice(at))) return false;
    // Dots also lead from the entries of a table of contents.
    return leader === 'underscore' || /(?:^|[:：])\s*$/.test(text.slice(Math.max(0, at - 20), at));
  };
  return new Set(tabs.filter(isRule));
}
