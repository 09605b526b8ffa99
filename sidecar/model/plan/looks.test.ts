import { describe, expect, it } from 'vitest';
import { buildDocx, CLAUSES, cell, numbered, p, row, run, styled, table } from '../../formats/docx/testing';
import { TestFile } from '../../formats/testing/test-file';
import { paragraphOf } from '../document/places';

const [BOLD, TEAL] = ['<w:b/>', '<w:b/><w:color w:val="117086"/>'];
const open = async (...body) => TestFile.open(await buildDocx({ body: body.join(''), numbering: CLAUSES }));

/** A paragraph's text, with the stretches that stand out as `<bold color:words>`. */
function looksOf(tested, words) {
  const runs = paragraphOf(tested.document, tested.idOf(words)).inlines.filter(({ type }) => type === 'text');
  const keysOf = ({ look }) =>
    ['bold', 'italic', 'underline', 'color', 'highlight'].filter((key) => look[key] && look[key] !== '#000000');
  return runs
    .map(({ text, style }) => (keysOf(style).length > 0 ? `<${keysOf(style).join(' ')}:${text}>` : text))
    .join('');
}

const saved = async (tested, ...edits) => (await tested.save(...edits)).direct;
const marksOf = async (text, edit) => {
  const { tracked } = await (await open(p(text))).save(edit);
  const inlines = tracked.document.stories[0].blocks[0].inlines;
  return inlines
    .map(({ text, inserted, deleted }) => (inserted ? `{+${text}+}` : deleted ? `[-${text}-]` : text))
    .join('');
};

describe('marks', () => {
  it.each([
    ['Pay within thirty days.', 'Pay within sixty days.', 'Pay within [-thirty-]{+sixty+} days.'],
    ['The party pays.', 'The parties pay.', 'The [-party pays-]{+parties pay+}.'],
    ['Fees are due now.', 'Fees are not due now.', 'Fees are {+not +}due now.'],
    [
      'It ends with or without notice.',
      'It ends after ten days or a warning.',
      'It ends [-with or without notice-]{+after ten days or a warning+}.',
    ],
  ])('from "%s" to "%s" are whole words, and no confetti', async (text, wanted, marks) => {
    expect(await marksOf(text, { op: 'set_text', at: text, new_text: wanted })).toBe(marks);
  });
});

describe('new words', () => {
  it('take nothing from a space', async () => {
    const tested = await open(p(run('Customer ', TEAL), 'may use the service.'));
    const result = await saved(tested, { old_text: 'Customer may', new_text: 'Customer and its group may' });
    expect(looksOf(result, 'group')).toMatch(/^<bold color:Customer ?> ?and its group may use the service\.$/);
  });

  it('keep the look that they had, a term apart from a longer one', async () => {
    const tested = await open(
      p('So be it. ', run('Customer', TEAL), ' is responsible for the accuracy and content of Customer Content.'),
    );
    const edit = {
      op: 'set_text',
      at: 'So',
      new_text:
        'So be it. As between the parties, Customer owns all Customer Content and is responsible for its accuracy.',
    };
    expect(looksOf(await saved(tested, edit), 'So')).toBe(
      'So be it. As between the parties, <bold color:Customer> owns all Customer Content and is responsible for its accuracy.',
    );
  });

  it('look like a prompt that they only reword', async () => {
    const tested = await open(p('Paid by ', run('[Buyer name]', '<w:i/>'), ' in full.'));
    const result = await saved(tested, { old_text: 'Buyer', new_text: 'Seller' });
    expect(looksOf(result, 'Paid').replaceAll('><italic:', '')).toBe('Paid by <italic:[Seller name]> in full.');
  });

  it('take nothing from a prompt, or from grey guidance beside them', async () => {
    const tested = await open(
      p('Paid by ', run('[name]', '<w:highlight w:val="yellow"/>'), ' in full.'),
      p('Name:  ', run('(sign or seal here)', '<w:color w:val="A0A0A0"/>')),
    );
    const result = await saved(
      tested,
      { old_text: '[name]', new_text: 'Acme' },
      { at: 'Name', start: 6, end: 6, new_text: 'Kim' },
    );
    expect([looksOf(result, 'Acme'), looksOf(result, 'Kim')]).toEqual([
      'Paid by Acme in full.',
      'Name: Kim <color:(sign or seal here)>',
    ]);
  });
});

