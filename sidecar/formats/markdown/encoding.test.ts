import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from './encoding';

const ENGLISH = 'The supplier shall deliver the goods within thirty days of the order.\n'.repeat(20);

it.each([
  ['cp949', '한'],
  ['cp949', `${ENGLISH}박영희`],
  ['cp949', '제1조(目的) 이 契約은 甲과 乙의 權利와 義務를 정하는 것을 目的으로 한다.'],
  ['windows-1252', 'Café'],
  ['windows-1252', `${ENGLISH}It’s due.`],
  ['windows-1252', 'A informação não está disponível, e a reunião será em São João após a eleição.'],
  ['utf-16be', 'Größe'],
  ['utf-16le', '# 계약서\n\n조항을 정한다'],
])('reads %s that does not name itself (%#)', (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding)).text).toBe(text);
});

it.each([
  ['big5', '這是一份合同，雙方同意遵守。'],
  ['windows-1251', `${ENGLISH}Поставщик обязуется передать товар покупателю.`],
])('refuses %s, and does not misread it', (encoding, text) => {
  expect(() => decodeText(iconv.encode(text, encoding))).toThrow(/not UTF-8/);
});

it('does not take a stray zero byte for UTF-16', () => {
  expect(() => decodeText(Buffer.from(`${ENGLISH}\0\n`))).toThrow(/zero bytes/);
});
