import { describe, expect, it } from 'vitest';
import { placesOf } from '../../model/document/places';
import { listRevisions } from '../../model/revisions/list';
import { AUTHOR, TestFile } from '../testing/test-file';
import { bookmark, buildDocx, del, field, image, ins, link, note, noteMark, p, run, textBox } from './testing';

const open = async (body: string, more = {}) => TestFile.open(await buildDocx({ body, ...more }));
const boldText = (tested: TestFile) =>
  placesOf(tested.document).paragraphs.flatMap(({ node }) =>
    node.inlines.flatMap((each) => (each.type === 'text' && each.style.format.bold ? [each.text] : [])),
  );

describe('replacing text', () => {
  it('marks only the words that differ, across runs', async () => {
    const tested = await open(p('Pay within thi', 'rty (3', '0) days of receipt.'));
    const { tracked } = await tested.save({
      op: 'set_text',
      at: 'Pay',
      new_text: 'Pay within sixty (60) days of receipt.',
    });
    expect(tracked.lines('markup')).toEqual(['Pay within [-thirty (30)-]{+sixty (60)+} days of receipt.']);
  });

  it('keeps the bold run when the plain one is edited', async () => {
    const { direct } = await (await open(p('The ', run('Supplier', '<w:b/>'), ' shall pay.'))).save({
      old_text: 'shall',
      new_text: 'may',
    });
    expect([direct.lines(), boldText(direct)]).toEqual([['The Supplier may pay.'], ['Supplier']]);
  });

  it('writes text that looks like markup as text', async () => {
    const { direct } = await (await open(p('Name'))).save({
      old_text: 'Name',
      new_text: '- AT&T <w:b/> ]]>\tend\nline',
    });
    expect(direct.lines()).toEqual(['- AT&T <w:b/> ]]>\tend\nline']);
    expect(direct.xml()).toMatch(/<w:tab\/>.*<w:br\/>/);
  });

  it('refuses a form feed by name', async () => {
    expect((await open(p('Name'))).refusal({ old_text: 'Name', new_text: 'a\fb' }).message).toContain('U+000C');
  });

  it('keeps curly quotes and no-break spaces that the agent typed plainly', async () => {
    const tested = await open(p('The “Term” is five\u00a0years.'));
    const { tracked } = await tested.save({
      at: 'Term',
      old_text: '"Term" is five years',
      new_text: '"Term" is two years',
    });
    expect(tracked.lines('markup')).toEqual(['The “Term” is [-five-]{+two+}\u00a0years.']);
  });

  it('formats spans of new and of kept words', async () => {
    const spans = [{ text: 'Initial Term', bold: true }];
    const { direct } = await (await open(p('for the Term only'))).save({
      old_text: 'the Term',
      new_text: 'the Initial Term',
      spans,
    });
    expect(boldText(direct).join('')).toBe('Initial Term');
  });

  it('replaces every match with all, in headers too', async () => {
    const tested = await open(p('Acme and Acme'), { header: p('Acme Ltd') });
    const { direct } = await tested.save({ all: true, old_text: 'Acme', new_text: 'Zeta' });
    expect(direct.lines()).toEqual(['Zeta and Zeta', 'Zeta Ltd']);
  });

  it('leaves one text after two tracked replacements of the same words', async () => {
    const { tracked: first } = await (await open(p('Pay in thirty days.'))).save({
      old_text: 'thirty',
      new_text: 'sixty',
    });
    const { tracked: second } = await first.save({ old_text: 'sixty', new_text: 'ninety' });
    const { direct } = await second.save(
      ...listRevisions(second.document).map(({ id }) => ({ op: 'accept_revision' as const, element_id: id })),
    );
    expect([direct.lines('markup'), second.lines('original')]).toEqual([
      ['Pay in ninety days.'],
      ['Pay in thirty days.'],
    ]);
  });

  it('does not credit our words to the author of the insertion that they stand in', async () => {
    const tested = await open(p('Interest ', ins('at eight percent yearly'), del(' is waived')));
    const { tracked, direct } = await tested.save({ old_text: 'eight', new_text: 'four' });
    const authorOfFour = (saved: TestFile) =>
      placesOf(saved.document).paragraphs[0]!.node.inlines.find(
        (each) => each.type === 'text' && each.text.includes('four'),
      )!.inserted?.author;
    expect([authorOfFour(tracked), authorOfFour(direct)]).toEqual([AUTHOR, undefined]);
    expect(tracked.resolvedLines('reject')).toEqual(tested.lines('markup'));
  });
});