describe('a new clause', () => {
  const clause = (caption) =>
    numbered(
      1,
      run(caption, '<w:u w:val="single"/>'),
      '. ',
      run('Provider', TEAL),
      ' will see to all of this in good time.',
    );

  it('has its neighbours’ run-in heading and their defined terms', async () => {
    const tested = await open(
      p('Signed for ', run('Provider', BOLD), ' by its officer.'),
      numbered(0, 'Service'),
      ...['Use', 'Help', 'Fees', 'Tax'].map(clause),
    );
    const edit = {
      op: 'insert_block',
      at: 'Help',
      new_text: 'Audit Rights. Provider will show Provider Data on request.',
    };
    expect(looksOf(await saved(tested, edit), 'Audit')).toBe(
      '<underline:Audit Rights>. <bold color:Provider> will show Provider Data on request.',
    );
  });

  it('has the caption that follows a typed marker, and is told of a missing tab', async () => {
    const tab = '<w:r><w:tab/></w:r>';
    const tested = await open(p(tab, '(a)', tab, run('Notices', BOLD), '. They are in writing, and sent by post.'));
    const edit = (new_text) => ({ op: 'insert_block', at: 'Notices', new_text });
    const indented = edit('\t(b)\tCosts. Each side bears its own.');
    expect(looksOf(await saved(tested, indented), 'Costs')).toBe('\t(b)\t<bold:Costs>. Each side bears its own.');
    expect(tested.plan(indented)[0].warnings).toEqual([]);
    expect(tested.plan(edit('(b)\tCosts.'))[0].warnings).toEqual([expect.stringContaining('tabs at the start')]);
  });

  it('looks like the nearest line with its typed marker, or like the one that is named', async () => {
    const tested = await open(
      p(run('□ Plan', BOLD)),
      styled('<w:ind w:left="400"/>', '○ Detail'),
      p(run('Aside', '<w:i/>')),
    );
    const result = await saved(
      tested,
      { op: 'insert_block', at: 'Detail', new_text: '□ Budget' },
      { op: 'insert_block', at: 'Plan', new_text: 'Remark', like: tested.idOf('Aside') },
    );
    expect([looksOf(result, 'Budget'), looksOf(result, 'Remark')]).toEqual(['<bold:□ Budget>', '<italic:Remark>']);
  });
});

describe('a new table', () => {
  const LINE = '<w:tcBorders><w:bottom w:val="single" w:sz="4"/></w:tcBorders>';
  const ruled = table(
    2,
    ...[
      ['Item', 'Fee'],
      ['Rent', '5'],
    ].map((texts) => row('', ...texts.map((text) => cell(LINE, text)))),
  );
  const signatures = table(3, ['Provider', '', 'Customer'], row('', cell(LINE, ''), '', cell(LINE, '')));
  const ROWS = [
    ['Credits', ''],
    ['Uptime', 'Cap'],
    ['Low', '$1,000'],
  ];
  const planned = (tested) =>
    tested.plan({ op: 'insert_block', at: 'End', kind: 'table', rows: ROWS, merges: ['A1:B1'] })[0].operations[0];

  it('looks like a table of data, and never like a signature block', async () => {
    const tested = await open(ruled, p('Between'), signatures, p('End'));
    expect(planned(tested).like).toBe(tested.document.stories[0].blocks[0].id);
    expect(planned(await open(signatures, p('End'))).like).toBeUndefined();
  });

  it('has captions under a spanning one in its header, and figures on the right', async () => {
    expect(planned(await open(p('End')))).toMatchObject({ headerRows: 2, alignments: [null, 'right'] });
  });
});
