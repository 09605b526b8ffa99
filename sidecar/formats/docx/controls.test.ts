import { describe, expect, it } from 'vitest';
import { listTargets } from '../../model/targets';
import { TestFile } from '../testing/test-file';
import { bound, buildDocx, control, field, p, run } from './testing';

const open = async (body: string, more = {}) => TestFile.open(await buildDocx({ body, ...more }));
const targetOf = (tested: TestFile, kind) => listTargets(tested.document, { kinds: [kind] })[0]!.element_id;
const restricted = (edit: string) => ({ settings: `<w:documentProtection w:edit="${edit}" w:enforcement="1"/>` });
const EDIT = { old_text: 'Text', new_text: 'Other' };
const COMMENT = { op: 'add_comment' as const, at: 'Text', new_text: 'Why?' };

describe('content controls', () => {
  it("lose their prompt and its style, and take the control's formatting", async () => {
    const prompt = run('Click here to enter a name', '<w:rStyle w:val="PlaceholderText"/>');
    const tested = await open(p('Name: ', control('<w:rPr><w:b/></w:rPr><w:showingPlcHdr/>', prompt)));
    for (const edit of [
      { op: 'set_text' as const, element_id: targetOf(tested, 'field'), new_text: 'a name' },
      { op: 'set_text' as const, at: 'Name', new_text: 'Name: a name' },
    ]) {
      const { direct } = await tested.save(edit);
      expect(direct.xml()).toMatch(/<w:sdtContent><w:r><w:rPr><w:b\/><\/w:rPr><w:t[^>]*>a name</);
      expect(direct.xml()).not.toMatch(/showingPlcHdr|Placeholder/);
    }
  });

  it('update their stored value, and every control that shows it', async () => {
    const party = () => control(bound('/deal[1]/party[1]'), 'Acme');
    const tested = await open(p('Between ', party()) + p('Signed for ', party()), {
      data: '<deal><party>Acme</party></deal>',
    });
    const plans = tested.plan({ at: 'Between', old_text: 'Acme', new_text: 'R&D Ltd' });
    const { tracked } = await tested.writeBoth(plans);
    expect(tracked.lines()).toEqual(['Between R&D Ltd', 'Signed for R&D Ltd']);
    expect(tracked.xml('customXml/item1.xml')).toContain('<party>R&amp;D Ltd</party>');
    expect(plans[0]!.untracked).toContain('stored value');
  });

  it('are refused by name when locked', async () => {
    const tested = await open(
      p('Law: ', control('<w:alias w:val="Law"/><w:lock w:val="sdtContentLocked"/>', 'Delaware')),
    );
    for (const edit of [
      { old_text: 'Delaware', new_text: 'Ohio' },
      { op: 'delete_block' as const, at: 'Law' },
    ]) {
      expect(tested.refusal(edit)).toMatchObject({
        code: 'not_editable',
        message: expect.stringMatching(/"Law".* locked/),
      });
    }
  });

  it('take only what their list has', async () => {
    const tested = await open(
      p(control('<w:dropDownList><w:listItem w:value="Yes"/><w:listItem w:value="No"/></w:dropDownList>', 'Yes')),
    );
    expect(tested.refusal({ old_text: 'Yes', new_text: 'Maybe' }).hint).toContain('Yes, No');
  });

  it('go with their paragraph', async () => {
    const { direct, tracked } = await (await open(p('A ', control('', 'value')) + p('Next'))).save({
      op: 'delete_block',
      at: 'value',
    });
    expect(direct.xml()).not.toContain('sdt');
    expect(tracked.xml().match(/customXmlDelRangeStart/g)).toHaveLength(2);
  });

  it.each([
    [control('<w14:checkbox><w14:checked w14:val="0"/></w14:checkbox>', '☐'), /w14:checked w14:val="1".*☒/],
    [
      field('FORMCHECKBOX').replace(
        '"begin"/>',
        '"begin"><w:ffData><w:checkBox><w:default w:val="0"/></w:checkBox></w:ffData></w:fldChar>',
      ),
      /<w:checked\/>/,
    ],
  ])('check a native box', async (box, checked) => {
    const tested = await open(p(box, ' I agree'));
    expect(
      (await tested.save({ op: 'set_checked', element_id: targetOf(tested, 'checkbox'), checked: true })).direct.xml(),
    ).toMatch(checked);
  });
});

describe('protection', () => {
  it.each([
    ['read-only', restricted('readOnly')],
    ['signed', { files: { '_xmlsignatures/sig1.xml': '<Signature/>' } }],
    ['password to modify', { settings: '<w:writeProtection w:hash="abc="/>' }],
  ])('refuses every edit, naming it: %s', async (name, more) => {
    const tested = await open(p('Text'), more);
    for (const edit of [EDIT, COMMENT])
      expect(tested.refusal(edit)).toMatchObject({
        code: 'protected_document',
        message: expect.stringContaining(name),
      });
  });

  it('lets through just comments', async () => {
    const tested = await open(p('Text'), restricted('comments'));
    expect([tested.refusal(EDIT).code, (await tested.save(COMMENT)).direct.document.comments.length]).toEqual([
      'protected_document',
      1,
    ]);
  });

  it('tracks even a direct save, and resolves nothing, where only tracked changes are allowed', async () => {
    const { direct } = await (await open(p('Text'), restricted('trackedChanges'))).save(EDIT);
    expect(direct.lines('markup')).toEqual(['[-Text-]{+Other+}']);
    expect(direct.refusal({ op: 'accept_revision', element_id: 'r1' }).code).toBe('protected_document');
  });

  it('lets through just the fields of a form, and ranges open to everyone', async () => {
    const permitted = p('<w:permStart w:id="1" w:edGrp="everyone"/>', 'Open', '<w:permEnd w:id="1"/>');
    const tested = await open(p('Text ', control('', 'value')) + permitted, restricted('forms'));
    expect(tested.refusal(EDIT).code).toBe('protected_document');
    const { direct } = await tested.save(
      { old_text: 'value', new_text: 'filled' },
      { old_text: 'Open', new_text: 'Edited' },
    );
    expect(direct.lines()).toEqual(['Text filled', 'Edited']);
  });
});
