import { describe, expect, test } from 'vitest';
import * as w from '../docx/testing';
import * as h from '../hwpx/testing/fixtures';
import { identify, openFile } from '../registry';
import { FUZZ_FACTOR, mutatePackage, mutateText } from '../testing/mutate';
import { pick, randomPlans, seeded } from '../testing/random-edits';
import { AUTHOR, PICTURES, TestFile } from '../testing/test-file';
import { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';

const withId = (id, text) => w.p(text).replace('<w:p>', `<w:p w14:paraId="0000000${id}">`);
const hancomTable = (text) => ({ type: 'table', rows: [[h.cell(text), h.cell('')]] });

const WORD = {
  name: 'a.docx',
  main: 'word/document.xml',
  paragraphEnd: '</w:p>',
  build: () =>
    w.buildDocx({
      body: [
        withId(1, 'First'),
        w.numbered(0, 'Fees'),
        w.numbered(1, 'Pay ', w.run('now', '<w:b/>')),
        w.p(w.run('Glow', '<w14:glow w14:rad="1"/>')),
        w.table(2, ['Cell', 'R&amp;D']).replace('<w:p>', '<w:p w14:paraId="00000003">'),
        w.table(1, [w.p(w.bookmark('Marked'))]),
        w.p('Same') + w.p() + w.p('Same') + w.p() + w.p(),
        withId(2, 'Last'),
      ].join(''),
      numbering: w.CLAUSES,
    }),
  restyling: ['word/numbering.xml', (text) => text.replaceAll('decimal', 'upperRoman')],
  rebinding: (text) => text.replace(/ xmlns:w14="[^"]*"/, '').replaceAll(/ w14:paraId="\w+"/g, ''),
  snippets: [
    withId(2, 'Last'),
    withId(3, 'As in the cell'),
    w.p('Same'),
    '<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r></w:p>',
    '<w:permStart w:id="9" w:edGrp="everyone"/>',
    '<!--',
    '\u0001',
  ],
};

const HANCOM = {
  name: 'a.hwpx',
  main: h.SECTION,
  paragraphEnd: '</hp:p>',
  build: () =>
    h.hwpxBytes([h.p('First'), h.p('Fees'), h.p('Pay'), h.p('Same'), h.p(), h.p('Same'), h.p(), h.p()].join(''), [
      hancomTable('Cell'),
      h.MERGED_TABLE,
      h.PICTURE,
    ]),
  restyling: [h.HEADER, (text) => text.replaceAll('height="1000"', 'height="1200"')],
  rebinding: (text) => text.replace('outlineShapeIDRef="1"', 'outlineShapeIDRef="2"'),
  snippets: [
    h.p('Same'),
    h.p('<hp:markpenBegin color="#FFFF00"/>'),
    h.p('<hp:insertBegin Id="1" TcId="1"/>'),
    '<!--',
    '\u0001',
  ],
};

describe.each([WORD, HANCOM])('$name', ({ name, main, paragraphEnd, build, restyling, rebinding, snippets }) => {
  const baseline = async () => openFile(await build(), name);
  const blocksOf = (file) => file.document.stories[0].blocks;

  function changed(file, part, change) {
    return rewriteArchive(file.raw.archive, new Map([[part, Buffer.from(change(file.parts.text(part)))]]));
  }

  const openResult = (file, bytes, kept = new Map()) => file.openResult(identify(bytes, name).raw, kept);

  async function expectReadAlike(file, bytes) {
    const outcome = (open) =>
      Promise.resolve()
        .then(open)
        .then(
          (result) => ({ document: result.document, faults: result.faults(main) }),
          (error) => error.message,
        );
    const alone = await outcome(() => file.format.open(identify(bytes, name).raw));
    expect(await outcome(() => openResult(file, bytes))).toEqual(alone);
  }

  test('a result keeps unchanged paragraphs and tables, and passes on only those of the first version', async () => {
    const [first, kept] = [await baseline(), new Map()];
    const second = await openResult(
      first,
      changed(first, main, (text) => text.replace('Fees', 'Charges')),
      kept,
    );
    const table = blocksOf(first).find((block) => JSON.stringify(block).includes('Cell'));
    expect([blocksOf(first)[1], blocksOf(first)[2], table].map((block) => kept.has(block))).toEqual([
      false,
      true,
      true,
    ]);

    const third = await openResult(
      second,
      changed(second, main, (text) => text.replace('First', 'One')),
    );
    expect(blocksOf(third)[2].inlines).toBe(blocksOf(first)[2].inlines);
    expect(blocksOf(third)[1].inlines).not.toBe(blocksOf(second)[1].inlines);
  });

  test('a result reads as it does alone where what stands around a block has changed', async () => {
    const file = await baseline();
    await expectReadAlike(file, changed(file, ...restyling));
    await expectReadAlike(file, changed(file, main, rebinding));
    for (const snippet of snippets) {
      const withSnippet = (text) => text.replace(paragraphEnd, `$&${snippet}`);
      await expectReadAlike(file, changed(file, main, withSnippet));
    }
    const withTableTwice = (text) =>
      text.replace(/<w:tbl>.*?<\/w:tbl>|<hp:p [^<]*<[^<]*<hp:tbl .*?<\/hp:tbl>.*?<\/hp:p>/, '$&$&');
    await expectReadAlike(file, changed(file, main, withTableTwice));
  });

  test('a damaged result gives the same document, faults or refusal as it does alone', async () => {
    const [file, draw] = [await baseline(), seeded(1)];
    for (let round = 0; round < 60 * FUZZ_FACTOR; round++) {
      const damaged = changed(file, main, (text) => mutateText(text, snippets, draw));
      await expectReadAlike(file, damaged);
      await expectReadAlike(file, mutatePackage(file.raw.bytes, draw));
    }
  });

  test('so does the result of a baseline that makes no sense', async () => {
    const [bytes, draw] = [await build(), seeded(2)];
    for (let round = 0; round < 60 * FUZZ_FACTOR; round++) {
      const file = await openFile(mutatePackage(bytes, draw), name).catch(() => undefined);
      if (!file) continue;
      await expectReadAlike(
        file,
        changed(file, main, (text) => text.replace('First', 'The first')),
      );
    }
  });

  test('keeping blocks changes neither the ids after a save nor the next save', async () => {
    const [bytes, draw] = [await build(), seeded(3)];
    for (let round = 0; round < 25 * FUZZ_FACTOR; round++) {
      const [keeping, rereading] = [await TestFile.open(bytes, name), await TestFile.open(bytes, name)];
      rereading.file.openResult = undefined;
      const [plans, mode] = [randomPlans(keeping.file, draw, 3), pick(draw, ['direct', 'tracked'])];
      const saved = await keeping.write(plans, mode);
      expect(saved.ids).toEqual((await rereading.write(plans, mode)).ids);

      const reopened = (await saved.reread()).file;
      expect(saved.document).toEqual(reopened.document);
      const operations = randomPlans(saved.file, draw, 3).flatMap((plan) => plan.operations);
      const signed = operations.map((operation) => ({ ...operation, author: AUTHOR }));
      const options = { mode, date: '2030-01-01T00:00:00Z', pictures: PICTURES };
      const written = async (file) => new Archive(await file.write(signed, options)).text(main);
      expect(await written(saved.file)).toBe(await written(reopened));
    }
  });
});

test('a tracked move takes its id along from a paragraph that stays behind, between two tables', async () => {
  const table = w.table(1, ['Cell']);
  const file = await TestFile.open(await w.buildDocx({ body: w.p('A') + table + w.p() + table + w.p('B') + w.p('C') }));
  const idsOf = ({ document }) => document.stories[0].blocks.map(({ id }) => id);
  const [, , spacer, , anchor] = idsOf(file);
  const move = file.plan({ op: 'move_block', element_id: spacer, to: anchor, position: 'after' });
  const ids = idsOf(await file.write(move, 'tracked'));
  expect(ids.indexOf(spacer)).toBe(ids.indexOf(anchor) + 1);
});
