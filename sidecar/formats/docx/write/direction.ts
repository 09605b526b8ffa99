const SCRIPTS = ['Hebrew', 'Arabic', 'Syriac', 'Thaana', 'Nko'].map((name) => String.raw`\p{Script=${name}}`).join('');
const RIGHT_TO_LEFT = String.raw`[${SCRIPTS}]\p{M}*`;
const LEFT_TO_RIGHT = String.raw`(?![${SCRIPTS}])\p{L}\p{M}*`;
const NEUTRAL = String.raw`[^\p{L}${SCRIPTS}]*`;

/** From a letter to the last of its direction that no letter of the other comes before. Slow to build, and rarely needed. */
const WORDS = `(${RIGHT_TO_LEFT}(?:${NEUTRAL}${RIGHT_TO_LEFT})*)|${LEFT_TO_RIGHT}(?:${NEUTRAL}${LEFT_TO_RIGHT})*`;
const HAS_RIGHT_TO_LEFT = new RegExp(RIGHT_TO_LEFT, 'u');

export interface Stretch {
  text: string;
  isRightToLeft: boolean;
}

/**
 * Cuts text where its direction turns. Spaces, figures and punctuation between words of one direction go with them,
 * and others with the paragraph, as in the Unicode bidirectional algorithm. Text with no right-to-left letter keeps
 * the formatting of its run, as all new words do.
 */
export function byDirection(text: string, runIsRightToLeft: boolean, paragraphIsRightToLeft: boolean): Stretch[] {
  if (!HAS_RIGHT_TO_LEFT.test(text) || !/\p{L}/u.test(text)) return [{ text, isRightToLeft: runIsRightToLeft }];
  const stretches: Stretch[] = [];
  const add = (part: string, isRightToLeft: boolean): void => {
    const last = stretches.at(-1);
    if (last?.isRightToLeft === isRightToLeft) last.text += part;
    else if (part !== '') stretches.push({ text: part, isRightToLeft });
  };
  const around = paragraphIsRightToLeft || runIsRightToLeft;
  let at = 0;
  for (const { 0: words, 1: rightToLeft, index } of text.matchAll(new RegExp(WORDS, 'gu'))) {
    add(text.slice(at, index), around);
    add(words, rightToLeft !== undefined);
    at = index + words.length;
  }
  add(text.slice(at), around);
  return stretches;
}
