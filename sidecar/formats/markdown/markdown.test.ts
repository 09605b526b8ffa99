import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { labelsOf } from '../../model/numbering/labels';
import { TestFile } from '../testing/test-file';
import { opened, saved, textsOf } from '../testing/edit';
import { randomPlans, seeded } from '../testing/random-edits';
import { markdown } from '.';

const read = async (source) => textsOf(await opened(source, 'a.md'));
const edit = async (source, ...edits) => (await saved(await opened(source, 'a.md'), edits)).bytes.toString();
const replace = (old_text, new_text) => ({ op: 'replace_text', old_text, new_text });
const insert = (text, kind, new_text, more = {}) => ({
  op: 'insert_block',
  in: text,
  position: 'after',
  kind,
  new_text,
  ...more,
});
const remove = (text) => ({ op: 'delete_block', in: text });
const format = (old_text, format) => ({ op: 'format', old_text, format });

describe('reading', () => {
  it('gives plain text, with wrapped lines joined and escapes resolved', async () => {
    const source = '# A *b*\n\n> one\n> two\\\n> `c` \\* &amp; [d][e] ![f](g)\n\n[e]: /url\n';
    expect(await read(source)).toEqual(['A b', 'one two\nc * & d \ufffc']);
  });

  it('shows code, the text of HTML, cells, front matter and footnotes', async () => {
    const source =
      '---\na: 1\n---\n\n```js\nx\n  y\n```\n\n<p>in <b>it</b></p>\n\n|h|\n|-|\n|1<br>2|\n\nz[^n]\n\n[^n]: note\n';
    expect(await read(source)).toEqual(['x\n  y', 'in it', 'h', '1', '2', 'z\ufffc', 'a: 1', 'note']);
  });

  it('numbers items as a renderer does', async () => {
    const { document } = await opened('3. a\n3. b\n   - c\n', 'a.md');
    expect([...labelsOf(document).values()]).toEqual(['3.', '4.', '•']);
  });

  it('refuses nesting without end', async () => {
    await expect(read('>'.repeat(300))).rejects.toMatchObject({ code: 'limit_exceeded' });
  });
});

describe('text', () => {
  it.each([
    ['keeps wrapping', '> one two\n> three\n', replace('two three', '2 three'), '> one 2\n> three\n'],
    ['stays inside emphasis', 'a _old_ b', replace('old', 'new words'), 'a _new words_ b'],
    ['drops emphasis that is emptied', 'a **old** b', replace('a old b', 'a b'), 'a b'],
    ['escapes what would be markup', 'a old b', replace('old', '*x* <i> [y](z)'), 'a \\*x\\* \\<i> \\[y\\]\\(z) b'],
    ['escapes nothing needlessly', 'a old b', replace('old', '2 * snake_case'), 'a 2 * snake_case b'],
    ['starts no list', 'old b', replace('old', '1.'), '1\\. b'],
    ['starts no heading with old text', 'a # b', replace('a #', '#'), '\\# b'],
    ['keeps a reference link', '[old]\n\n[old]: /u', replace('old', 'new'), '[new][old]\n\n[old]: /u'],
    ['makes no link', 'a old\n\n[x]: /u', replace('old', '[x]'), 'a \\[x\\]\n\n[x]: /u'],
    ['removes a link with its text', 'a [old](/u) b', replace('a old b', 'a b'), 'a b'],
    ['lengthens backticks', 'a `old` b', replace('old', 'x`y'), 'a ``x`y`` b'],
    ['breaks a line in an item', '- a old', replace('old', 'x\ny'), '- a x\\\n  y'],
    ['adds a line of code', '> ```\n> old\n> ```', replace('old', 'a\n*b*'), '> ```\n> a\n> *b*\n> ```'],
    ['edits indented code in an item', '1.  a\n\n        old', replace('old', 'x\ny'), '1.  a\n\n        x\n        y'],
    ['escapes in HTML', '<p>a old</p>', replace('old', 'x & <y>'), '<p>a x &amp; &lt;y&gt;</p>'],
    ['checks a task', '- [ ] task', { op: 'set_checked', in: 'task', checked: true }, '- [x] task'],
    ['makes bold', 'a b c', format('b', { bold: true }), 'a **b** c'],
    ['uses tags where stars would not hold', '"용어"는', format('"용어"', { bold: true }), '<strong>"용어"</strong>는'],
    ['takes bold off', 'a __b__ c', format('b', { bold: false }), 'a b c'],
    ['makes a heading', 'a\nb\n', { op: 'format', in: 'a', format: { style: 'Heading 2' } }, '## a b\n'],
    ['deletes a paragraph that is emptied', 'a\n\nb\n', { op: 'set_text', in: 'a', new_text: '' }, 'b\n'],
  ])('%s', async (_, source, change, expected) => {
    expect(await edit(source, change)).toBe(expected);
  });

  it.each([
    ['a b', format('b', { color: '#FF0000' }), /no "color"/],
    ['```\nold\n```', replace('old', '```'), /code block/],
    ['<details><summary>x</summary>\n\ny\n\n</details>', remove('x'), /HTML block/],
    ['a[^n]\n\n[^n]: note', remove('note'), /footnote/],
  ])('refuses by name in %j', async (source, change, message) => {
    await expect(edit(source, change)).rejects.toMatchObject({
      code: 'not_editable',
      message: expect.stringMatching(message),
    });
  });
});

