import { describe, expect, it } from 'vitest';
import { placesOf } from '../model/document/places';
import { labelsOf } from '../model/numbering/labels';
import { formatNumber } from '../model/numbering/number-formats';
import { Reader } from '../model/reading/blocks';
import { lineOf } from '../model/reading/lines';
import { prepareSearch, searchParagraph } from '../model/reading/search';
import { listTargets } from '../model/targets';
import {
  bound,
  buildDocx,
  CLAUSES,
  cell,
  control,
  field,
  numbered,
  p,
  row,
  run,
  styled,
  table,
  textBox,
} from './docx/testing';
import * as hwpx from './hwpx/testing/fixtures';
import * as deck from './pptx/testing/deck';
import { TestFile } from './testing/test-file';

const open = async (body: string, more = {}) => TestFile.open(await buildDocx({ body, ...more }));
const font = (name: string) => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}"/>`;
const sym = (name: string, code: string) => `<w:r><w:sym w:font="${name}" w:char="${code}"/></w:r>`;
const paragraphsOf = ({ document }) => placesOf(document).paragraphs.map(({ node }) => node);
const linesOf = ({ document }) =>
  placesOf(document)
    .all.flatMap((place) => new Reader(document, 'final').block(place) ?? [])
    .map((block) => lineOf(block));

it.each([
  ['hebrew1', 15, 'טו'],
  ['hebrew1', 123, 'קכג'],
  ['hebrew2', 23, 'תא'],
  ['chineseCountingThousand', 105, '一百〇五'],
  ['chineseLegalSimplified', 12, '壹拾贰'],
  ['japaneseCounting', 1110, '千百十'],
  ['koreanLegal', 21, '스물하나'],
  ['ideographZodiacTraditional', 11, '甲戌'],
  ['ideographTraditional', 12, '12'],
  ['thaiCounting', 21, 'ยี่สิบเอ็ด'],
  ['vietnameseCounting', 25, 'hai mươi lăm'],
  ['ordinalText', 120, 'One hundred twentieth'],
  ['ordinal', 112, '112th'],
  ['001, 002, 003, ...', 12, '012'],
  ['α, β, γ, ...', 3, 'γ'],
])('writes %s %i as %s', (format, value, label) => {
  expect(formatNumber(value, format)).toBe(label);
});

