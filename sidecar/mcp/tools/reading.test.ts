import { describe, expect, it } from 'vitest';
import { heading, openSandbox, paragraph, run, table } from '../testing/test-server';

const THEIRS = 'w:author="Them" w:date="2026-01-05T10:00:00Z"';
const REDLINE = paragraph(
  `${run('Pay in ')}<w:del w:id="1" ${THEIRS}><w:r><w:delText>30</w:delText></w:r></w:del>` +
    `<w:ins w:id="2" ${THEIRS}>${run('90')}</w:ins>${run(' days.')}`,
);
const SECTIONS = [
  heading('Fees'),
  paragraph('The fee is due.'),
  heading('Late fees', 2),
  table([['Fee', 'a|b']]),
  heading('Term'),
  paragraph('No fee is returned.'),
].join('');

async function sandboxWith(body) {
  const sandbox = openSandbox();
  return { ...sandbox, path: await sandbox.putDocx(body) };
}

describe('read_document', () => {
  it('gives a line for each block, with its id and place', async () => {
    const { call, path } = await sandboxWith(SECTIONS);
    expect((await call('read_document', { path })).lines).toEqual([
      'p1|h1|Fees',
      'p2||The fee is due.',
      'p3|h2|Late fees',
      't4|table 1x2|',
      'p6|c5 R1C1|Fee',
      'p8|c7 R1C2|a|b',
      'p9|h1|Term',
      'p10||No fee is returned.',
    ]);
  });

  it('shows the reach of merged cells', async () => {
    const merged = (how, text) => `<w:tcPr><w:vMerge w:val="${how}"/></w:tcPr>${paragraph(text)}`;
    const { call, path } = await sandboxWith(
      table([
        [merged('restart', 'Tall'), 'b'],
        [merged('continue', ''), 'd'],
      ]),
    );
    const { lines } = await call('read_document', { path });
    expect(lines.slice(1).map((line) => line.replace(/^.*? /, ''))).toEqual(['R1-2C1|Tall', 'R1C2|b', 'R2C2|d']);
  });

  it.each([
    ['a heading with its subsections', 'p1', ['p1', 'p2', 'p3', 't4', 'p6', 'p8']],
    ['the last section', 'p9', ['p9', 'p10']],
    ['a table', 't4', ['t4', 'p6', 'p8']],
    ['a paragraph', 'p2', ['p2']],
  ])('reads only %s', async (_, section_id, ids) => {
    const { call, path } = await sandboxWith(SECTIONS);
    const { blocks } = await call('read_document', { path, section_id, format: 'blocks' });
    expect(blocks.map((block) => block.id)).toEqual(ids);
  });

  it.each([
    ['final', 'Pay in 90 days.'],
    ['original', 'Pay in 30 days.'],
    ['markup', 'Pay in [-30-]{+90+} days.'],
  ])('shows the %s view, and counts the revisions', async (view, text) => {
    const { call, path } = await sandboxWith(REDLINE);
    expect(await call('read_document', { path, view })).toMatchObject({ lines: [`p1||${text}`], revisions: 1 });
  });

  it('gives spans for what stands out, and flags hidden text', async () => {
    const { call, path } = await sandboxWith(
      paragraph(run('The plain words ') + run('Te', '<w:b/>') + run('rm', '<w:b/>') + run(' unseen', '<w:vanish/>')),
    );
    const [block] = (await call('read_document', { path, include_spans: true })).blocks;
    expect(block.hidden).toBe(true);
    expect(block.spans).toEqual([
      { start: 16, end: 20, text: 'Term', bold: true },
      { start: 20, end: 27, text: ' unseen', hidden: true },
    ]);
  });

  it('pages a long document without losing or repeating a block, also across a save', async () => {
    const texts = Array.from({ length: 900 }, (_, n) => `조항 ${n} ${'가나다 "라" '.repeat(6)}끝`);
    const { call, pages, save, path } = await sandboxWith(texts.map((text) => paragraph(text)).join(''));
    const replies = await pages('read_document', { path });
    expect(replies.length).toBeGreaterThan(2);
    expect(replies.flatMap((reply) => reply.lines.map((line) => line.split('|')[2]))).toEqual(texts);

    await save(path, '조항 0 ', '더 긴 첫 조항 ');
    expect((await call('read_document', { path, cursor: replies[0].next_cursor })).lines).toEqual(replies[1].lines);
  });

  it('splits a paragraph that no reply could hold, between characters', async () => {
    const text = `a${'😀'.repeat(20_000)}`;
    const { pages, path } = await sandboxWith(paragraph(text.replaceAll('😀', '&#x1F600;')));
    const pieces = (await pages('read_document', { path, format: 'blocks' })).flatMap((reply) => reply.blocks);
    expect(pieces.map((piece) => piece.text).join('')).toBe(text);
    expect(pieces.every((piece) => piece.text.isWellFormed() && text.startsWith(piece.text, piece.offset))).toBe(true);
  });

  it('splits a paragraph whose spans no reply could hold', async () => {
    const { pages, path } = await sandboxWith(paragraph((run('a', '<w:b/>') + run('b')).repeat(1500)));
    const pieces = (await pages('read_document', { path, include_spans: true })).flatMap((reply) => reply.blocks);
    expect(pieces.map((piece) => piece.text).join('')).toBe('ab'.repeat(1500));
    expect(pieces.flatMap((piece) => piece.spans)).toHaveLength(1500);
  });

  it.each([
    [{ story: 'header9' }, 'element_not_found'],
    [{ section_id: 'p99' }, 'element_not_found'],
    [{ cursor: 'p99' }, 'validation_error'],
    [{ doc_hash: 'another' }, 'stale_document'],
  ])('refuses %o', async (args, code) => {
    const { refusal, path } = await sandboxWith(SECTIONS);
    expect(await refusal('read_document', { path, ...args })).toMatchObject({ code, hint: expect.any(String) });
  });
});

