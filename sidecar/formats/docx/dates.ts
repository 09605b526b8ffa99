import type { XmlNode } from '../xml/node';
import { valueOf } from './values';

type Unit = 'y' | 'M' | 'd';

/**
 * The day that the text of a date control means, as an xsd:dateTime. `picker` is the control's `w:date`, whose own
 * format decides whether 03/04/2025 is in March or in April.
 */
export function dateShown(picker: XmlNode, text: string): string | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  const named = monthNamed(text, valueOf(picker, 'lid'));
  const units = named === undefined ? unitsOf(picker, numbers) : numbers.slice(0, 2).map(unitBesideName);
  if (!units.includes('y') || numbers.length < units.length) return undefined;

  const value = (unit: Unit): number | undefined =>
    units.includes(unit) ? Number(numbers[units.indexOf(unit)]) : undefined;
  const [year = 0, month = named ?? 1, day = 1] = [value('y'), value('M'), value('d')];
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year <= 9999;
  return exists ? date.toISOString().replace('.000', '') : undefined;
}

/** What a bound date control stores for its text. Undefined where it must store a date, and the text is none. */
export function dateStored(picker: XmlNode, text: string): string | undefined {
  const storedAs = valueOf(picker, 'storeMappedDataAs');
  if (storedAs === 'text' || text.trim() === '') return text;
  const date = dateShown(picker, text);
  if (storedAs === 'date') return date?.slice(0, 'yyyy-mm-dd'.length);
  return storedAs === undefined ? (date ?? text) : date;
}

function unitsOf(picker: XmlNode, numbers: readonly string[]): Unit[] {
  if (numbers[0]?.length === 4 && numbers.length >= 3) return ['y', 'M', 'd'];
  const withoutWords = (valueOf(picker, 'dateFormat') ?? '').replace(/d{3,}|'[^']*'/g, '');
  return [...new Set(withoutWords.match(/[yMd]/g) ?? [])] as Unit[];
}

function unitBesideName(digits: string, index: number, all: readonly string[]): Unit {
  const hasFullYear = all.some(({ length }) => length === 4);
  return (hasFullYear ? digits.length === 4 : index === 1) ? 'y' : 'd';
}

/** From 1. */
function monthNamed(text: string, language: string | undefined): number | undefined {
  const words = new Set(text.toLowerCase().match(/\p{L}+/gu));
  const languages = language && /^[a-z]{2,3}(-[A-Z]{2})?$/.test(language) ? [language, 'en'] : ['en'];
  const formats = languages.flatMap((locale) =>
    (['long', 'short'] as const).map(
      (month) => new Intl.DateTimeFormat(locale, { day: 'numeric', month, timeZone: 'UTC' }),
    ),
  );
  const nameOf = (format: Intl.DateTimeFormat, month: number): string =>
    format.formatToParts(Date.UTC(2000, month - 1)).find(({ type }) => type === 'month')?.value ?? '';
  const months = Array.from({ length: 12 }, (_, index) => index + 1);
  return months.find((month) =>
    formats.some((format) => words.has(nameOf(format, month).toLowerCase().replace('.', ''))),
  );
}

/** Word shows `w:date` as it is written, so it holds the local time although it ends in Z. */
export function localTime(utc: string): string {
  const time = new Date(utc);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().replace(/\.\d+Z$/, 'Z');
}