describe('blocks', () => {
  it.each([
    ['* a\r\n* b\r\n', [insert('a', 'list_item', 'n')], '* a\r\n* n\r\n* b\r\n'],
    ['1) a\n\n2) b', [insert('b', 'list_item', 'n'), insert('b', 'list_item', 'o')], '1) a\n\n2) b\n\n3) n\n\n4) o'],
    ['1. a\n2. b\n', [insert('a', 'list_item', 'n', { level: 2 })], '1. a\n   1. n\n2. b\n'],
    ['> a\n\nb\n', [insert('a', 'paragraph', 'n')], '> a\n>\n> n\n\nb\n'],
    ['# a\nb\n', [insert('a', 'heading', 'n', { level: 3 })], '# a\n\n### n\n\nb\n'],
    ['```\na\n```\n', [insert('a', 'paragraph', 'n')], '```\na\n```\n\nn\n'],
    ['- a\n  - b\n', [insert('a', 'paragraph', 'n')], '- a\n\n  n\n  - b\n'],
    [
      'a\n',
      [{ op: 'insert_block', in: 'a', kind: 'table', rows: [['x', 'y|'], ['1']] }],
      'a\n\n| x | y\\| |\n| --- | --- |\n| 1 |  |\n',
    ],
    ['1. a\n2. b\n', [remove('a')], '1. b\n'],
    ['- a\n\n  b\n- c\n', [remove('a')], '- b\n- c\n'],
    ['1. a\n\nb\n\n1. c\n', [remove('b')], '1. a\n\n<!-- -->\n\n1. c\n'],
    ['a\n\nb\n\nc\n\nd', [remove('b'), remove('d'), insert('b', 'paragraph', 'n')], 'a\n\nn\n\nc'],
  ])('changes %j', async (source, changes, expected) => {
    expect(await edit(source, ...changes)).toBe(expected);
  });
});

