import { ASPECTS, type Detail, describeDetail } from '../../sidecar/model/compare/aspects';
import { say } from '../language';

/** The settings whose values are the engine's words. Those of any other are numbers, colours or the user's names. */
const WORDED_SETTINGS = new Set(['alignment', 'vertical_alignment', 'borders', 'highlight']);

const VALUES = new Map(
  Object.entries({
    left: '왼쪽',
    center: '가운데',
    right: '오른쪽',
    justify: '양쪽',
    top: '위',
    bottom: '아래',
    none: '없음',
    thin: '가는 선',
    thick: '굵은 선',
    double: '이중선',
    yellow: '노랑',
    green: '초록',
    cyan: '옥색',
    magenta: '분홍',
    blue: '파랑',
    red: '빨강',
    lightGray: '연한 회색',
  }),
);

/** The value of a setting of format, in the window's language. */
export function settingValue<Value>(key: string, value: Value): Value | string {
  if (typeof value !== 'string' || !WORDED_SETTINGS.has(key)) return value;
  return say(value, VALUES.get(value) ?? value);
}

export function detailText(detail: Detail): string {
  const [before, after] = [detail.before, detail.after].map((value) => settingValue(detail.aspect, value));
  return say(describeDetail(detail, 'en'), describeDetail({ ...detail, before, after }, 'ko'));
}

const SWITCHES = new Map<string, Detail['before']>([
  ['on', true],
  ['off', undefined],
  ['none', undefined],
]);

/** The reverse of `describeDetail` in English. */
export function readDetail(text: string): Detail | undefined {
  const aspects = Object.keys(ASPECTS) as Detail['aspect'][];
  const aspect = aspects.find((each) => [':', ' “'].some((next) => text.startsWith(ASPECTS[each][0] + next)));
  if (!aspect) return undefined;
  const rest = text.slice(ASPECTS[aspect][0].length);
  const quoteEnd = rest.startsWith(' “') ? rest.lastIndexOf('”: ') : -1;
  const words = quoteEnd < 0 ? undefined : rest.slice(' “'.length, quoteEnd);
  const [change = '', following] = rest
    .slice(rest.indexOf(': ', quoteEnd) + ': '.length)
    .split(/, and (\d+) after it$/);
  const states = change === 'changed' ? [] : change.split(' → ');
  const [before, after] = states.map((state) => (SWITCHES.has(state) ? SWITCHES.get(state) : state));
  return { aspect, words, before, after, following: following ? Number(following) : undefined };
}
