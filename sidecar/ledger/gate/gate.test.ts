import { describe, expect, it } from 'vitest';
import { bookmark, buildDocx, link, p, run, table } from '../../formats/docx/testing';
import { TestFile, type LooseEdit } from '../../formats/testing/test-file';
import { Archive } from '../../formats/zip/archive';
import { rewriteArchive } from '../../formats/zip/rewrite';
import { placesOf } from '../../model/document/places';

const body = [
  p('Pay within ', run('thirty', '<w:b/>'), ' days under the ', link('Terms'), bookmark(' of sale'), '.'),
  p('Second paragraph.'),
  `<w:p w:rsidR="00AA0001">${run('The fee is 12,500.')}</w:p>`,
  table(2, ['A1', 'B1'], ['A2', '<w:p w:rsidR="00AA0002"/>']),
  p('Last.'),
].join('');
const REPLACE = { old_text: 'thirty', new_text: 'sixty' };

/** Saves with a writer whose output is spoiled afterwards. */
async function saveSpoiled(mode, spoil, { edit = REPLACE as LooseEdit, part = 'word/document.xml' } = {}) {
  const tested = await TestFile.open(await buildDocx({ body, header: p('Draft'), styles: '' }));
  const write = tested.file.write.bind(tested.file);
  tested.file.write = async (operations, options) => {
    const archive = new Archive(await write(operations, options));
    const good = archive.has(part) ? archive.text(part) : '';
    const bad = spoil(good);
    expect(bad, 'the fault must be planted').not.toBe(good);
    return rewriteArchive(archive, new Map([[part, bad === null ? null : Buffer.from(bad)]]));
  };
  return tested.write(tested.plan(edit), mode);
}

const refused = (why: RegExp) => ({ code: 'gate_refused', message: expect.stringMatching(why) });

describe.each(['direct', 'tracked'] as const)('the gate, in a %s save, refuses', (mode) => {
  it.each([
    ['a wrong word', (xml) => xml.replace('sixty', 'ninety'), /the text reads/],
    ['lost formatting', (xml) => xml.replace(/<w:rPr><w:b\/><\/w:rPr>(<w:t[^>]*>sixty)/, '$1'), /formatting differs/],
    [
      'formatting that the model has no key for',
      (xml) => xml.replace(/(<\/w:rPr><w:t[^>]*>sixty)/, '<w:vanish/>$1'),
      /formatting differs/,
    ],
    ['a dropped link', (xml) => xml.replace(/<\/?w:hyperlink[^>]*>/g, ''), /stands for a link/],
    ['a link that leads elsewhere', (xml) => xml.replace('r:id="link"', 'w:anchor="top"'), /a link differs/],
    ['a dropped bookmark', (xml) => xml.replace(/<w:bookmark[^>]*>/g, ''), /anchor/],
    ['changed text elsewhere', (xml) => xml.replace('12,500', '92,500'), /the text reads/],
    ['a stray change that no reader sees', (xml) => xml.replace('00AA0001', '00BB0001'), /outside the edited blocks/],
    ['a changed page size', (xml) => xml.replace('15840', '16838'), /outside the edited blocks/],
    ['broken XML', (xml) => xml.replace('</w:p>', ''), /not well-formed/],
    [
      'an edge space that Word would drop',
      (xml) => xml.replace(' xml:space="preserve"> days', '> days'),
      /new fault: an edge space/,
    ],
  ])('%s', async (_, spoil, why) => {
    await expect(saveSpoiled(mode, spoil)).rejects.toMatchObject(refused(why));
  });

  it.each([
    ['changed', 'word/styles.xml', (xml) => xml.replace('</w:styles>', '<w:style/></w:styles>')],
    ['removed', 'word/styles.xml', () => null],
    ['added', 'word/extra.xml', () => '<extra/>'],
  ])('another part that is %s', async (_, part, spoil) => {
    await expect(saveSpoiled(mode, spoil, { part })).rejects.toMatchObject(refused(/no edit explains it/));
  });

  it('a stray change in a cell of the table that is edited', async () => {
    const options = { edit: { op: 'insert_row', at: 'A1', values: ['x'] } as LooseEdit };
    await expect(saveSpoiled(mode, (xml) => xml.replace('00AA0002', '00BB0002'), options)).rejects.toMatchObject(
      refused(/no edit explains it/),
    );
  });

  it('a comment that says something else', async () => {
    const options = {
      edit: { op: 'add_comment', at: 'Second', new_text: 'Too long' } as LooseEdit,
      part: 'word/comments.xml',
    };
    await expect(saveSpoiled(mode, (xml) => xml.replace('Too long', 'Fine'), options)).rejects.toMatchObject(
      refused(/comment/),
    );
  });

  it('a relationship that changes while a comment adds one', async () => {
    const options = {
      edit: { op: 'add_comment', at: 'Second', new_text: 'Why?' } as LooseEdit,
      part: 'word/_rels/document.xml.rels',
    };
    const spoil = (xml) => xml.replace('Target="styles.xml"', 'Target="./styles.xml"');
    await expect(saveSpoiled(mode, spoil, options)).rejects.toMatchObject(refused(/outside the edited blocks/));
  });
});

describe('the gate, in a tracked save, refuses', () => {
  it.each([
    ['new text that is not tracked', (xml) => xml.replace(/<\/?w:ins\b[^>]*>/g, '')],
    ['old text that is simply gone', (xml) => xml.replace(/<w:del .*<\/w:del>/, '')],
    ['deleted text that was altered', (xml) => xml.replace('>thirty<', '>forty<')],
  ])('%s', async (_, spoil) => {
    await expect(saveSpoiled('tracked', spoil)).rejects.toMatchObject(
      refused(/rejecting the new tracked changes does not restore/),
    );
  });
});

describe.each(['direct', 'tracked'] as const)('ids through a %s save', (mode) => {
  it('stay with their blocks, and are never given out again', async () => {
    const tested = await TestFile.open(await buildDocx({ body }));
    const edits: LooseEdit[] = [
      { op: 'insert_block', at: 'Pay', position: 'before', new_text: 'First.' },
      { op: 'delete_block', at: 'Second' },
      { op: 'insert_block', at: 'Last', new_text: 'After.' },
    ];
    const saved = await tested.write(tested.plan(...edits), mode);
    for (const words of ['Pay', 'The fee', 'B1', 'Last']) expect(saved.idOf(words)).toBe(tested.idOf(words));
    for (const words of ['First', 'After']) expect(placesOf(tested.document).get(saved.idOf(words))).toBeUndefined();
  });
});