describe('get_outline', () => {
  it('nests the headings', async () => {
    const { call, path } = await sandboxWith(SECTIONS);
    expect(await call('get_outline', { path })).toMatchObject({
      format: 'docx',
      counts: { tables: 1, images: 0 },
      headings: [{ text: 'Fees', children: [{ id: 'p3', level: 2, text: 'Late fees' }] }, { text: 'Term' }],
    });
  });

  it('pages a long outline', async () => {
    const { pages, path } = await sandboxWith((heading('Part') + heading('Clause', 2)).repeat(800));
    const replies = await pages('get_outline', { path });
    const headings = replies.flatMap((reply) => reply.headings).flatMap((top) => [top, ...(top.children ?? [])]);
    expect(new Set(headings.map(({ id }) => id)).size).toBe(1600);
  });
});

describe('find_text', () => {
  const found = async ({ call, path }, args) =>
    (await call('find_text', { path, ...args })).matches.map((match) => `${match.element_id} ${match.text}`);

  it('ignores case unless asked, and keeps to a scope', async () => {
    const sandbox = await sandboxWith(SECTIONS);
    expect(await found(sandbox, { query: 'fee' })).toEqual(['p1 Fee', 'p2 fee', 'p3 fee', 'p6 Fee', 'p10 fee']);
    expect(await found(sandbox, { query: 'Fee', case_sensitive: true })).toEqual(['p1 Fee', 'p6 Fee']);
    expect(await found(sandbox, { query: 'fee', scope_element_id: 'p3' })).toEqual(['p3 fee', 'p6 Fee']);
  });

  it('finds curly quotes by straight ones, at offsets that an edit takes', async () => {
    const { call, propose, path } = await sandboxWith(paragraph('😀 The Buyer’s duty'));
    const [{ element_id, start, end }] = (await call('find_text', { path, query: "buyer's" })).matches;
    const { changes } = await propose(path, [{ op: 'replace_text', element_id, start, end, new_text: 'main' }]);
    expect(changes[0].diff).toContain('[-Buyer’s-]{+main+}');
  });

  it('takes patterns, in linear time, and skips empty matches', async () => {
    const sandbox = await sandboxWith(paragraph(`😀 제12조 ${'word '.repeat(2000)}?`));
    expect(await found(sandbox, { query: '제\\d+\\p{Hangul}|x*', is_regex: true })).toEqual(['p1 제12조']);
    expect(await found(sandbox, { query: '(\\w+\\s?)+!$', is_regex: true })).toEqual([]);
  });

  it.each([
    ['(', 'validation_error'],
    ['(a)\\1', 'validation_error'],
    ['[a-z]{1000}'.repeat(9), 'limit_exceeded'],
  ])('refuses the pattern %s', async (query, code) => {
    const { refusal, path } = await sandboxWith(SECTIONS);
    expect((await refusal('find_text', { path, query, is_regex: true })).code).toBe(code);
  });

  it('pages within one paragraph', async () => {
    const { pages, path } = await sandboxWith(paragraph('ab '.repeat(500)));
    const starts = (await pages('find_text', { path, query: 'ab' })).flatMap((reply) =>
      reply.matches.map((m) => m.start),
    );
    expect(starts).toEqual(Array.from({ length: 500 }, (_, n) => n * 3));
  });
});

it('lists comments with their replies, and a deletion paired with its insertion', async () => {
  const { call, propose, path } = await sandboxWith(REDLINE);
  await propose(path, [{ op: 'add_comment', element_id: 'p1', old_text: 'days', new_text: 'Which?' }]);
  await call('apply_changes', { path });
  const [{ id }] = (await call('get_comments', { path })).comments;
  await propose(path, [{ op: 'reply_comment', element_id: id, new_text: 'Working days.' }]);
  await call('apply_changes', { path });
  expect(await call('get_comments', { path })).toMatchObject({
    comments: [{ text: 'Which?', anchor: 'p1', quote: 'days', replies: [{ text: 'Working days.' }] }],
    revisions: [{ author: 'Them', block: 'p1', old_text: '30', new_text: '90' }],
  });
});

it('singles out what the other side changed without tracking', async () => {
  const { call, putDocx } = openSandbox();
  const path = await putDocx(paragraph('Pay in 30 days.') + paragraph('The cap is 100 dollars.'));
  const other_path = await putDocx(REDLINE + paragraph('The cap is 900 dollars.'), 'b.docx');
  const { differences } = await call('compare_documents', { path, other_path });
  expect(differences.map(({ diff, untracked }) => [diff, untracked])).toEqual([
    ['Pay in [-30-]{+90+} days.', undefined],
    ['The cap is [-100-]{+900+} dollars.', true],
  ]);
});

it('lists the blanks of a form, with ids that set_text takes', async () => {
  const { call, propose, path } = await sandboxWith(table([['Name', '']]) + paragraph('Date: ______'));
  const { targets } = await call('list_template_targets', { path, only_blank: true });
  expect(targets.map(({ kind }) => kind)).toEqual(['cell', 'blank']);
  await propose(
    path,
    targets.map(({ element_id }) => ({ op: 'set_text', element_id, new_text: 'x' })),
  );
  await call('apply_changes', { path });
  expect((await call('list_template_targets', { path, only_blank: true })).targets).toEqual([]);
});
