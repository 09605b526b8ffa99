import { describe, expect, it } from 'vitest';
import { listComments } from '../../model/document/comments';
import { listRevisions } from '../../model/revisions/list';
import { TestFile, type LooseEdit } from '../testing/test-file';
import * as w from './testing';

const { numbered, p, run, styled } = w;
const open = async (body: string[], more = {}) =>
  TestFile.open(await w.buildDocx({ body: body.join(''), numbering: w.CLAUSES, ...more }));
const warningsOf = (tested: TestFile, edit: LooseEdit) => tested.plan(edit).flatMap(({ warnings }) => warnings);
const rename = { all: true, old_text: 'Acme', new_text: 'Beta' };

describe('replacing every match', () => {
  it('changes a stored value once, however often it shows or matches', async () => {
    const party = () => w.control(w.bound('/d/n'), 'Acme of Acme Road');
    const tested = await open([p(party()), p(party(), ' or Acme')], { data: '<d><n>Acme of Acme Road</n></d>' });
    const { direct } = await tested.save(rename);
    expect(direct.lines()).toEqual(['Beta of Beta Road', 'Beta of Beta Road or Beta']);
    expect(direct.xml('customXml/item1.xml')).toContain('<n>Beta of Beta Road</n>');
  });

  it('writes its comment once, though a header matches', async () => {
    const tested = await open([p('Acme and Acme')], { header: p('Acme') });
    const { direct } = await tested.save({ ...rename, comment: 'Renamed' });
    expect([direct.lines(), listComments(direct.document).length]).toEqual([['Beta and Beta', 'Beta'], 1]);
  });

  it('names the match that cannot be replaced', async () => {
    const tested = await open([p('Acme'), p(w.control('<w:lock w:val="contentLocked"/>', 'Acme'))]);
    expect(tested.refusal(rename)).toMatchObject({ code: 'not_editable', details: { element_id: 'p2' } });
  });

  it('warns of a match inside a word, and of one that has the new words already', async () => {
    const tested = await open([p('The rent is current for Acme Ltd and Acme.')]);
    expect(warningsOf(tested, { all: true, old_text: 'rent', new_text: 'fee' })).toEqual([
      'The match is part of a longer word: "current" becomes "curfee".',
    ]);
    expect(warningsOf(tested, { ...rename, new_text: 'Acme Ltd' })).toEqual([expect.stringContaining('already')]);
  });
});

describe('new text', () => {
  it("leaves a note's mark with its sentence", async () => {
    const tested = await open([p('One.', w.noteMark(1), ' Two.')], { footnotes: w.note(1, 'Source') });
    const { direct } = await tested.save({ old_text: 'One.', new_text: 'One. More.' });
    expect(direct.lines()[0]).toBe('One.\ufffc More. Two.');
  });

  it('is warned of where it will be hidden', async () => {
    const tested = await open([p(run('secret', '<w:vanish/>'))]);
    expect(warningsOf(tested, { old_text: 'secret', new_text: 'secret plan' })).toEqual([
      expect.stringContaining('hidden'),
    ]);
  });

  it('in a new row is neither a link nor a caption', async () => {
    const cells = [p(w.link(run('site', '<w:u w:val="single"/>'))), p(run('Note: ', '<w:b/>'), 'the longer part')];
    const { direct } = await (await open([w.table(2, cells), p()])).save({
      op: 'insert_row',
      at: 'site',
      values: ['a', 'b'],
    });
    expect(direct.xml().split('<w:tr>')[2]).not.toMatch(/<w:u |<w:b\/>/);
  });

  it("in a plain paragraph among clauses has their font, and not the title's looks", async () => {
    const title = styled('<w:jc w:val="center"/>', run('AGREEMENT', '<w:b/>'));
    const tested = await open([title, numbered(0, run('Fees', '<w:sz w:val="18"/>')), numbered(0, 'Tax')]);
    const { direct } = await tested.save({ op: 'insert_block', at: 'Fees', kind: 'paragraph', new_text: 'New' });
    expect(direct.xml()).toContain('<w:p><w:r><w:rPr><w:sz w:val="18"/></w:rPr><w:t xml:space="preserve">New');
  });

  it("in a plain paragraph has the size of the clauses' style", async () => {
    const styles = '<w:style w:type="paragraph" w:styleId="Clause"><w:rPr><w:sz w:val="16"/></w:rPr></w:style>';
    const tested = await open([numbered(0, 'Fees').replace('<w:numPr>', '<w:pStyle w:val="Clause"/><w:numPr>')], {
      styles,
    });
    const { direct } = await tested.save({ op: 'insert_block', at: 'Fees', kind: 'paragraph', new_text: 'New' });
    expect(direct.xml()).toContain('<w:p><w:r><w:rPr><w:sz w:val="16"/>');
  });

  it('beside a long clause in a heading style is a clause too', async () => {
    const clause = numbered(0, 'The fees are due. '.repeat(8)).replace(
      '</w:numPr>',
      '</w:numPr><w:outlineLvl w:val="2"/>',
    );
    const tested = await open([p(run('Agreement', '<w:sz w:val="40"/>')), clause, p()]);
    const { direct } = await tested.save({ op: 'insert_block', at: 'fees', new_text: 'New' });
    expect(direct.xml().match(/<w:numPr>/g)).toHaveLength(2);
  });

  it('does not start a page because its neighbour does', async () => {
    const tested = await open([styled('<w:pageBreakBefore/>', 'First'), p('Last')]);
    const { direct } = await tested.save({ op: 'insert_block', at: 'First', new_text: 'New' });
    expect(direct.xml().match(/pageBreakBefore/g)).toHaveLength(1);
  });
});

