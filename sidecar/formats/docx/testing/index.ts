import JSZip from 'jszip';
import { escapeText } from '../../xml/escape';
import { TRANSITIONAL } from '../values';
import { contentTypeOf } from '../write/definitions';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006';
const DRAWING = 'http://schemas.openxmlformats.org/drawingml/2006';
const NAMESPACES = Object.entries({
  w: TRANSITIONAL,
  r: `${OFFICE}/relationships`,
  m: `${OFFICE}/math`,
  a: `${DRAWING}/main`,
  pic: `${DRAWING}/picture`,
  wp: `${DRAWING}/wordprocessingDrawing`,
  v: 'urn:schemas-microsoft-com:vml',
  mc: 'http://schemas.openxmlformats.org/markup-compatibility/2006',
  wps: 'http://schemas.microsoft.com/office/word/2010/wordprocessingShape',
  w14: 'http://schemas.microsoft.com/office/word/2010/wordml',
})
  .map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`)
  .join(' ');
const ROOTS = {
  styles: 'styles',
  numbering: 'numbering',
  settings: 'settings',
  footnotes: 'footnotes',
  comments: 'comments',
  header: 'hdr',
};
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const STORE = '{11111111-2222-3333-4444-555555555555}';

/** Each is the inside of that part's root. `data` is the custom XML that `bound` controls show. */
export type DocxContent = { body: string; data?: string; files?: Record<string, string> } & Partial<
  Record<keyof typeof ROOTS, string>
>;

export async function buildDocx(content: DocxContent): Promise<Buffer> {
  const zip = new JSZip();
  const add = (name: string, data: string | Buffer) =>
    zip.file(name, Buffer.from(data), { createFolders: false, date: new Date(2026, 0, 1) });
  const xml = (name: string, root: string) =>
    add(name, `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${root}`);
  const part = (name: string, root: string, inside: string) =>
    xml(`word/${name}.xml`, `<w:${root} ${NAMESPACES} mc:Ignorable="w14">${inside}</w:${root}>`);
  const link = (id: string, kind: string, target: string, more = '') =>
    `<Relationship Id="${id}" Type="${OFFICE}/relationships/${kind}" Target="${target}"${more}/>`;
  const links = (name: string, all: string[]) =>
    xml(
      name,
      `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${all.join('')}</Relationships>`,
    );
  const override = (name: string, type: string) => `<Override PartName="/${name}.xml" ContentType="${type}"/>`;

  const related = [link('link', 'hyperlink', 'https://example.com/terms', ' TargetMode="External"')];
  const overrides = [override('word/document', contentTypeOf('document.main'))];
  const header = content.header === undefined ? '' : '<w:headerReference w:type="default" r:id="header"/>';
  part(
    'document',
    'document',
    `<w:body>${content.body}<w:sectPr>${header}<w:pgSz w:w="12240" w:h="15840"/></w:sectPr></w:body>`,
  );
  for (const [kind, root] of Object.entries(ROOTS)) {
    const [name, inside] = [kind === 'header' ? 'header1' : kind, content[kind as keyof typeof ROOTS]];
    if (inside === undefined) continue;
    part(name, root, inside);
    related.push(link(kind, kind, `${name}.xml`));
    overrides.push(override(`word/${name}`, contentTypeOf(kind)));
  }
  if (content.body.includes('r:embed="image"')) {
    add('word/media/image1.png', PIXEL);
    related.push(link('image', 'image', 'media/image1.png'));
  }
  if (content.data !== undefined) {
    xml('customXml/item1.xml', content.data);
    xml('customXml/itemProps1.xml', `<ds:datastoreItem ds:itemID="${STORE}" xmlns:ds="${OFFICE}/customXml"/>`);
    links('customXml/_rels/item1.xml.rels', [link('props', 'customXmlProps', 'itemProps1.xml')]);
    related.push(link('data', 'customXml', '../customXml/item1.xml'));
    overrides.push(
      override('customXml/itemProps1', 'application/vnd.openxmlformats-officedocument.customXmlProperties+xml'),
    );
  }
  for (const [name, text] of Object.entries(content.files ?? {})) add(name, text);
  links('_rels/.rels', [link('main', 'officeDocument', 'word/document.xml')]);
  links('word/_rels/document.xml.rels', related);
  const types = {
    rels: 'application/vnd.openxmlformats-package.relationships+xml',
    xml: 'application/xml',
    png: 'image/png',
  };
  const defaults = Object.entries(types).map(
    ([extension, type]) => `<Default Extension="${extension}" ContentType="${type}"/>`,
  );
  xml(
    '[Content_Types].xml',
    `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${[...defaults, ...overrides].join('')}</Types>`,
  );
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

// Builders of markup. Where one takes content, a string that is no markup stands for a run or a paragraph of that text.

let lastId = 100;
const isMarkup = (content: string) => content.startsWith('<w:') || content.startsWith('<m');
const runs = (content: string[]) => content.map((each) => (isMarkup(each) ? each : run(each))).join('');
const blocks = (content: string[]) =>
  content.map((each) => (/^<w:(p|tbl|sdt|bookmark\w+)[ >/]/.test(each) ? each : p(each))).join('');
const optional = (name: string, inside: string) => (inside ? `<w:${name}>${inside}</w:${name}>` : '');
const inRun = (child: string) => `<w:r>${child}</w:r>`;

export const by = (author = 'Counsel') => `w:id="${++lastId}" w:author="${author}" w:date="2026-01-05T10:00:00Z"`;
export const run = (text: string, properties = '') =>
  text === '' ? '' : `<w:r>${optional('rPr', properties)}<w:t xml:space="preserve">${escapeText(text)}</w:t></w:r>`;
export const styled = (properties: string, ...content: string[]) =>
  `<w:p>${optional('pPr', properties)}${runs(content)}</w:p>`;
export const p = (...content: string[]) => styled('', ...content);
export const numbered = (level: number, ...content: string[]) =>
  styled(`<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`, ...content);
export const ins = (...content: string[]) => `<w:ins ${by()}>${runs(content)}</w:ins>`;
export const del = (...content: string[]) =>
  `<w:del ${by()}>${runs(content).replace(/(<\/?w:)t\b/g, '$1delText')}</w:del>`;
export const mark = (kind: 'ins' | 'del') => `<w:rPr><w:${kind} ${by()}/></w:rPr>`;
export const link = (...content: string[]) => `<w:hyperlink r:id="link">${runs(content)}</w:hyperlink>`;
export const noteMark = (id: number) => inRun(`<w:footnoteReference w:id="${id}"/>`);
export const note = (id: number, text: string) =>
  `<w:footnote w:id="${id}">${p(inRun('<w:footnoteRef/>'), text)}</w:footnote>`;
export const comment = (id: number, text: string) =>
  `<w:comment w:id="${id}" w:author="Counsel">${p(text)}</w:comment>`;
export const cell = (properties: string, ...content: string[]) =>
  `<w:tc>${optional('tcPr', properties)}${blocks(content)}</w:tc>`;
export const row = (properties: string, ...cells: string[]) =>
  `<w:tr>${optional('trPr', properties)}${cells.map((each) => (each.startsWith('<w:tc>') ? each : cell('', each))).join('')}</w:tr>`;
export const control = (properties: string, ...content: string[]) =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${runs(content)}</w:sdtContent></w:sdt>`;
export const bound = (path: string) => `<w:dataBinding w:xpath="${path}" w:storeItemID="${STORE}"/><w:text/>`;

