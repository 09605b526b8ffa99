import { describeFormat } from '../edits/describe-format';
import { formatTime } from '../language';
import { DIFFS, REVISIONS } from './catalogue/diffs';
import { PROPERTIES } from './catalogue/sending';
import { detailText, readDetail } from './formatting';
import { PARTICLES, particleAfter } from './particles';
import { MESSAGES, type Message, type Value } from './read';
import { type Catalogue, PLACEHOLDER } from './template';

const WORDINGS: Catalogue = { ...MESSAGES, ...DIFFS, ...REVISIONS, ...PROPERTIES };
const PARTICLE = [...PARTICLES.keys()].map((particle) => particle.replace(/[()]/g, '\\$&')).join('|');
const VALUE_AND_PARTICLE = new RegExp(`${PLACEHOLDER.source}(”?)(${PARTICLE})?`, 'g');
const SEPARATORS = { comma: ', ', or: ' 또는 ' };
const SETTING_STATES = new Map([
  ['true', true],
  ['false', false],
  ['cleared', null],
]);

type NameOf = (id: string) => string;

export function inKorean({ code, values }: Message, nameOf: NameOf): string {
  const [, korean = ''] = WORDINGS[code] ?? [];
  return korean.replace(VALUE_AND_PARTICLE, (_, name: string, quote: string, particle: string | undefined) => {
    const value = values[name];
    const word = value ? wordValue(value, nameOf) : '';
    return word + quote + (particle ? particleAfter(word, particle) : '');
  });
}

/** English is never shown bare. */
export function asOriginal(english: string): string {
  return `(영어 원문: ${english})`;
}

function wordValue(value: Value, nameOf: NameOf): string {
  switch (value.kind) {
    case 'message':
      return inKorean(value, nameOf);
    case 'text':
      return value.text;
    case 'id':
      return nameOf(value.text);
    case 'time':
      return formatTime(value.text) || value.text;
    case 'unknown':
      return asOriginal(value.text);
    case 'list':
      return value.items.map((item) => wordValue(item, nameOf)).join(SEPARATORS[value.separator]);
    case 'detail': {
      const detail = readDetail(value.text);
      return detail ? detailText(detail) : value.text;
    }
    case 'settings': {
      const states = value.settings.map(([key, text]) => [
        key,
        SETTING_STATES.has(text) ? SETTING_STATES.get(text) : text,
      ]);
      return describeFormat(Object.fromEntries(states));
    }
  }
}
