import { describe, expect, it } from 'vitest';
import * as w from '../../formats/docx/testing';
import * as h from '../../formats/hwpx/testing/fixtures';
import { sampleDeck } from '../../formats/pptx/testing/deck';
import { FUZZ_FACTOR } from '../../formats/testing/mutate';
import { IMAGE } from '../../formats/testing/picture';
import { pick, randomPlans, seeded } from '../../formats/testing/random-edits';
import { TestFile } from '../../formats/testing/test-file';
import { XmlNode } from '../../formats/xml/node';
import { parseXml } from '../../formats/xml/scanner';
import { Archive, isZip } from '../../formats/zip/archive';
import { rewriteArchive } from '../../formats/zip/rewrite';

const SAMPLES = {
  docx: () =>
    w.buildDocx({
      body: [
        w.p('Pay within thirty days.', w.noteMark(1)),
        w.p('Second ', w.commented(1, 'paragraph'), ' under the ', w.link('Terms')),
        w.table(2, ['A1', 'B1'], ['A2', 'B2']),
        w.numbered(0, 'Logo', w.image()),
        '<w:bookmarkStart w:id="7" w:name="Far"/><w:bookmarkEnd w:id="7"/>',
        w.p('Last.'),
      ].join(''),
      styles: '',
      numbering: w.CLAUSES,
      header: w.p('Draft'),
      footnotes: w.note(1, ' A note.'),
      comments: w.comment(1, 'Why?'),
    }),
  hwpx: h.everything,
  pptx: sampleDeck,
  md: async () =>
    Buffer.from(
      '# Title\n\nPay within *thirty* days.\n\n- one\n- two\n\n| A | B |\n| - | - |\n| 1 | 2 |\n\n[Last](a.md) one.\n',
    ),
};

const open = async (format) => TestFile.open(await SAMPLES[format](), `test.${format}`);

/** Saves with a writer whose output `spoil` changes afterwards. */
async function saveSpoiled(tested, plans, mode, spoil) {
  const write = tested.file.write;
  tested.file.write = async (...given) => spoil(await write.apply(tested.file, given));
  try {
    return await tested.write(plans, mode);
  } finally {
    tested.file.write = write;
  }
}

/** Changes the first part of that name, or the whole of a plain file. Without `from`, removes the part. */
const fault =
  (name, from?, to = '') =>
  (bytes) => {
    const replaced = (text) => {
      expect(text, 'the fault must be planted').toMatch(from);
      return Buffer.from(text.replace(from, to));
    };
    if (!isZip(bytes)) return replaced(bytes.toString());
    const archive = new Archive(bytes);
    const part = archive.names().find((each) => each.includes(name));
    return rewriteArchive(archive, new Map([[part, from ? replaced(archive.text(part)) : null]]));
  };

const [BODY, RELATIONSHIPS, SLIDE] = ['word/document.xml', 'document.xml.rels', 'slides/slide2.xml'];
const WORD = { old_text: 'thirty', new_text: 'sixty' };
const HEADING = { op: 'insert_block', at: 'Pay', kind: 'heading', level: 1, new_text: 'Fresh' };
const TABLE = {
  op: 'insert_block',
  at: 'Pay',
  kind: 'table',
  rows: [
    ['Head', 'Other'],
    ['Fresh', 'Cell'],
  ],
};
const PICTURE = { op: 'insert_block', at: 'Pay', kind: 'image', image: IMAGE, new_text: 'Seal' };
const ROW = { op: 'insert_row', at: 'A1', values: ['x'] };
const KOREAN_WORD = { old_text: '첫', new_text: '처음' };
const KOREAN_HEADING = { ...HEADING, at: '첫 문단' };
const SLIDE_WORD = { old_text: 'Detail', new_text: 'More' };
const FRESH_RUN = /<w:r>(?:<w:rPr>(?:(?!<\/w:rPr>).)*<\/w:rPr>)?(<w:t[^>]*>Fresh)/;
const freshAs = (properties) => fault(BODY, FRESH_RUN, `<w:r><w:rPr>${properties}</w:rPr>$1`);