describe('Word', () => {
  it('reads symbol fonts as their signs, and keeps their codes through an edit', async () => {
    const boxes = [sym('Wingdings', 'F0FE'), sym('Wingdings', 'F06F'), run('R\uf0a3', font('Wingdings 2'))];
    const tested = await open(p('7 ', run('mW', font('Symbol')), 'g ', ...boxes));
    expect(tested.lines()[0].normalize('NFKC')).toBe('7 μΩg ☑☐☑□');
    const { direct } = await tested.save({ op: 'format', element_id: 'p1', start: 2, end: 3, format: { bold: true } });
    expect([direct.lines(), direct.xml().includes('>m<')]).toEqual([tested.lines(), true]);
  });

  it('gives no number to a bare section break, and shows no hidden one', async () => {
    const bare = styled('<w:numPr><w:numId w:val="1"/></w:numPr><w:sectPr/>');
    const numbering = CLAUSES.replace('<w:lvlText w:val="%1.%2"/>', '$&<w:rPr><w:vanish/></w:rPr>');
    const { document } = await open(bare + numbered(0, 'One') + numbered(1, 'Hidden'), { numbering });
    expect([...labelsOf(document)]).toEqual([['p2', '1.']]);
  });

  it("reads nothing in a field's code as text, unless the field never ends", async () => {
    const coded = field('IF', 'Madam').replace('</w:instrText>', '$&<w:tab/><w:t>code</w:t>');
    const unended = p('<w:r><w:fldChar w:fldCharType="begin"/></w:r>', 'Still here');
    expect((await open(p('Dear ', coded) + unended)).lines()).toEqual(['Dear Madam', 'Still here']);
  });

  it('shows the choice of a legacy list, and the stored value of a control', async () => {
    const list =
      '<w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="A"/><w:listEntry w:val="B"/></w:ddList></w:ffData>';
    const dropdown = field('FORMDROPDOWN').replace('"begin"/>', `"begin">${list}</w:fldChar>`);
    const tested = await open(p(dropdown) + p(control(bound('/data/fee'), '100')), {
      data: '<data><fee>975</fee></data>',
    });
    expect(linesOf(tested)).toEqual(['p1|(dropdown B)|\ufffc', 'p2|(Word shows the stored value: 975)|100']);
    expect(listTargets(tested.document, { kinds: ['field'] })[0]).toMatchObject({ text: 'B', choices: ['A', 'B'] });
  });

  it('finds the words under ruby', async () => {
    const ruby = `<w:r><w:ruby><w:rt>${run('かし')}</w:rt><w:rubyBase>${run('瑕疵')}</w:rubyBase></w:ruby></w:r>`;
    const [paragraph] = paragraphsOf(await open(p('売主は', ruby, 'を直す')));
    expect(searchParagraph(paragraph, await prepareSearch({ query: 'は瑕疵を' }))).toEqual([{ start: 2, end: 5 }]);
  });

  it('counts a horizontal merge as one, and marks the text that it hides', async () => {
    const merged = row('', cell('<w:hMerge w:val="restart"/>', 'Wide'), cell('<w:hMerge/>', 'Gone'));
    expect(linesOf(await open(table(2, merged))).slice(1)).toEqual(['p3|c2 R1C1-2|Wide', 'p5|c4 R1C2 hidden|Gone']);
  });

  it('gives sides as the reader sees them, and tab stops with their leaders', async () => {
    const tabs =
      '<w:tabs><w:tab w:val="right" w:leader="dot" w:pos="2000"/><w:tab w:val="clear" w:pos="720"/></w:tabs>';
    const [{ style }] = paragraphsOf(
      await open(styled(`${tabs}<w:bidi/><w:ind w:left="400"/><w:jc w:val="left"/>`, 'שלום')),
    );
    expect(style.format).toEqual({ alignment: 'right', right_indent_pt: 20 });
    expect(style.look.tabs).toEqual([{ position: 100, alignment: 'right', leader: 'dot' }]);
  });

  it("gives a text box's fill and a header's pages, and lets a cell undo its style's shading", async () => {
    const styles =
      '<w:style w:type="table" w:default="1" w:styleId="T"><w:tcPr><w:shd w:val="clear" w:fill="112233"/></w:tcPr></w:style>';
    const box = textBox(['Boxed']).replace(
      '<wps:spPr/>',
      '<wps:spPr><a:solidFill><a:srgbClr val="006699"/></a:solidFill></wps:spPr>',
    );
    const cells = row('', 'Shaded', cell('<w:shd w:val="clear" w:fill="auto"/>', 'Clear'));
    const { document } = await open(p(box) + table(2, cells), { styles, header: p('Top') });
    const { paragraphs } = placesOf(document);
    expect([paragraphs[1].inner?.fill, document.stories[1].pages]).toEqual(['#006699', 'all']);
    expect(paragraphs.slice(2, 4).map((place) => place.cell?.cell.style.look.shading)).toEqual(['#112233', undefined]);
  });
});

it('takes the text of an HWPX memo from its group', async () => {
  const group = `<hp:memogroup><hp:memo id="memo1"><hp:paraList>${hwpx.p('고칠 것')}</hp:paraList></hp:memo></hp:memogroup>`;
  const bytes = hwpx.withParts(await hwpx.hwpxBytes(hwpx.p(hwpx.memo(1, 'memo1', '본문'))), {
    [hwpx.SECTION]: (text) => text.replace('</hs:sec>', `${group}$&`),
  });
  expect((await TestFile.open(bytes, 'a.hwpx')).document.comments).toMatchObject([{ text: '고칠 것' }]);
});

it('marks a hidden shape of a slide, and reads its symbols', async () => {
  const hidden = deck.shape(['Secret']).replace('name="Shape"', '$& hidden="1"');
  const signs = deck.shape([deck.run('\uf0fc Done', '<a:rPr><a:sym typeface="Wingdings"/></a:rPr>')]);
  const tested = await TestFile.open(await deck.buildDeck([{ shapes: hidden + signs }]), 'a.pptx');
  expect(linesOf(tested)).toEqual(['p1|slide1 hidden|Secret', 'p2|slide1|✓ Done']);
});
