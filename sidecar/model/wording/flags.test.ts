import { describe, expect, it } from 'vitest';
import { type Document, PLAIN_TEXT } from '../document';
import { flagsOf, textFlags } from './flags';
import { assignIds } from '../document/ids';

const kinds = (before, after) => textFlags(before, after).map(({ kind }) => kind);

describe('flags from text', () => {
  it.each([
    ['within thirty (30) days', 'within sixty (60) days', ['number']],
    ['within 30 days', 'within 30 business days', ['number']],
    ['for two (2) months', 'for two (2) years', ['number']],
    ['for 2 months', 'for 2 years', ['number']],
    ['a rate of 1.5%', 'a rate of 15%', ['number']],
    ['A has 30 and B has 60', 'A has 60 and B has 30', ['number']],
    ['a fee of USD 500', 'a fee of EUR 500', ['amount']],
    ['capped at $5', 'capped at $5 million', ['amount']],
    ['due on 5 January 2026', 'due on 5 June 2026', ['date']],
    ['due on May 5', 'due on March 5', ['date']],
    ['by 2026-01-05', 'by 2026-05-01', ['date']],
    ['is liable', 'is not liable', ['negation']],
    ['does apply', 'doesn’t apply', ['negation']],
    ['is not liable and is insured', 'is liable and is not insured', ['negation']],
    ['an exclusive licence', 'a non-exclusive licence', ['negation']],
    ['limited liability', 'unlimited liability', ['negation']],
    ['Fees include tax', 'Fees exclude tax', ['negation']],
    ['The Supplier shall pay', 'The Supplier may pay', ['obligation']],
    ['see https://example.com/a.', 'see https://example.org/a.', ['link']],
    ['30일 이내에', '60일 이내에', ['number']],
    ['3개월 이상', '3개월 이하', ['number']],
    ['한 달 안에', '두 달 안에', ['number']],
    ['금 500만원을', '금 5,000만원을', ['amount']],
    ['금 오백만원정', '금 오천만원정', ['amount']],
    ['2026년 3월 2일까지', '2026년 4월 2일까지', ['date']],
    ['책임을 진다', '책임을 지지 아니한다', ['negation']],
    ['책임이 있다', '책임이 없다', ['negation']],
    ['통지하여야 한다', '통지할 수 있다', ['obligation']],
    ['the party', 'the pa\u200brty', ['invisible']],
    ['pay\u00ad the sum', 'pay the \u202esum', ['invisible']],
    ['pay the sum', 'pay the \u202esum', ['invisible']],
    ['the party', 'the p\u0430rty', ['lookalike']],
    ['a copy', 'a \u0441\u043e\u0440\u0443', ['lookalike']],
    ['room A', 'room \uff21', ['lookalike']],
    ['pay 100', 'pay 1OO', ['number', 'lookalike']],
  ])('%s → %s', (before, after, expected) => expect(kinds(before, after)).toEqual(expected));

  it.each([
    ['The Supplier shall not delay 30 days', 'The Vendor shall not postpone 30 days'],
    ['Shall we pay', 'shall we pay'],
    ['a notice to someone', 'another note to anyone'],
    ['30일에 지급한다', '30일까지 지급한다'],
    ['회사는 안내한다', '기관은 안전을 확인한다'],
    ['Договор подписан', 'Договор с нами'],
    ['well done', 'well done 👩‍💻'],
  ])('leaves alone %s → %s', (before, after) => expect(kinds(before, after)).toEqual([]));

  it('passes over a term that a rewritten sentence keeps, unless it trades places or negates', () => {
    const moved = ['The Supplier will on request send the report.', 'On request the Supplier will send the report.'];
    expect(textFlags(...moved)).toEqual([]);
    expect(textFlags(`${moved[0]} It shall pay.`, `${moved[1]} It may pay.`)).toEqual([
      { kind: 'obligation', removed: ['shall'], added: ['may'] },
    ]);
    expect(textFlags('Ann gets 30 and Bob gets 60', 'Ann gets 60 and Bob gets 30')).toEqual([
      { kind: 'number', removed: ['30', '60'], added: ['60', '30'] },
    ]);
    expect(kinds('It does not sell but does lease.', 'It does sell but does not lease.')).toEqual(['negation']);
  });

  it('names what went and what came', () => {
    expect(textFlags('for two years', 'for two and a half years')[0].added).toEqual(['two and a half years']);
    expect(textFlags('pay USD 12,500 net', 'pay USD 11,000 net')).toEqual([
      { kind: 'amount', removed: ['USD 12,500'], added: ['USD 11,000'] },
    ]);
  });
});

describe('flags from what an operation touches', () => {
  const text = (words, look = {}) => ({ type: 'text', text: words, style: { ...PLAIN_TEXT, look } });
  const link = (edge) => ({ type: 'marker', kind: 'link', edge, content: 'https://example.com' });
  const inlines = [
    text('see '),
    link('start'),
    text('terms'),
    link('end'),
    text(' now'),
    text('secret', { hidden: true }),
  ];
  const paragraph = { type: 'paragraph', id: '', inlines, style: PLAIN_TEXT, emptyStyle: PLAIN_TEXT };
  const document = { stories: [{ kind: 'body', name: 'body', blocks: [paragraph] }], comments: [] } as Document;
  assignIds(document);

  const splice = (from, to, format?) => ({
    type: 'splice',
    removes: [{ from, to }],
    at: to,
    pieces: [{ text: 'x', format }],
    style: PLAIN_TEXT,
  });

  it.each([
    ['words before a link', splice(0, 4), []],
    ['words after a link', splice(11, 15), []],
    ["a link's words", splice(5, 10), ['link']],
    ['hidden words', splice(15, 21), ['hidden']],
    ['new words in white', splice(0, 3, { color: '#FEFEFE' }), ['hidden']],
    ['text made tiny', { type: 'format_text', from: 0, to: 3, format: { size_pt: 1 } }, ['hidden']],
    ['a link taken off', { type: 'remove_link' }, ['link']],
    ['a note in white', { type: 'insert_note', pieces: [{ text: 'x', format: { color: 'FFFFFF' } }] }, ['hidden']],
    ['a whole paragraph', { type: 'delete_block' }, ['link', 'hidden']],
  ])('%s', (_name, operation, expected) => {
    const change = { before: '', after: '', operations: [{ ...operation, block: paragraph.id }] };
    expect(flagsOf(change, document).map(({ kind }) => kind)).toEqual(expected);
  });

  it('names where a new link really leads, before the address that it spells', () => {
    const pieces = [
      { text: 'www.bank.example', link: 'https://other.example' },
      { text: 'above', link: '#top' },
    ];
    const operations = [{ ...splice(0, 3), pieces, block: paragraph.id }];
    expect(flagsOf({ before: 'see', after: 'www.bank.example', operations }, document)).toEqual([
      { kind: 'link', removed: [], added: ['https://other.example', 'www.bank.example'] },
    ]);
  });
});