describe('tables', () => {
  const TABLE = '| a  | b |\n|:---|--:|\n| c  | d |\n';
  it.each([
    [replace('c', 'x|y'), '| a  | b |\n|:---|--:|\n| x\\|y  | d |\n'],
    [{ op: 'set_text', in: 'd', on: 'cell', new_text: 'd\ne' }, '| a  | b |\n|:---|--:|\n| c  | d<br>e |\n'],
    [remove('d'), '| a  | b |\n|:---|--:|\n| c  |  |\n'],
    [{ op: 'insert_row', in: 'c', position: 'after', values: ['e', 'f'] }, `${TABLE}| e | f |\n`],
    [{ op: 'delete_row', in: 'a' }, '| c  | d |\n|:---|--:|\n'],
    [
      { op: 'insert_column', in: 'b', position: 'after', values: ['e', 'f'] },
      '| a  | b | e |\n|:---|--:|--:|\n| c  | d | f |\n',
    ],
    [{ op: 'delete_column', in: 'a' }, '| b |\n|--:|\n| d |\n'],
  ])('takes %j', async (change, expected) => {
    expect(await edit(TABLE, change)).toBe(expected);
  });

  it('leaves an empty cell when all its lines go', async () => {
    expect(await edit('|h|\n|-|\n| a<br>b |', remove('a'), remove('b'))).toBe('|h|\n|-|\n|  |');
  });

  it('adds the pipes and cells that a line had left out', async () => {
    const file = await opened('a | b\n--|--\nc\n', 'a.md');
    const cell = file.document.stories[0].blocks[0].rows[1].cells[1];
    const { bytes } = await saved(file, [{ op: 'set_text', element_id: cell.id, new_text: 'd' }]);
    expect(bytes.toString()).toBe('a | b\n--|--\n| c | d |\n');
  });
});

it('writes what the model predicts for seeded edits, or refuses them when they are proposed', async () => {
  const source = [
    '# Title\n\nSome **bold _and_ italic** with [a *link*][r] and `code`\nwrapped here  \nbroken.[^1]',
    '> quote\n> - item\n\n1. one\n2. two\n   - deep\n   - deeper\n\n```js\ncode\n\nmore\n```',
    'a | b\n--|--\n`c\\|` | d<br>e\n\n<p>raw <i>html</i></p>\n\n[r]: /u\n[^1]: note\n',
  ].join('\n\n');
  const texts = [
    'new',
    '한글 😀',
    '*a* _b_',
    '1. x',
    '# y',
    'a|b',
    '`',
    '<b> & ]]>',
    '[x](y)',
    'a\nb',
    '\\',
    '---',
    '',
  ];
  const tested = await TestFile.open(Buffer.from(source), 'a.md');
  let changed = 0;
  for (let seed = 0; seed < 150; seed++) {
    const { bytes } = await tested.write(randomPlans(tested.file, seeded(seed), 6, undefined, texts), 'direct');
    if (bytes.toString() !== source) changed++;
  }
  expect(changed).toBeGreaterThan(100);
});

describe('encodings', () => {
  const KOREAN = '# 계약서\r\n\r\n대금은 old 원으로 한다.';
  const WESTERN = '# Café\n\n“Größe” old €5';
  it.each([
    ['utf-8', true, KOREAN],
    ['utf-16le', true, KOREAN],
    ['utf-16be', true, KOREAN],
    ['utf-16le', false, WESTERN],
    ['cp949', false, KOREAN],
    ['windows-1252', false, WESTERN],
  ])('keeps %s, marked: %s', async (encoding, addBOM, text) => {
    const bytes = iconv.encode(text, encoding, { addBOM });
    expect(await read(bytes)).toEqual(await read(text));
    const result = await saved(await opened(bytes, 'A.MD'), [replace('old', 'new')]);
    expect(result.bytes).toEqual(iconv.encode(text.replace('old', 'new'), encoding, { addBOM }));
    const digest = (content) => markdown.manifest({ bytes: Buffer.from(content), extension: '.md' });
    expect(await digest(bytes)).toEqual(await digest(text.replaceAll('\r', '')));
  });

  it('writes a reference for a character that the code page lacks', async () => {
    const { bytes } = await saved(await opened(iconv.encode(WESTERN, 'windows-1252'), 'a.md'), [replace('old', '한')]);
    expect(bytes.toString('latin1')).toContain('&#54620;');
  });

  it.each([
    ['windows-1251', 'Договор поставки'],
    ['windows-1250', 'Umowa została zawarta'],
    ['shift_jis', 'これは契約書です。'],
    ['gbk', '这是一份合同，双方同意遵守。'],
  ])('does not guess at %s', async (encoding, text) => {
    await expect(read(iconv.encode(`a\n${text}`, encoding))).rejects.toThrow(/not UTF-8 \(see line 2\)/);
  });
});