describe.each(['direct', 'tracked'] as const)('in a %s save, the gate refuses', (mode) => {
  it.each([
    ['docx', 'an image part that is gone', WORD, fault('media/image1.png')],
    ['docx', 'the styles unrelated', WORD, fault(RELATIONSHIPS, /<Relationship Id="styles"[^>]*>/)],
    ['docx', 'no content type for PNG', WORD, fault('[Content_Types]', /<Default Extension="png"[^>]*>/)],
    [
      'docx',
      'a distant bookmark dropped',
      { op: 'delete_block', at: 'Pay' },
      fault(BODY, /<w:bookmark\w+ w:id="7"[^>]*>/g),
    ],
    ['docx', 'another picture gone with a deleted one', { op: 'delete_block', at: 'Pay' }, fault('media/image1.png')],
    ['docx', 'a hidden heading', HEADING, freshAs('<w:vanish/>')],
    ['docx', 'a hidden cell', TABLE, freshAs('<w:vanish/>')],
    ['docx', 'a white heading', HEADING, freshAs('<w:color w:val="FFFFFF"/>')],
    ['docx', 'a cell in type of 1 pt', TABLE, freshAs('<w:sz w:val="2"/>')],
    ['docx', 'columns one twip wide', ROW, fault(BODY, /gridCol w:w="\d+"/g, 'gridCol w:w="1"')],
    ['docx', 'a new table one twip wide', TABLE, fault(BODY, /gridCol w:w="(?!2000")\d+"/g, 'gridCol w:w="1"')],
    ['docx', 'a new picture that leads nowhere', PICTURE, fault(BODY, /r:embed="(?!image")\w+"/, 'r:embed="gone"')],
    ['docx', 'a new picture that shows another', PICTURE, fault(BODY, /r:embed="(?!image")\w+"/, 'r:embed="image"')],
    ['hwpx', 'a picture that is gone', KOREAN_WORD, fault('BinData/')],
    ['hwpx', 'a picture out of the manifest', KOREAN_WORD, fault('content.hpf', /<opf:item [^>]*BinData[^>]*>/)],
    [
      'hwpx',
      'a distant bookmark dropped',
      { op: 'delete_block', at: '하나' },
      fault(h.SECTION, /<hp:ctrl><hp:bookmark.*?<\/hp:ctrl>/),
    ],
    ['hwpx', 'all type made tiny', KOREAN_HEADING, fault(h.HEADER, /(<hh:charPr id="\d+" height=)"\d+"/g, '$1"100"')],
    ['hwpx', 'cells without width', { ...ROW, at: 'a4' }, fault(h.SECTION, /cellSz width="\d+"/g, 'cellSz width="1"')],
    ['pptx', 'the notes gone', SLIDE_WORD, fault('notes2.xml')],
    ['pptx', 'the layout unrelated', SLIDE_WORD, fault('slide2.xml.rels', /<Relationship Id="rId1"[^>]*>/)],
    ['pptx', 'a dropped link', SLIDE_WORD, fault(SLIDE, /<a:hlinkClick[^>]*>/)],
    [
      'pptx',
      'columns without width',
      { ...ROW, at: 'Rent' },
      fault('slides/slide1.xml', /gridCol w="\d+"/g, 'gridCol w="1"'),
    ],
    ['md', 'a link that leads elsewhere', WORD, fault('', 'a.md', 'b.md')],
    ['md', 'another list marker', WORD, fault('', /^- /gm, '* ')],
    ['md', 'lost emphasis', WORD, fault('', '*sixty*', 'sixty')],
    ['md', 'a heading that is commented out', HEADING, fault('', '# Fresh', '<!-- # Fresh -->')],
  ])('%s: %s', async (format, _, edit, spoil) => {
    const tested = await open(format);
    const plans = tested.plan(edit);
    await tested.write(plans, mode);
    await expect(saveSpoiled(tested, plans, mode, spoil)).rejects.toMatchObject({ code: 'gate_refused' });
  });
});

const hasWords = (node) => /[\p{L}\d]/u.test(node.text());
const misspelt = (text) => text.replace(/[\p{L}\d](?=[^\p{L}\d]*$)/u, 'ǂ');

/** Each changes what a reader sees, wherever it strikes. `words` is an element of text. */
const DAMAGES = {
  misspell: (words) => words.setChildren([XmlNode.text(misspelt(words.text()))]),
  'drop the words': (words) => words.remove(),
  'repeat the words': (words) => words.after(words.copy()),
  'drop the paragraph': (words) => words.ancestor('p').remove(),
  'repeat the paragraph': (words) => words.ancestor('p').after(words.ancestor('p').copy()),
};

function damaged(bytes, draw) {
  if (!isZip(bytes)) {
    const text = bytes.toString();
    const { 0: word, index } = pick(draw, [...text.matchAll(/[\p{L}\d]+/gu)]);
    const spoilt = pick(draw, ['', misspelt(word), `${word} ${word}`]);
    return Buffer.from(text.slice(0, index) + spoilt + text.slice(index + word.length));
  }
  const archive = new Archive(bytes);
  // A preview is a cache, which a save may drop.
  const names = archive.names().filter((name) => !name.startsWith('Preview/'));
  if (draw(5) === 0) return rewriteArchive(archive, new Map([[pick(draw, names), null]]));
  const places = names
    .filter((name) => name.endsWith('.xml'))
    .flatMap((name) => {
      const root = parseXml(archive.text(name), name);
      return root
        .descendants('t', 'delText')
        .filter(hasWords)
        .map((words) => ({ name, root, words }));
    });
  const { name, root, words } = pick(draw, places);
  pick(draw, Object.values(DAMAGES))(words);
  return rewriteArchive(archive, new Map([[name, Buffer.from(root.toString())]]));
}

it.each(Object.keys(SAMPLES))('refuses all random damage to a correct save of %s', async (format) => {
  const tested = await open(format);
  const passed = [];
  for (let seed = 1; seed <= 60 * FUZZ_FACTOR; seed++) {
    const draw = seeded(seed);
    const [plans, mode] = [randomPlans(tested.file, draw, 4), pick(draw, ['direct', 'tracked'])];
    await tested.write(plans, mode);
    const outcome = await saveSpoiled(tested, plans, mode, (bytes) => damaged(bytes, draw)).catch((error) => error);
    if (outcome.code !== 'gate_refused') passed.push(`seed ${seed}: ${outcome.message ?? 'saved'}`);
  }
  expect(passed).toEqual([]);
});
