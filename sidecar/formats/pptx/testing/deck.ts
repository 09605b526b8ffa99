import JSZip from 'jszip';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const NAMESPACES =
  'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" ' +
  'xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" ' +
  `xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:r="${OFFICE}"`;

export interface Slide {
  shapes: string;
  notes?: string;
  /** After the shapes, such as `p:timing`. */
  tail?: string;
}

export const run = (text: string, properties = '') => `<a:r>${properties}<a:t>${text}</a:t></a:r>`;

/** Text without markup becomes one run. */
export const paragraph = (content: string) => `<a:p>${content.startsWith('<') ? content : run(content)}</a:p>`;

/** A placeholder of this type, or else a text box of 200 by 50 points. */
export function shape(paragraphs: string[], placeholder?: 'title' | 'body'): string {
  const frame = placeholder ? '' : '<a:xfrm><a:off x="0" y="0"/><a:ext cx="2540000" cy="635000"/></a:xfrm>';
  const kind = placeholder
    ? `<p:cNvSpPr/><p:nvPr><p:ph type="${placeholder}"/></p:nvPr>`
    : '<p:cNvSpPr txBox="1"/><p:nvPr/>';
  const body = `<p:txBody><a:bodyPr/>${paragraphs.map(paragraph).join('')}</p:txBody>`;
  return `<p:sp><p:nvSpPr><p:cNvPr id="2" name="Shape"/>${kind}</p:nvSpPr><p:spPr>${frame}</p:spPr>${body}</p:sp>`;
}

export function table(rows: string[][]): string {
  const cell = (text: string) => `<a:tc><a:txBody><a:bodyPr/>${paragraph(text)}</a:txBody><a:tcPr/></a:tc>`;
  const grid = `<a:tblGrid>${rows[0]!.map(() => '<a:gridCol w="1270000"/>').join('')}</a:tblGrid>`;
  const body = rows.map((row) => `<a:tr h="370840">${row.map(cell).join('')}</a:tr>`).join('');
  return `<p:graphicFrame><a:graphic><a:graphicData uri="table"><a:tbl><a:tblPr/>${grid}${body}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>`;
}

/** The slides' files are numbered backwards, as after reordering. `rIdLink` leads to a web address. */
export function buildDeck(slides: Slide[], presentationTail = ''): Promise<Buffer> {
  const zip = new JSZip();
  const add = (name: string, xml: string) =>
    zip.file(name, Buffer.from(xml), { date: new Date(1e12), createFolders: false });
  const relate = (name: string, entries: string[][]) => {
    const list = entries.map(([id, kind, target]) => {
      const mode = kind === 'hyperlink' ? ' TargetMode="External"' : '';
      return `<Relationship Id="${id}" Type="${OFFICE}/${kind}" Target="${target}"${mode}/>`;
    });
    add(
      name,
      `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list.join('')}</Relationships>`,
    );
  };
  const page = (root: string, shapes: string, tail = '') =>
    `<p:${root} ${NAMESPACES}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld>${tail}</p:${root}>`;

  const mainType = 'application/vnd.openxmlformats-officedocument.presentationml.presentation.main+xml';
  add(
    '[Content_Types].xml',
    `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/ppt/presentation.xml" ContentType="${mainType}"/></Types>`,
  );
  relate('_rels/.rels', [['rId1', 'officeDocument', 'ppt/presentation.xml']]);
  const ids = slides.map((_, index) => `<p:sldId id="${256 + index}" r:id="rId${index}"/>`).join('');
  add(
    'ppt/presentation.xml',
    `<p:presentation ${NAMESPACES}><p:sldIdLst>${ids}</p:sldIdLst>${presentationTail}</p:presentation>`,
  );
  relate(
    'ppt/_rels/presentation.xml.rels',
    slides.map((_, index) => [`rId${index}`, 'slide', `slides/slide${slides.length - index}.xml`]),
  );

  const bullets = '<a:lvl1pPr><a:buChar char="•"/></a:lvl1pPr><a:lvl2pPr><a:buChar char="–"/></a:lvl2pPr>';
  add('ppt/master.xml', page('sldMaster', '', `<p:txStyles><p:bodyStyle>${bullets}</p:bodyStyle></p:txStyles>`));
  add('ppt/layout.xml', page('sldLayout', ''));
  relate('ppt/_rels/layout.xml.rels', [['rId1', 'slideMaster', 'master.xml']]);
  slides.forEach(({ shapes, notes, tail }, index) => {
    const number = slides.length - index;
    add(`ppt/slides/slide${number}.xml`, page('sld', shapes, tail));
    if (notes) add(`ppt/notes${number}.xml`, page('notes', shape([notes], 'body')));
    relate(`ppt/slides/_rels/slide${number}.xml.rels`, [
      ['rId1', 'slideLayout', '../layout.xml'],
      ['rIdLink', 'hyperlink', 'https://example.com/'],
      ...(notes ? [['rId2', 'notesSlide', `../notes${number}.xml`]] : []),
    ]);
  });
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

/** A deck with something of everything that the reader knows. */
export function sampleDeck(): Promise<Buffer> {
  const mixed =
    run('Sales ', '<a:rPr b="1"/>') +
    run('grew', '<a:rPr><a:hlinkClick r:id="rIdLink"/></a:rPr>') +
    `<a:br/>${run('fast')}<a:endParaRPr sz="900"/>`;
  const dated = `${run('On ')}<a:fld id="{1}" type="datetime"><a:t>1 May</a:t></a:fld>`;
  const twins = `<mc:AlternateContent><mc:Choice Requires="p">${shape(['Twin'])}</mc:Choice><mc:Fallback>${shape(['Twin'])}</mc:Fallback></mc:AlternateContent>`;
  return buildDeck([
    {
      shapes: shape([mixed, `<a:pPr lvl="1"/>${run('Detail')}`], 'body') + shape(['Review'], 'title'),
      notes: 'Speak slowly',
    },
    {
      shapes: `<p:grpSp>${shape(['Grouped', dated])}</p:grpSp>${table([
        ['TextItem', 'Cost'],
        ['Rent', '10'],
      ])}${twins}`,
    },
  ]);
}
