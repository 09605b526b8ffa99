import { describe, expect, it } from 'vitest';
import { buildDocx, CLAUSES, numbered, p, styled } from '../../formats/docx/testing';
import { subjectOf } from '../../formats/format';
import * as hwpx from '../../formats/hwpx/testing/fixtures';
import { TestFile } from '../../formats/testing/test-file';
import { blankFindings } from './blanks';
import { contentsFindings } from './contents';
import { figureFindings } from './figures';
import { citationsOf, mendsFor, referenceFindings } from './references';

const open = async (...body) => TestFile.open(await buildDocx({ body: body.join(''), numbering: CLAUSES }));
const contract = (last) => open(...['Fees', 'Term', 'Law'].map((title) => numbered(0, title)), p(last));
const NEW_CLAUSE = { op: 'insert_block', at: 'Fees', new_text: 'Audit' };

describe('a typed reference', () => {
  it.each(['direct', 'tracked'] as const)('is stale once its clause has another number, in a %s save', async (mode) => {
    const before = await contract('See Sections 1 and 2.');
    const after = await before.write(before.plan(NEW_CLAUSE), mode);
    const earlier = [citationsOf(before.document)];
    const findings = referenceFindings(after.document, earlier);
    expect(findings).toMatchObject([{ kind: 'stale_reference', edit: { old_text: '2', new_text: '3' } }]);

    const mended = await after.write(after.plan(findings[0].edit), mode);
    expect(mended.lines().at(-1)).toBe('See Sections 1 and 3.');
    expect(referenceFindings(mended.document, [citationsOf(after.document), ...earlier])).toEqual([]);
  });

  it('can be mended in the save that makes it stale', async () => {
    const tested = await contract('See Section 3.');
    expect(mendsFor(subjectOf(tested.file), tested.plan(NEW_CLAUSE))).toMatchObject([{ old_text: '3', new_text: '4' }]);
  });

  it('is broken once its clause is gone, though another has the number', async () => {
    const before = await contract('See Section 2.');
    const after = await before.write(before.plan({ op: 'delete_block', at: 'Term' }), 'direct');
    expect(referenceFindings(after.document, [citationsOf(before.document)])).toMatchObject([
      { kind: 'broken_reference' },
    ]);
  });

  it.each([
    ['See Section 9.', 1],
    ['See Section 9 of the Lease.', 0],
    ['The Companies Act, Section 172 applies.', 0],
    ['See Section 2, and their Clause 18.', 0],
  ])('is broken only if it is about this document: %s', async (text, count) => {
    expect(referenceFindings((await contract(text)).document, [])).toHaveLength(count);
  });

  it.each([
    [['제1조(목적)', '제2조(정의)', '제3조(기간)'], 1],
    [['1. 성명', '2. 주소', '3. 연락처'], 0],
  ])('to a Korean article is broken only where the document has articles: %s', async (lines, count) => {
    const { document } = await open(...[...lines, '벌칙(제97조)에 따른다.'].map((line) => p(line)));
    expect(referenceFindings(document, [])).toHaveLength(count);
  });
});

it('finds the drafting notes that are left, but not one whose deletion is tracked', async () => {
  const before = await open(
    p('[Drafting note: Pick one.] Fees are due.'),
    p('Note to Draft: ask the insurer'),
    p('Note: a drafting note binds nobody.'),
  );
  expect(blankFindings(before.document).map(({ message }) => message)).toEqual([
    'A drafting note is still in the text: "[Drafting note: Pick one.]".',
    'A drafting note is still in the text: "Note to Draft: ask the insurer".',
  ]);
  const after = await before.write(
    before.plan({ op: 'delete_block', at: 'Note to Draft: ask the insurer' }),
    'tracked',
  );
  expect(blankFindings(after.document)).toHaveLength(1);
});

it.each([
  ['within sixty (30) days', 1],
  ['within forty-five (45) days', 0],
  ['One Hundred and Five Thousand Dollars ($105,000)', 0],
  ['Five Thousand Dollars ($50,000)', 1],
  ['between one and five (5) years', 0],
  ['금 오백만 원정(₩5,000,000)', 0],
  ['금 일억이천만원(₩12,000,000)', 1],
])('compares the words and the figure of "%s"', async (text, count) => {
  expect(figureFindings((await open(p(text))).document)).toHaveLength(count);
});

it('finds a table of contents that lacks a heading, and updates it', async () => {
  const heading = (text) => styled('<w:outlineLvl w:val="0"/>', text);
  const character = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const opening = `${character('begin')}<w:r><w:instrText>TOC \\o "1-3" \\u</w:instrText></w:r>${character('separate')}`;
  const entry = (text) => `<w:r><w:t>${text}</w:t><w:tab/><w:t>1</w:t></w:r>`;
  const tested = await open(
    p(opening, entry('Fees')),
    p(entry('Law')),
    p(character('end')),
    ...['Fees', 'Term', 'Law'].map(heading),
  );
  const findings = contentsFindings(subjectOf(tested.file));
  expect(findings).toMatchObject([{ kind: 'stale_contents', message: expect.stringContaining('Term') }]);

  const { direct } = await tested.save(findings[0].edit);
  expect(
    direct
      .lines()
      .slice(0, 3)
      .map((line) => line.split('\t')[0]),
  ).toEqual(['Fees', 'Term', 'Law']);
  expect(contentsFindings(subjectOf(direct.file))).toEqual([]);
});

it('updates only the list of headings in a Hancom table of contents', async () => {
  const command = '<hp:parameters><hp:stringParam name="Command">ContentsLevel:int:2 </hp:stringParam></hp:parameters>';
  const begin = hwpx.run(`<hp:ctrl><hp:fieldBegin id="9" type="TABLEOFCONTENTS">${command}</hp:fieldBegin></hp:ctrl>`);
  const end = hwpx.run('<hp:ctrl><hp:fieldEnd beginIDRef="9"/></hp:ctrl>');
  const lines = ['1. 개요<hp:tab/>1', '&lt;표 차례&gt;', '표 1<hp:tab/>2'].map((text) => hwpx.p(text));
  const headings = ['개요', '예산'].map((text) => ({ type: 'paragraph', heading: 1, runs: [{ text }] }));
  const tested = TestFile.of(await hwpx.hwpxOf(hwpx.p(begin, '차례') + lines.join('') + hwpx.p(end), headings));

  const { direct } = await tested.save(contentsFindings(subjectOf(tested.file))[0].edit);
  expect(direct.lines().slice(0, 5)).toEqual(['차례', '1. 개요\t1', '2. 예산\t1', '<표 차례>', '표 1\t2']);
});
