import { describe, expect, it } from 'vitest';
import { Refusal } from '../model/refusal';
import * as w from './docx/testing';
import { randomDocx } from './docx/testing/documents';
import * as h from './hwpx/testing/fixtures';
import { openFile } from './registry';
import { seeded } from './testing/random-edits';
import { Archive } from './zip/archive';

// The shortcuts know one prefix, so under another the same markup is scanned in full, at the same offsets.
const DOCX = { name: 'a.docx', part: 'word/document.xml', rename: (xml) => xml.replace(/\bw(?=:|="http)/g, 'x') };
const HWPX = { name: 'a.hwpx', part: h.SECTION, rename: (xml) => xml.replace(/(?<=<\/?|xmlns:)hp\b/g, 'hq') };

async function outcomeOf(bytes, { name, part, rename }, xml) {
  try {
    const file = await openFile(h.withParts(bytes, { [part]: xml }), name);
    const outcome = { document: file.document, faults: file.faults(part).toSorted() };
    return JSON.parse(rename(JSON.stringify(outcome)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code;
  }
}

async function expectReadAlike(bytes, format, xml = new Archive(bytes).text(format.part)) {
  const outcome = await outcomeOf(bytes, format, xml);
  expect(outcome, xml).toEqual(await outcomeOf(bytes, format, format.rename(xml)));
  return outcome;
}

const ids = (id) => ` w14:paraId="${id}" w14:textId="77777777" w:rsidR="00A10001"`;
const bare = (text) => `<w:r w:rsidR="00A10002"><w:t>${text}</w:t></w:r>`;
const fieldMark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const UNPAIRED = 'bookmarkStart and bookmarkEnd do not pair up';
const GOOGLE_IDS = ' w:rsidDel="00000000" w:rsidR="00000000"';
const USUAL_BODY = [
  `<w:p${ids('00000001')}><w:pPr><w:jc w:val="center"/></w:pPr>${bare('One')}${w.run(' two', '<w:b/>')}</w:p>`,
  `<w:p w:rsidR="00A10001" w14:paraId="00000002">${bare('Thr')}<w:proofErr w:type="spellEnd"/>${bare('ee')}</w:p>`,
  `<w:p${ids('00000003')}><w:r><w:rPr><w:b/></w:rPr><w:lastRenderedPageBreak/><w:t>Four</w:t></w:r></w:p>`,
  `<w:p><w:r${GOOGLE_IDS}><w:rPr><w14:glow><w14:noFill/></w14:glow></w:rPr><w:t>Lit</w:t></w:r></w:p>`,
  w.numbered(1, 'Five'),
  w.table(2, ['a', 'b'], w.row('', w.cell('<w:gridSpan w:val="2"/>', 'c'))),
  w.p('Six'),
].join('');

describe('with and without shortcuts', () => {
  it('reads random Word files alike', async () => {
    for (let seed = 1; seed <= 40; seed++) {
      expect(await expectReadAlike(await randomDocx(seeded(seed), true), DOCX)).toHaveProperty('document');
    }
  });

  it.each([
    ['a repeated id', `<w:p${ids('0000000A')}>${bare('a')}</w:p>`.repeat(2), ['a repeated paraId']],
    ['a space that is lost', w.p(bare('a ')) + w.p(bare(' b')), ['an edge space without xml:space']],
    ['properties that come late', `<w:p>${bare('a')}<w:pPr></w:pPr></w:p>`, ['pPr is not first']],
    [
      'a bookmark among properties',
      w.p(w.run('a', '<w:bookmarkEnd/>')) + w.styled('<w:bookmarkEnd/>', 'b'),
      [UNPAIRED, UNPAIRED],
    ],
    ['two section breaks', w.styled('<w:sectPr><w:pgSz w:w="1" w:h="2"/></w:sectPr>', 'a').repeat(2), []],
    ['a field over paragraphs', w.p(fieldMark('begin')) + w.p('in') + w.p(fieldMark('end')) + w.p('out'), []],
    ['a permitted range', `<w:permStart w:id="1" w:edGrp="everyone"/>${w.p('in')}<w:permEnd w:id="1"/>`, []],
    ['a paragraph inside an object', w.p(`<w:r><w:object>${w.p('hidden')}</w:object></w:r>`), []],
  ])('sees %s in a Word file', async (_, body, faults) => {
    expect((await expectReadAlike(await w.buildDocx({ body }), DOCX)).faults).toEqual(faults);
  });

  it.each([
    ['a missing style', h.p(h.run(h.t('a'), '99')), ['charPrIDRef 99 names no entry']],
    ['a missing shape', h.p('a').replace('paraPrIDRef="0"', 'paraPrIDRef="99"'), ['paraPrIDRef 99 names no entry']],
    ['a raw tab', h.p('a\tb'), ['a raw tab or line break in text']],
    ['empty runs', h.p('<hp:run charPrIDRef="1"/>', h.run('<hp:t/>'), h.run('')), []],
    ['a highlighter that runs on', h.p('<hp:markpenBegin color="#FFFF00"/>a') + h.p('b') + h.p('<hp:markpenEnd/>'), []],
    [
      'a long insertion',
      h.p(h.tracked('insert', `a</hp:t></hp:run></hp:p>${h.p('b')}${h.p('c').split('c<')[0]}c`)),
      [],
    ],
    ['a hidden comment', h.p(h.run(h.control('hiddenComment', h.list(h.p('hidden'))))), []],
  ])('sees %s in an HWPX file', async (_, paragraphs, faults) => {
    expect((await expectReadAlike(await h.hwpxBytes(h.p('First') + paragraphs), HWPX)).faults).toEqual(faults);
  });

  it('reads everything of HWPX alike', async () => {
    expect(await expectReadAlike(await h.everything(), HWPX)).toHaveProperty('document');
  });

  it.each([
    [DOCX, () => w.buildDocx({ body: USUAL_BODY }), '<w:body>'],
    [HWPX, () => h.hwpxBytes(h.p('First') + h.p('a', h.run(h.t('b'), h.BOLD)), [h.MERGED_TABLE]), 'First'],
  ])('takes or refuses the same slips in $name', async (format, build, from) => {
    const bytes = await build();
    const xml = new Archive(bytes).text(format.part);
    const [draw, start] = [seeded(1), xml.indexOf(from)];
    const slips = ['', '<', '>', '"', '/', ' ', '&', '&amp;', '\n', ']]>', ' a="1"'];
    const refused = [];
    for (let round = 0; round < 300; round++) {
      const at = start + draw(Math.min(4000, xml.length - start));
      const slip = draw(4) === 0 ? xml.slice(at, at + draw(40)) : slips[draw(slips.length)];
      const outcome = await expectReadAlike(bytes, format, xml.slice(0, at) + slip + xml.slice(at + draw(2)));
      refused.push(typeof outcome === 'string');
    }
    expect(new Set(refused)).toEqual(new Set([true, false]));
  });
});
