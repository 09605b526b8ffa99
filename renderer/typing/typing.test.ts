import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildDocx, control, del, ins, note, noteMark, p, run, table } from '../../sidecar/formats/docx/testing';
import { buildHwpx } from '../../sidecar/formats/hwpx/build';
import { FUZZ_FACTOR } from '../../sidecar/formats/testing/mutate';
import { pick, seeded } from '../../sidecar/formats/testing/random-edits';
import { textOf } from '../../sidecar/model/document/text';
import { listTargets } from '../../sidecar/model/targets';
import { propose, replace } from '../../sidecar/workspace/testing/sandbox';
import { plainLines } from './text-commands';
import { typedSheet } from './testing/typed-sheet';

const CLAUSES = [
  'Fees are due in thirty days. Late fees accrue.',
  'Notices are in writing.',
  'The law of New York governs.',
];
const plain = (lines = CLAUSES) => buildDocx({ body: lines.map((text) => p(run(text))).join('') });
const bold = (paragraph) =>
  paragraph.inlines
    .filter(({ style }) => style?.look.bold)
    .map(({ text }) => text)
    .join('');

describe.each(['markup', 'result'] as const)('typing in the %s view', (view) => {
  const open = async (bytes = plain()) => typedSheet('contract.docx', await bytes, view);

  it('is one change of whole words, however often it is staged', async () => {
    const sheet = await open();
    sheet.select('thir|ty');
    for (const keys of ['\x7f\x7f', 'te', 'en']) {
      sheet.type(keys);
      await sheet.stage();
      if (keys === 'te') await sheet.redraw();
    }
    expect(await sheet.changes()).toEqual([
      expect.stringMatching(/^accepted replace_text: .* \[-thirty-\]\{\+thirteen\+\} /),
    ]);
    sheet.type('\b\b\by');
    expect(await sheet.changes()).toEqual([]);
  });

  describe('into a gap of spaces', () => {
    const gap = (width) => ' '.repeat(width);
    const LINES = [`금액 ${gap(12)}원`, `신청자 : ${gap(12)} (인)`, `기타(${gap(12)})`, `2026년${gap(5)}월${gap(5)}일`];

    it.each([
      [0, `금액 ${gap(12)}|`, '7,500,000'],
      [1, '신청자 : |', '김민수'],
      [1, `신청자 : ${gap(5)}|`, '김민수'],
      [2, '기타(|', '한 부모'],
      [3, `년${gap(5)}|`, '12'],
    ])('gives line %i what an agent’s value gives it, with a pause after each key', async (line, caret, value) => {
      const [typed, proposed] = [await open(plain(LINES)), await open(plain(LINES))];
      typed.select(caret);
      for (const key of value) {
        typed.type(key);
        await typed.stage();
        await typed.redraw();
      }
      const { document } = await proposed.reviewer.content({ path: proposed.path });
      const targets = listTargets(document, { kinds: ['blank'] });
      const edit = { op: 'set_text', element_id: targets[line].element_id, new_text: value };
      await propose(proposed.agent, proposed.path, LINES[line], edit);
      expect(await typed.changes()).toEqual([expect.stringContaining(`{+${value}+}`)]);
      expect(await typed.savedLines()).toEqual(await proposed.savedLines());
    });

    it('keeps a space that was just typed, and gives the gap back when the value goes', async () => {
      const sheet = await open(plain(LINES));
      sheet.select('기타(|');
      for (const keys of ['한 ', '부모']) {
        sheet.type(keys);
        await sheet.stage();
        await sheet.redraw();
      }
      expect(sheet.lines()[2]).toMatch(/^기타\( +한 부모 +\)$/);
      sheet.type('\b\b\b\b');
      expect(await sheet.changes()).toEqual([]);
    });

    it('makes one change of each value on a line, and leaves a proposal in another gap alone', async () => {
      const sheet = await open(plain([`기간 : ${gap(6)}년${gap(5)}월${gap(5)}일`]));
      const { document } = await sheet.reviewer.content({ path: sheet.path });
      const [, month] = listTargets(document, { kinds: ['blank'] });
      await propose(sheet.agent, sheet.path, '기간', { op: 'set_text', element_id: month.element_id, new_text: '12' });
      await sheet.redraw();
      sheet.select('|일');
      sheet.type('29');
      sheet.select('|년');
      sheet.type('2026');
      expect(await sheet.changes()).toEqual([
        expect.stringMatching(/^pending set_text/),
        expect.stringContaining('{+2026+}년'),
        expect.stringContaining('{+29+}일'),
      ]);
      expect(await sheet.savedLines()).toEqual(['기간 :   2026년   12월   29일']);
    });

    it('saves what the sheet reads, with the same words, after any keys in them', async () => {
      const lettersOf = (lines) => lines.map((line) => line.replaceAll(' ', ''));
      for (let seed = 1; seed <= FUZZ_FACTOR * 6; seed++) {
        const [draw, sheet] = [seeded(seed), await open(plain(LINES))];
        for (let round = 0; round < 8; round++) {
          const { text, placeOf } = pick(draw, sheet.paragraphs());
          sheet.selectPlaces(placeOf(1 + draw(text.length)));
          sheet.type(pick(draw, ['1', '한 글', ' ', '월', '1\b', 'a value that is too long']));
          const typed = lettersOf(sheet.lines());
          await sheet.stage();
          if (draw(2) === 0) await sheet.redraw();
          expect(lettersOf(sheet.lines()), `seed ${seed}`).toEqual(typed);
        }
        await sheet.redraw();
        expect(await sheet.savedLines(), `seed ${seed}`).toEqual(sheet.lines());
      }
    });

    it('leaves spaces that only line up the words which she adds to', async () => {
      const sheet = await open(plain([`Term:${gap(8)}twelve months`]));
      sheet.select('|twelve');
      sheet.type('at least ');
      expect(await sheet.savedLines()).toEqual([`Term:${gap(8)}at least twelve months`]);
    });

    it('lets her format the spaces', async () => {
      const sheet = await open(plain(LINES));
      sheet.select(`기타(|${gap(12)}|)`);
      sheet.toggle('bold');
      expect(bold((await sheet.save())[2])).toBe(gap(12));
    });

    it('lets her take spaces out', async () => {
      const sheet = await open(plain(LINES));
      sheet.select('신청자 : |');
      sheet.type('\x7f\x7f');
      expect((await sheet.savedLines())[1]).toBe(`신청자 : ${gap(10)} (인)`);
    });
  });

  it('splits, adds, joins and deletes paragraphs with the edits that say so', async () => {
    const sheet = await open(plain([...CLAUSES, 'Spare.', 'The end.']));
    sheet.select('days.| |Late');
    sheet.type('\nInterest is 2%.\n');
    sheet.select('governs.|');
    sheet.type('\nCourts too.');
    sheet.select('|Spare.¶|');
    sheet.type('\b');
    await sheet.stage();
    await sheet.redraw();
    sheet.select('|The law');
    sheet.type('\b ');
    const ops = (await sheet.changes()).map((change) => /^accepted (\w+)/.exec(change)?.[1]);
    expect(new Set(ops)).toEqual(
      new Set(['replace_text', 'split_block', 'insert_block', 'delete_block', 'merge_blocks']),
    );
    expect(await sheet.savedLines()).toEqual([
      'Fees are due in thirty days.',
      'Interest is 2%.',
      'Late fees accrue.',
      'Notices are in writing. The law of New York governs.',
      'Courts too.',
      'The end.',
    ]);
  });

  it('rewords a proposal that it goes over, and stands apart from it elsewhere', async () => {
    const sheet = await open();
    await propose(sheet.agent, sheet.path, 'thirty', {
      op: 'set_text',
      new_text: CLAUSES[0]!.replace('thirty', 'sixty'),
    });
    await sheet.redraw();
    sheet.select('|sixty|');
    sheet.type('ninety');
    sheet.select('|Late|');
    sheet.type('No');
    expect(await sheet.changes()).toEqual([
      expect.stringMatching(/^pending set_text: .*\[-thirty-\]\{\+ninety\+\} days. Late/),
      expect.stringMatching(/^accepted replace_text: .*thirty days. \[-Late-\]\{\+No\+\}/),
    ]);
    expect((await sheet.savedLines())[0]).toBe('Fees are due in ninety days. No fees accrue.');
  });

  it('rejects a proposal whose old words are typed back', async () => {
    const sheet = await open();
    await replace(sheet.agent, sheet.path, 'thirty', 'sixty');
    await sheet.redraw();
    sheet.select('|sixty|');
    sheet.type('thirty');
    expect(await sheet.changes()).toEqual([expect.stringMatching(/^rejected/)]);
  });

  it('rewords a proposed paragraph, and a proposal for a whole cell', async () => {
    const sheet = await open(buildDocx({ body: p(run('Intro.')) + table(2, ['Name', 'x']) + p() }));
    await propose(sheet.agent, sheet.path, 'Intro', { op: 'insert_block', new_text: 'A new one.' });
    const { version, document } = await sheet.reviewer.content({ path: sheet.path });
    const [, grid] = document.stories[0]!.blocks;
    const edit = {
      op: 'set_text' as const,
      element_id: grid?.type === 'table' ? grid.rows[0]!.cells[1]!.id : '',
      new_text: 'Kim\nSeoul',
    };
    await sheet.reviewer.suggest({ path: sheet.path, version, edit });
    await sheet.redraw();
    for (const [place, keys] of [
      ['new| one', 'er'],
      ['Kim|', ' Mina'],
      ['Seoul|', ', Korea'],
    ]) {
      sheet.select(place);
      sheet.type(keys);
    }
    expect(await sheet.changes()).toHaveLength(2);
    expect(await sheet.savedLines()).toEqual(['Intro.', 'A newer one.', 'Name', 'Kim Mina', 'Seoul, Korea', '']);
  });

  it('makes saved, typed and proposed words bold, and ends bold where she does', async () => {
    const sheet = await open(
      buildDocx({ body: p(run('The '), run('Supplier', '<w:b/>'), run(' pays fees in thirty days.')) }),
    );
    await replace(sheet.agent, sheet.path, 'thirty', 'sixty');
    await sheet.redraw();
    for (const words of ['|fees|', '|sixty|']) {
      sheet.select(words);
      sheet.toggle('bold');
    }
    sheet.select('Supplier|');
    sheet.type('s');
    sheet.toggle('bold');
    sheet.type(' alone');
    await sheet.stage();
    await sheet.redraw();
    sheet.select('days|');
    sheet.type(' net');
    const [saved] = await sheet.save();
    expect(bold(saved)).toBe('Suppliersfeessixty');
    expect(saved!.inlines.map((inline) => (inline.type === 'text' ? inline.text : '')).join('')).toBe(
      'The Suppliers alone pays fees in sixty days net.',
    );
  });

  it('takes over a proposed paragraph that she formats, unless that would change the order', async () => {
    const sheet = await open();
    for (const new_text of ['First term.', 'Second term.'])
      await propose(sheet.agent, sheet.path, 'Notices', { op: 'insert_block', new_text });
    await sheet.redraw();
    sheet.select('|First|');
    sheet.toggle('bold');
    await expect(sheet.stage()).rejects.toThrow('Decide it on its card');
    await sheet.redraw();
    sheet.select('|Second|');
    sheet.toggle('bold');
    await sheet.stage();
    sheet.select('Second term|');
    sheet.type('s');
    const saved = await sheet.save();
    expect(saved.map((paragraph) => textOf(paragraph)).slice(2, 5)).toEqual([
      'First term.',
      'Second terms.',
      CLAUSES[2],
    ]);
    expect(saved.map(bold).join('')).toBe('Second');
  });

  it('goes on through a save that comes between two keys', async () => {
    const sheet = await open();
    sheet.select('writing.|');
    sheet.type('\nEmail cou');
    await sheet.save('tracked');
    sheet.type('nts.');
    expect(await sheet.savedLines()).toEqual([CLAUSES[0], CLAUSES[1], 'Email counts.', CLAUSES[2]]);
  });

  it('keeps notes, fills an empty control, and works among the tracked changes of others', async () => {
    const body =
      p(run('Pay in '), del('15'), ins('30'), run(' days'), noteMark(2), run('.')) +
      p(run('Name: '), control('<w:text/>'));
    const sheet = await open(buildDocx({ body, footnotes: note(2, 'Net.') }));
    sheet.select('30|');
    sheet.type('\b5 working');
    sheet.select('\ufffc|.');
    sheet.type(' or less');
    sheet.select('Name: |');
    sheet.type('Kim');
    expect(await sheet.savedLines('tracked')).toEqual(['Pay in 35 working days\ufffc or less.', 'Name: Kim']);
  });

  it.each(['docx', 'hwpx'])('saves what the sheet reads, after any keys anywhere in a %s file', async (extension) => {
    const bytes = await (extension === 'docx'
      ? plain()
      : buildHwpx({ blocks: CLAUSES.map((text) => ({ type: 'paragraph', runs: [{ text }] })) }));
    for (let seed = 1; seed <= FUZZ_FACTOR * 6; seed++) {
      const draw = seeded(seed);
      const sheet = await typedSheet(`contract.${extension}`, bytes, view);
      await replace(sheet.agent, sheet.path, 'in thirty days', 'in sixty days or less');
      await replace(sheet.agent, sheet.path, 'New ', '');
      await sheet.redraw();
      for (let round = 0; round < 6; round++) {
        const places = sheet
          .paragraphs()
          .flatMap(({ text, placeOf }) => [0, text.length, draw(text.length + 1)].map(placeOf));
        const from = pick(draw, places);
        sheet.selectPlaces(from, draw(4) === 0 ? pick(draw, places) : from);
        sheet.type(pick(draw, ['x', ' new words', '\n', 'a\nb', '\b', '\b\b\b', '\x7f', '\x7f\x7fy', '한글']));
        const typed = sheet.lines();
        await sheet.stage();
        if (draw(2) === 0) await sheet.redraw();
        expect(sheet.lines(), `seed ${seed}`).toEqual(typed);
      }
      expect(await sheet.savedLines(), `seed ${seed}`).toEqual(sheet.lines());
    }
  });
});

it('a value typed over a prompt does not look like the prompt', async () => {
  const sheet = await typedSheet('form.hwpx', readFileSync('assets/samples/application-ko.hwpx'));
  sheet.select('|사용 목적을 적어 주십시오|');
  sheet.type('주민 회의');
  const value = (await sheet.save()).find((paragraph) => textOf(paragraph) === '주민 회의');
  expect(value!.inlines.filter(({ type }) => type === 'text').map(({ style }) => Boolean(style?.look.italic))).toEqual([
    false,
  ]);
});

it('leaves out the empty paragraphs that Markdown cannot have', async () => {
  const sheet = await typedSheet('notes.md', 'One.\n\nTwo.\n');
  sheet.select('One.|');
  sheet.type('\n');
  expect(await sheet.changes()).toEqual([]);
  sheet.type('More.');
  expect(await sheet.savedLines()).toEqual(['One.', 'More.', 'Two.']);
});

it('pastes lines with nothing that a document cannot hold', () => {
  expect(plainLines('a\u0007\tb\ufffc\r\n\r\nc\ud83d\n')).toEqual(['a\tb', '', 'c']);
});
