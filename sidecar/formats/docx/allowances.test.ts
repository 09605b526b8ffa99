import { expect, it } from 'vitest';
import { spliceThroughGate } from '../../ledger/gate';
import { IMAGE, PNG } from '../testing/picture';
import { type LooseEdit, TestFile } from '../testing/test-file';
import { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';
import { bound, buildDocx, comment, commented, control, image, note, noteMark, p } from './testing';

const RELATIONSHIPS = 'word/_rels/document.xml.rels';
const TYPES = '[Content_Types].xml';
const BODY = 'word/document.xml';

const body = [
  p('Pay in thirty days.'),
  p('Delete me.'),
  p('Logo ', image()),
  p(commented(1, 'Fees')),
  '<w:bookmarkStart w:id="9" w:name="Annex"/>',
  control(`<w:alias w:val="Party"/>${bound('/deal/party')}`, p('Acme')),
  control('<w:alias w:val="Law"/><w:showingPlcHdr/>', p('Choose a law')),
  '<w:bookmarkEnd w:id="9"/>',
  p('Net', noteMark(1), ' or gross', noteMark(2)),
  p('End'),
].join('');

const WORD: LooseEdit = { old_text: 'thirty', new_text: 'sixty' };
const DELETION: LooseEdit = { op: 'delete_block', at: 'Delete me' };
const PICTURE: LooseEdit = {
  op: 'insert_block',
  at: 'End',
  position: 'after',
  kind: 'image',
  image: IMAGE,
  new_text: 'Seal',
};
const FILL: LooseEdit = { old_text: 'Acme', new_text: 'Other' };

/** A part, and what a faulty writer replaces in it; without that, it drops the part. */
type Damage = [part: string, pattern?: RegExp | string, replacement?: string];

it.each<[string, LooseEdit, ...Damage]>([
  ['an unrelated image is deleted', WORD, 'word/media/image1.png'],
  ['the relationship to the styles is dropped', WORD, RELATIONSHIPS, /<Relationship Id="styles"[^>]*>/],
  ['the content type of PNG is dropped', WORD, TYPES, /<Default Extension="png"[^>]*>/],
  ['a distant bookmark between paragraphs is dropped', DELETION, BODY, /<w:bookmark[^>]*>/g],
  ["another paragraph's image is deleted", DELETION, 'word/media/image1.png'],
  [
    'another content type goes with a deleted image',
    { op: 'delete_block', at: 'Logo' },
    TYPES,
    /<Default Extension="xml"[^>]*>/,
  ],
  [
    'a new picture brings a foreign relationship',
    PICTURE,
    RELATIONSHIPS,
    '</R',
    '<Relationship Id="x" Type="t" Target="https://example.com" TargetMode="External"/></R',
  ],
  ['another control is renamed', FILL, BODY, '"Law"', '"Venue"'],
  ['another stored value changes', FILL, 'customXml/item1.xml', '975', '1'],
  [
    'a heading brings another style',
    { op: 'insert_block', at: 'End', position: 'after', kind: 'heading', new_text: 'Annex' },
    'word/styles.xml',
    '</w:styles>',
    '<w:style w:styleId="X"/></w:styles>',
  ],
  [
    'another comment is redated',
    { op: 'add_comment', at: 'End', new_text: 'Why?' },
    'word/comments.xml',
    '"Counsel"',
    '"Counsel" w:date="2020-01-01T00:00:00Z"',
  ],
  [
    'two marks change notes',
    { op: 'insert_note', old_text: 'days.', new_text: 'New.' },
    BODY,
    /"2"(\/>.*gross.*?w:id=)"3"/,
    '"3"$1"2"',
  ],
])('refuses a save in which %s', async (_, edit, part, pattern, replacement = '') => {
  const content = {
    body,
    styles: '',
    footnotes: note(1, ' Of tax.') + note(2, ' Of fees.'),
    comments: comment(1, 'High'),
    data: '<deal><party>Acme</party><fee>975</fee></deal>',
  };
  const tested = await TestFile.open(await buildDocx(content));
  const plans = tested.plan(edit);
  const operations = plans.flatMap((plan) => plan.operations.map((operation) => ({ ...operation, author: 'A' })));
  const write: typeof tested.file.write = async (...given) => {
    const archive = new Archive(await tested.file.write(...given));
    const damaged = pattern === undefined ? null : Buffer.from(archive.text(part).replace(pattern, replacement));
    return rewriteArchive(archive, new Map([[part, damaged]]));
  };
  await tested.writeBoth(plans);
  for (const mode of ['direct', 'tracked'] as const) {
    const saving = spliceThroughGate(
      { ...tested.file, write },
      tested.ids,
      operations,
      mode,
      undefined,
      new Map([[IMAGE.sha256, PNG]]),
    );
    await expect(saving).rejects.toMatchObject({ code: 'gate_refused' });
  }
});

it('names what leads nowhere in a package, but not words that look like a reference', async () => {
  const tested = await TestFile.open(await buildDocx({ body: p(' r:id="none" ', image()) }));
  expect(tested.file.danglingReferences!([BODY])).toEqual([]);
  const without = async (part: string, pattern?: RegExp) => {
    const changed = pattern ? Buffer.from(tested.xml(part).replace(pattern, '')) : null;
    const bytes = rewriteArchive(new Archive(tested.bytes), new Map([[part, changed]]));
    return (await TestFile.open(bytes)).file.danglingReferences!([part]);
  };
  expect(await without('word/media/image1.png')).toEqual([
    `${RELATIONSHIPS} leads to the missing part media/image1.png`,
  ]);
  expect(await without(RELATIONSHIPS, /<Relationship Id="image"[^>]*>/)).toEqual([`${BODY} has no relationship image`]);
  expect(await without(TYPES, /<Default Extension="png"[^>]*>/)).toEqual(['word/media/image1.png has no content type']);
});