export function commented(id: number, ...content: string[]): string {
  return `<w:commentRangeStart w:id="${id}"/>${runs(content)}<w:commentRangeEnd w:id="${id}"/>${inRun(`<w:commentReference w:id="${id}"/>`)}`;
}

export function bookmark(...content: string[]): string {
  const id = ++lastId;
  return `<w:bookmarkStart w:id="${id}" w:name="_Ref${id}"/>${runs(content)}<w:bookmarkEnd w:id="${id}"/>`;
}

export function field(instruction: string, ...result: string[]): string {
  const [begin, separate, end] = ['begin', 'separate', 'end'].map((type) =>
    inRun(`<w:fldChar w:fldCharType="${type}"/>`),
  );
  return `${begin}${inRun(`<w:instrText xml:space="preserve"> ${instruction} </w:instrText>`)}${separate}${runs(result)}${end}`;
}

/** Each row is its markup, or its cells. */
export function table(columns: number, ...rows: (string | string[])[]): string {
  const grid = '<w:gridCol w:w="2000"/>'.repeat(columns);
  const body = rows.map((each) => (typeof each === 'string' ? each : row('', ...each)));
  return `<w:tbl><w:tblPr><w:tblW w:w="0" w:type="auto"/></w:tblPr><w:tblGrid>${grid}</w:tblGrid>${body.join('')}</w:tbl>`;
}

function drawing(uri: string, graphic: string): string {
  const frame = `<wp:extent cx="1270000" cy="635000"/><wp:docPr id="${++lastId}" name="Object"/>`;
  return `<w:drawing><wp:inline>${frame}<a:graphic><a:graphicData uri="${uri}">${graphic}</a:graphicData></a:graphic></wp:inline></w:drawing>`;
}

export function image(): string {
  const names = '<pic:nvPicPr><pic:cNvPr id="0" name="Picture"/><pic:cNvPicPr/></pic:nvPicPr>';
  return inRun(
    drawing(
      `${DRAWING}/picture`,
      `<pic:pic>${names}<pic:blipFill><a:blip r:embed="image"/></pic:blipFill><pic:spPr/></pic:pic>`,
    ),
  );
}

/** Stored twice, as Word does. */
export function textBox(content: string[], fallback = content): string {
  const shape = `<wps:wsp><wps:cNvSpPr/><wps:spPr/><wps:txbx><w:txbxContent>${blocks(content)}</w:txbxContent></wps:txbx><wps:bodyPr/></wps:wsp>`;
  const choice = drawing('http://schemas.microsoft.com/office/word/2010/wordprocessingShape', shape);
  const old = `<w:pict><v:shape><v:textbox><w:txbxContent>${blocks(fallback)}</w:txbxContent></v:textbox></v:shape></w:pict>`;
  return inRun(
    `<mc:AlternateContent><mc:Choice Requires="wps">${choice}</mc:Choice><mc:Fallback>${old}</mc:Fallback></mc:AlternateContent>`,
  );
}

/** Clauses 1., 1.1 and (a), for `numbered`. */
export const CLAUSES = `<w:abstractNum w:abstractNumId="0">${[
  ['decimal', '%1.'],
  ['decimal', '%1.%2'],
  ['lowerLetter', '(%3)'],
]
  .map(
    ([format, text], level) =>
      `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`,
  )
  .join('')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
