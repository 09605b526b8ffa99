import type { Language, Settings } from '../sidecar/review/api';

let language = resolveLanguage('system');

export function resolveLanguage(setting: Settings['language']): Language {
  if (setting !== 'system') return setting;
  // Node 20, where the unit tests may run, has no navigator.
  return globalThis.navigator?.language.startsWith('ko') ? 'ko' : 'en';
}

/** What is on screen keeps its words until it is mounted again. */
export function setLanguage(next: Language): void {
  language = next;
}

export function isKorean(): boolean {
  return language === 'ko';
}

/** Each of the window's texts stands where it is used, in both languages, so that neither can be forgotten. */
export function say(en: string, ko: string): string {
  return isKorean() ? ko : en;
}

/** "1 change", "1,200 changes". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatTime(iso: string | undefined): string {
  const date = new Date(iso ?? '');
  if (Number.isNaN(date.getTime())) return '';
  const isToday = date.toDateString() === new Date().toDateString();
  const locale = globalThis.navigator?.language.startsWith(language) ? navigator.language : language;
  return date.toLocaleString(locale, { dateStyle: isToday ? undefined : 'medium', timeStyle: 'short' });
}
