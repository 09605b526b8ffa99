import { expect, test } from 'vitest';
import type { Paragraph } from '../../model/document';
import type { Refusal } from '../../model/refusal';
import type { OpenedFile } from '../format';
import { identify, openFile } from '../registry';
import { mutateText } from '../testing/mutate';
import { seeded } from '../testing/random-edits';
import { rewriteArchive } from '../zip/rewrite';
import * as w from './testing';

const MAIN = 'word/document.xml';
const withId = (id: number, text: string) => w.p(text).replace('<w:p>', `<w:p w14:paraId="0000000${id}">`);
const BODY = [
  withId(1, 'First'),
  w.numbered(0, 'Fees'),
  w.numbered(1, 'Pay ', w.run('now', '<w:b/>')),
  w.p(w.run('Glow', '<w14:glow w14:rad="1"/>')),
  w.table(1, ['Cell']),
  w.p('Same'),
  w.p('Same'),
  withId(2, 'Last'),
].join('');
const SNIPPETS = [
  withId(2, 'Last'),
  w.p('Same'),
  '<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r></w:p>',
  '<w:permStart w:id="9" w:edGrp="everyone"/>',
  '<!--',
  '\u0001',
];

const baseline = async () => openFile(await w.buildDocx({ body: BODY, numbering: w.CLAUSES }), 'a.docx');
const paragraphAt = (file: OpenedFile, index: number) => file.document.stories[0]?.blocks[index] as Paragraph;

function rawWith(file: OpenedFile, part: string, change: (text: string) => string) {
  const changes = new Map([[part, Buffer.from(change(file.parts.text(part)))]]);
  return identify(rewriteArchive(file.raw.archive!, changes), 'a.docx').raw;
}

async function expectReadAlike(file: OpenedFile, part: string, change: (text: string) => string) {
  const outcome = (opening: Promise<OpenedFile>) =>
    opening.then(
      (result) => ({ document: result.document, faults: result.faults(MAIN) }),
      (error: Refusal) => error.message,
    );
  const raw = rawWith(file, part, change);
  expect(await outcome(file.openResult!(raw))).toEqual(await outcome(file.format.open(raw)));
}

test('a result shares the words of unchanged paragraphs, and passes on only those of the first version', async () => {
  const first = await baseline();
  const second = await first.openResult!(rawWith(first, MAIN, (text) => text.replace('Fees', 'Charges')));
  const third = await second.openResult!(rawWith(second, MAIN, (text) => text.replace('First', 'One')));
  expect(paragraphAt(third, 2).inlines).toBe(paragraphAt(first, 2).inlines);
  expect(paragraphAt(third, 1).inlines).not.toBe(paragraphAt(second, 1).inlines);
});

test('a result reads as it does alone where what stands around a paragraph has changed', async () => {
  const file = await baseline();
  await expectReadAlike(file, 'word/numbering.xml', (text) => text.replaceAll('decimal', 'upperRoman'));
  await expectReadAlike(file, MAIN, (text) =>
    text.replace(/ xmlns:w14="[^"]*"/, '').replaceAll(/ w14:paraId="\w+"/g, ''),
  );
  for (const snippet of SNIPPETS) await expectReadAlike(file, MAIN, (text) => text.replace('</w:p>', `$&${snippet}`));
});

test('a damaged result gives the same document, faults or refusal as it does alone', async () => {
  const [file, draw] = [await baseline(), seeded(1)];
  for (let round = 0; round < 150; round++)
    await expectReadAlike(file, MAIN, (text) => mutateText(text, SNIPPETS, draw));
});
