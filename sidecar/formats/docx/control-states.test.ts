import { describe, expect, it } from 'vitest';
import { listRevisions } from '../../model/revisions/list';
import { listTargets } from '../../model/targets';
import { TestFile } from '../testing/test-file';
import { bound, buildDocx, control, del, ins, p, run } from './testing';

const STORE = 'customXml/item1.xml';
const open = async (body: string, more = {}) => TestFile.open(await buildDocx({ body, ...more }));
const targetOf = (tested: TestFile, kind) => listTargets(tested.document, { kinds: [kind] })[0]!.element_id;
const rejected = async (tested: TestFile) =>
  (
    await tested.save(
      ...listRevisions(tested.document).map(({ id }) => ({ op: 'reject_revision' as const, element_id: id })),
    )
  ).direct;
const box = (checked: number, state: string) =>
  `<w14:checkbox><w14:checked w14:val="${checked}"/><w14:checkedState ${state}/><w14:uncheckedState w14:val="2610" w14:font="MS Gothic"/></w14:checkbox>`;

describe('a rejection', () => {
  it('puts the stored value back', async () => {
    const tested = await open(p('Party ', control(bound('/deal/party'), 'Old Co')), {
      data: '<deal><party>Old Co</party></deal>',
    });
    const { tracked } = await tested.save({ old_text: 'Old', new_text: 'New' });
    expect(tracked.xml(STORE)).toContain('>New Co<');
    expect((await rejected(tracked)).xml(STORE)).toContain('>Old Co<');
  });

  it('makes a prompt a prompt again, with no stored value', async () => {
    const prompt = p(run('Enter a name', '<w:rStyle w:val="PlaceholderText"/>'));
    const tested = await open(control(`<w:showingPlcHdr/>${bound('/deal/party')}`, prompt) + p('End'), {
      data: '<deal><party/></deal>',
    });
    const { tracked } = await tested.save({ op: 'set_text', element_id: 'p1', new_text: 'Acme' });
    expect(tracked.xml()).not.toContain('showingPlcHdr');
    const result = await rejected(tracked);
    expect(result.xml()).toContain('<w:sdtPr><w:showingPlcHdr/>');
    expect(result.xml(STORE)).toContain('<party></party>');
  });

  it("of another author's tick clears the box", async () => {
    const tested = await open(p(control(box(1, 'w14:val="2612"'), ins('☒'), del('☐')), ' Agree'));
    expect((await rejected(tested)).xml()).toContain('<w14:checked w14:val="0"/>');
  });
});

it.each([
  ['w14:val="00FE" w14:font="Wingdings"', '<w:sym w:font="Wingdings" w:char="F0FE"/>'],
  ['w14:val="2611" w14:font="Segoe UI Symbol"', 'w:ascii="Segoe UI Symbol"'],
])('writes a tick in the font of its state, and untracked as that state is: %s', async (state, written) => {
  const tested = await open(p(control(box(0, state), run('☐', '<w:rFonts w:ascii="MS Gothic"/>')), ' Agree'));
  const { tracked } = await tested.save({ op: 'set_checked', element_id: targetOf(tested, 'checkbox'), checked: true });
  expect(tracked.lines('markup')).toEqual(['☑ Agree']);
  expect(tracked.xml()).toContain(written);
});

describe('a date', () => {
  const dated = (format: string, language = 'en-GB') => {
    const picker = `<w:date><w:dateFormat w:val="${format}"/><w:lid w:val="${language}"/><w:storeMappedDataAs w:val="dateTime"/></w:date>`;
    return open(p('Due ', control(bound('/deal/due').replace('<w:text/>', picker), 'soon')), {
      data: '<deal><due/></deal>',
    });
  };

  it.each([
    ['dd/MM/yyyy', '03/04/2025'],
    ['M/d/yy', '4/3/25'],
    ['dd/MM/yyyy', '2025. 4. 3.'],
    ['dddd, MMMM d, yyyy', 'Thursday, April 3rd, 2025'],
    ['d MMMM yyyy', '3 avril 2025', 'fr-FR'],
  ])('of the format %s is stored as the day that %s means', async (format, text, language?: string) => {
    const { direct } = await (await dated(format, language)).save({ old_text: 'soon', new_text: text });
    expect(direct.xml(STORE)).toContain('<due>2025-04-03T00:00:00Z</due>');
    expect(direct.xml()).toContain('w:fullDate="2025-04-03T00:00:00Z"');
  });

  it.each(['31/02/2025', 'on delivery'])('refuses %s, and says how to write one', async (text) => {
    expect((await dated('dd/MM/yyyy')).refusal({ old_text: 'soon', new_text: text })).toMatchObject({
      code: 'validation_error',
      hint: expect.stringContaining('dd/MM/yyyy'),
    });
  });
});

it("sets a legacy drop-down list's choice", async () => {
  const list = '<w:ffData><w:ddList><w:listEntry w:val="Silver"/><w:listEntry w:val="Gold"/></w:ddList></w:ffData>';
  const field = [
    `<w:fldChar w:fldCharType="begin">${list}</w:fldChar>`,
    '<w:instrText>FORMDROPDOWN</w:instrText>',
    '<w:fldChar w:fldCharType="end"/>',
  ];
  const tested = await open(p('Plan: ', ...field.map((child) => `<w:r>${child}</w:r>`)));
  const { tracked } = await tested.save({ op: 'set_text', element_id: targetOf(tested, 'field'), new_text: 'Gold' });
  expect(tracked.xml()).toContain('<w:ddList><w:result w:val="1"/>');
});
