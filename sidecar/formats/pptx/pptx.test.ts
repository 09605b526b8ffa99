import { describe, expect, it } from 'vitest';
import { labelsOf } from '../../model/numbering/labels';
import { TestFile } from '../testing/test-file';
import { opened, saved, textsOf } from '../testing/edit';
import { randomPlans, seeded } from '../testing/random-edits';
import { buildDeck, run, sampleDeck, shape } from './testing/deck';

const sample = async () => opened(await sampleDeck(), 'a.pptx');
const replace = (old_text, new_text) => ({ op: 'replace_text', old_text, new_text });

/** The paragraphs of a one-shape deck after the edits, as XML. */
async function editShape(paragraphs, ...edits) {
  const { file } = await saved(await opened(await buildDeck([{ shapes: shape(paragraphs) }]), 'a.pptx'), edits);
  return /<a:bodyPr\/>(.*)<\/p:txBody>/s.exec(file.parts.text('ppt/slides/slide1.xml'))[1];
}

describe('reading', () => {
  it('gives slides in presentation order, title first, with groups, tables and notes', async () => {
    const file = await sample();
    expect(file.document.stories.map(({ name, title }) => [name, title])).toEqual([
      ['slide1', 'Slide 1: Review'],
      ['notes1', 'Notes of slide 1'],
      ['slide2', 'Slide 2'],
    ]);
    expect(textsOf(file).join('|')).toBe(
      'Review|Sales grew\nfast|Detail|Speak slowly|Grouped|On 1 May|TextItem|Cost|Rent|10|Twin',
    );
    expect([...labelsOf(file.document).keys()]).toEqual(['p2', 'p3']);
  });

  it('is judged by content, not by extension', async () => {
    expect((await opened(await sampleDeck(), 'a.docx')).format.name).toBe('pptx');
  });
});

describe('editing', () => {
  it('changes a word within its run', async () => {
    const bold = (text) => run(text, '<a:rPr lang="en" b="1"/>');
    expect(await editShape([bold('a old b')], replace('old', 'x & y'))).toBe(`<a:p>${bold('a x &amp; y b')}</a:p>`);
  });

  it('writes a line break between runs, before the end properties', async () => {
    const result = await editShape(['<a:endParaRPr sz="900"/>'], {
      op: 'set_text',
      element_id: 'p1',
      new_text: 'a\nb',
    });
    const small = '<a:rPr sz="900"/>';
    expect(result).toBe(`<a:p>${run('a', small)}<a:br>${small}</a:br>${run('b', small)}<a:endParaRPr sz="900"/></a:p>`);
  });

  it('puts a colour where the schema wants it, and keeps text after a link out of it', async () => {
    const link = '<a:hlinkClick r:id="rIdLink"/>';
    const linked = run('site', `<a:rPr>${link}</a:rPr>`);
    const red = '<a:solidFill><a:srgbClr val="FF0000"/></a:solidFill>';
    const colored = await editShape([linked], { op: 'format', old_text: 'site', format: { color: '#ff0000' } });
    expect(colored).toBe(`<a:p>${run('site', `<a:rPr>${red}${link}</a:rPr>`)}</a:p>`);
    const longer = await editShape([linked], {
      op: 'replace_text',
      element_id: 'p1',
      start: 4,
      end: 4,
      new_text: ' now',
    });
    expect(longer).toBe(`<a:p>${linked}${run(' now')}</a:p>`);
  });

  it('leaves a shape one paragraph', async () => {
    expect(await editShape(['only'], { op: 'delete_block', in: 'only' })).toBe('<a:p><a:r><a:t/></a:r></a:p>');
  });

  it('edits both copies of a shape, notes, lists and rows', async () => {
    const { file } = await saved(await sample(), [
      replace('Twin', 'Pair'),
      replace('slowly', 'up'),
      { op: 'insert_block', in: 'Detail', position: 'after', kind: 'list_item', level: 1, new_text: 'More' },
      { op: 'insert_row', in: 'Rent', position: 'after', values: ['Food', '5'] },
      { op: 'delete_row', in: 'TextItem' },
    ]);
    expect(textsOf(file).slice(2).join('|')).toBe('Detail|More|Speak up|Grouped|On 1 May|Rent|10|Food|5|Pair');
    expect(file.parts.text('ppt/slides/slide1.xml').match(/Pair/g)).toHaveLength(2);
  });

  it('warns of text that outgrows its shape, and of animations', async () => {
    const deck = await buildDeck([{ shapes: shape(['short']), tail: '<p:timing><p:pRg st="0" end="0"/></p:timing>' }]);
    const warningsOf = async (edit) => (await saved(await opened(deck, 'a.pptx'), [edit])).warnings.join();
    expect(await warningsOf(replace('short', 'a little longer'))).toBe('');
    expect(await warningsOf(replace('short', 'far longer '.repeat(8)))).toMatch(/overflows/);
    expect(await warningsOf({ op: 'insert_block', in: 'short', new_text: 'x' })).toMatch(/animat/);
  });

  it.each([
    replace('1 May', '2 May'),
    { op: 'insert_block', in: 'Grouped', kind: 'table', rows: [['a']] },
    { op: 'insert_block', in: 'Grouped', kind: 'heading', new_text: 'a' },
    { op: 'format', in: 'Rent', on: 'cell', format: { shading: '#FF0000' } },
  ])('refuses %j', async (edit) => {
    await expect(saved(await sample(), [edit])).rejects.toMatchObject({ code: 'not_editable' });
  });

  it('respects a password to modify', async () => {
    const file = await opened(await buildDeck([{ shapes: shape(['a']) }], '<p:modifyVerifier/>'), 'a.pptx');
    await expect(saved(file, [replace('a', 'b')])).rejects.toMatchObject({ code: 'protected_document' });
  });

  it('writes what the model predicts for seeded batches', async () => {
    const tested = TestFile.of(await sample());
    let edits = 0;
    for (let seed = 0; seed < 60; seed++) {
      const plans = randomPlans(tested.file, seeded(seed), 12);
      await tested.write(plans, 'direct');
      edits += plans.length;
    }
    expect(edits).toBeGreaterThan(120);
  });
});
