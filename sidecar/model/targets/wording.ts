import { OBJECT } from '../document';

const LONGEST_LABEL = 40;

/** A caption as it is spoken: `성    명 :` is `성명`. */
export function tidyLabel(text: string, keep: 'start' | 'end' = 'start'): string {
  const words = text
    .replaceAll(OBJECT, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ :：,;.)\]※*○◦•·□■-]+|[ :：,;([/-]+$/g, '')
    .replace(/(?<![가-힣])[가-힣](?: [가-힣](?![가-힣]))+/g, (padded) => padded.replaceAll(' ', ''));
  const characters = Array.from(words);
  if (characters.length <= LONGEST_LABEL) return words;
  if (keep === 'start') return `${characters.slice(0, LONGEST_LABEL).join('').trimEnd()}…`;
  return `…${characters.slice(-LONGEST_LABEL).join('').trimStart()}`;
}

export function joinLabel(parts: readonly (string | undefined)[]): string {
  return [...new Set(parts.filter(Boolean))].join(' > ');
}