describe('links and fields', () => {
  it('keeps new words on their side of a link', async () => {
    const tested = await open(p('See the ', link('Acceptable Use')));
    const { direct } = await tested.save({ old_text: 'the Acceptable Use', new_text: 'its Fair Use today' });
    expect(/<w:hyperlink.*<\/w:hyperlink>/.exec(direct.xml())![0].replace(/<[^>]*>/g, '')).toBe('Fair Use');
  });

  it('drops a link that has lost its text, and keeps a bookmark', async () => {
    const { direct } = await (await open(p('See ', link(bookmark('the terms')), ' now'))).save({
      old_text: 'the terms ',
      new_text: '',
    });
    expect(direct.xml()).not.toContain('hyperlink');
    expect(direct.xml()).toMatch(/bookmarkStart.*bookmarkEnd/);
  });

  it("warns of an edit to a field's result", async () => {
    const [plan] = (await open(p('Version ', field('DOCPROPERTY Version', '2.2')))).plan({
      old_text: '2.2',
      new_text: '2.3',
    });
    expect(plan!.warnings.join()).toContain('may recompute');
  });

  it("puts a field's code inside the deletion of its result", async () => {
    const { tracked, direct } = await (await open(p('See clause ', field('REF _Ref1', '2.2'), ' above.'))).save({
      old_text: 'clause 2.2 ',
      new_text: '',
    });
    expect(tracked.xml().replace(/<w:del .*?<\/w:del>/g, '')).not.toMatch(/fldChar|nstrText/);
    expect(tracked.xml()).toContain('<w:delInstrText');
    expect(direct.xml()).not.toContain('fldChar');
  });
});

describe('objects', () => {
  const footnotes = note(1, ' First note.') + note(2, ' Second note.');
  const noted = p('Fees', noteMark(1), ' and costs', noteMark(2), '.');

  it('lets an edit to one of two footnotes be rejected', async () => {
    const tested = await open(noted, { footnotes });
    const { tracked } = await tested.save({ old_text: 'Second', new_text: 'Other' });
    const { direct } = await tracked.save({
      op: 'reject_revision',
      element_id: listRevisions(tracked.document)[0]!.id,
    });
    expect(direct.lines('markup')).toEqual(tested.lines());
  });

  it('keeps a note mark that old_text does not name', async () => {
    const { direct } = await (await open(noted, { footnotes })).save({
      at: 'Fees',
      old_text: 'Fees and',
      new_text: 'Prices or',
    });
    expect(direct.lines()[0]).toBe('Prices\ufffc or costs\ufffc.');
  });

  it('removes a note with its mark', async () => {
    const { direct, tracked } = await (await open(noted, { footnotes })).save({
      old_text: 'Fees\ufffc',
      new_text: 'Fees',
    });
    expect(direct.xml('word/footnotes.xml')).not.toContain('First');
    expect(tracked.xml('word/footnotes.xml')).toMatch(/delText[^>]*> First/);
  });

  it("removes an image's file with the last image that shows it", async () => {
    const tested = await open(p('One', image()) + p('Two', image()));
    const firstImage = (each: TestFile) =>
      placesOf(each.document).all.find(({ node }) => node.type === 'image')!.node.id;
    const { direct: one } = await tested.save({ op: 'delete_block', element_id: firstImage(tested) });
    const { direct: none, tracked } = await one.save({ op: 'delete_block', element_id: firstImage(one) });
    expect([one, tracked, none].map(({ file }) => file.parts.names().includes('word/media/image1.png'))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('resizes an image in proportion, and says that it is untracked', async () => {
    const tested = await open(p(image()));
    const plans = tested.plan({ op: 'format', element_id: 'i2', format: { width_pt: 50 } });
    expect(plans[0]!.untracked).toContain('size of an image');
    expect((await tested.writeBoth(plans)).tracked.xml()).toContain('cx="635000" cy="317500"');
  });

  it('edits both copies of a text box, and refuses where they differ', async () => {
    const tested = await open(p(textBox(['Old words'])) + p(textBox(['Newer copy'], ['Older copy'])));
    const { direct } = await tested.save({ old_text: 'Old words', new_text: 'Fresh words' });
    expect(direct.xml().match(/Fresh/g)).toHaveLength(2);
    expect(tested.refusal({ old_text: 'Newer', new_text: 'x' })).toMatchObject({
      code: 'not_editable',
      message: expect.stringContaining('two copies'),
    });
  });
});