it('warns where a clause is parted from its sub-clauses', async () => {
  const tested = await open([numbered(0, 'Term'), numbered(1, 'Start'), numbered(1, 'End'), numbered(0, 'Law')]);
  const insertion: LooseEdit = { op: 'insert_block', at: 'Term', new_text: 'New' };
  expect(warningsOf(tested, insertion)).toEqual([expect.stringContaining('after p3, at level 1')]);
  expect(warningsOf(tested, { ...insertion, level: 2 })).toEqual([]);
  expect(warningsOf(tested, { op: 'delete_block', at: 'Term' })).toEqual([expect.stringContaining('up to p3')]);
});

describe('references', () => {
  const clauses = (...more: string[]) => [numbered(0, 'Terms'), numbered(1, 'Fees'), ...more];
  const addTax: LooseEdit = { op: 'insert_block', at: 'Fees', new_text: 'Tax' };

  it('to a lettered item, or in a list with captions, go stale; those to a law do not', async () => {
    const text = 'Section 1.2(a); Sections 1.1 (Fees due), and 1.2; Section 1.2 of the Civil Code; 18 U.S.C. § 1.2';
    const tested = await open(clauses(numbered(1, 'Cap'), numbered(2, 'Item'), p(text)));
    expect(warningsOf(tested, addTax).map((warning) => warning.split(': ')[1])).toEqual([
      '1.2(a) becomes 1.3(a).',
      '1.2 becomes 1.3.',
    ]);
  });

  it('mean the body, though a schedule has the same numbers', async () => {
    const second = w.CLAUSES.replaceAll('abstractNumId="0"', 'abstractNumId="1"').replace(
      'numId="1"><w:abstractNumId w:val="0"',
      'numId="2"><w:abstractNumId w:val="1"',
    );
    const item = (text: string) => numbered(0, text).replace('numId w:val="1"', 'numId w:val="2"');
    const tested = await open([numbered(0, 'See clause 2'), numbered(0, 'Law'), item('Goods'), item('Price')], {
      numbering: w.CLAUSES + second,
    });
    expect(warningsOf(tested, { op: 'delete_block', at: 'Goods' })).toEqual([]);
    expect(warningsOf(tested, { op: 'delete_block', at: 'Law' })).toEqual([expect.stringContaining('2 is gone')]);
  });

  it('go stale with a rejected clause only if they were changed for it', async () => {
    const added = numbered(1, w.ins('Tax')).replace('</w:numPr>', `</w:numPr>${w.mark('ins')}`);
    const tested = await open(
      clauses(added, numbered(1, 'Cap'), p('See Section 1.2'), p('See Section 1.', w.del('2'), w.ins('3'))),
    );
    expect(warningsOf(tested, { op: 'reject_revision', element_id: listRevisions(tested.document)[0]!.id })).toEqual([
      '"Section 1.3" in p6 is typed text and goes stale: 1.3 becomes 1.2.',
    ]);
  });

  it('in fields are warned of when their clause goes or moves', async () => {
    const cap = w.bookmark('Cap');
    const name = /_Ref\d+/.exec(cap)![0];
    const tested = await open(clauses(numbered(1, cap), p('See ', w.field(`REF ${name} \\r \\h`, '1.2'))));
    expect(warningsOf(tested, { op: 'delete_block', at: 'Cap' })).toEqual([
      'The cross-reference "1.2" in p4 loses its target.',
    ]);
    expect(warningsOf(tested, addTax)).toEqual([expect.stringContaining('until they are updated')]);
  });
});

it("records a cell's formatting as a new column leaves it", async () => {
  const tested = await open([w.table(2, [w.cell('<w:gridSpan w:val="2"/>', 'Wide')], ['A', 'B']), p()]);
  const { tracked } = await tested.save(
    { op: 'insert_column', at: 'A' },
    { op: 'format', element_id: 'c2', format: { shading: 'ffff00' } },
  );
  expect(tracked.xml().match(/gridSpan w:val="\d"/g)).toEqual(['gridSpan w:val="3"', 'gridSpan w:val="3"']);
});

it('discloses a paragraph that cannot be tracked at the end of a section', async () => {
  const change = `<w:pPrChange ${w.by()}><w:pPr><w:keepNext/></w:pPr></w:pPrChange>`;
  const tested = await open([styled(`<w:sectPr/>${change}`), p('Next')]);
  const plans = tested.plan({ op: 'insert_block', element_id: 'p1', new_text: 'New' });
  expect(plans[0]!.untracked).toContain('just one');
  expect((await tested.writeBoth(plans)).tracked.lines()).toEqual(['', 'New', 'Next']);
});
