import { OBJECT } from '../document';

const LONGEST_LABEL = 40;

/** A caption as it is spoken: `성    명 :` is `성명`. */
export function tidyLabel(text: string, keep: 'start' | 'end' = 'start'): string {
  const words = withoutLoneBrackets(text.slice(keep === 'start' ? 0 : -400).slice(0, 400))
    .replaceAll(OBJECT, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ :：,;.)\]※*○◦•·▪□■-]+|[ :：,;([/-]+$/g, '')
    .replace(/(?<![가-힣])[가-힣](?: [가-힣](?![가-힣]))+/g, (padded) => padded.replaceAll(' ', ''));
  const characters = Array.from(words);
  if (characters.length <= LONGEST_LABEL) return words;
  if (keep === 'start') return `${characters.slice(0, LONGEST_LABEL).join('').trimEnd()}…`;
  return `…${characters.slice(-LONGEST_LABEL).join('').trimStart()}`;
}

/** A caption that was cut out of a line ends where a bracket from before it closes, and drops one left open. */
function withoutLoneBrackets(text: string): string {
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    const isNoteMark = /\d/.test(text[index - 1] ?? '');
    if (bracket === '(') open.push(index);
    else if (open.pop() === undefined && !isNoteMark && /\p{L}/u.test(text.slice(0, index)))
      return text.slice(0, index);
  }
  const [lone] = open;
  return lone === undefined ? text : `${text.slice(0, lone)} ${text.slice(lone + 1)}`;
}

export function joinLabel(parts: readonly (string | undefined)[]): string {
  return [...new Set(parts.filter(Boolean))].join(' > ');
}
