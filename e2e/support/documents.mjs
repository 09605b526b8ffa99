import { readFileSync } from 'node:fs';
import path from 'node:path';
import JSZip from 'jszip';
import { root } from '../../scripts/project.mjs';

const sample = (name) => readFileSync(path.join(root, 'assets', 'samples', name));

export const agreement = () => sample('agreement.docx');
export const koreanForm = () => sample('application-ko.hwpx');

/** The package with some parts rewritten, each by a function of its text, or added. */
export async function rewritten(bytes, parts) {
  const zip = await JSZip.loadAsync(bytes);
  for (const [name, change] of Object.entries(parts)) {
    zip.file(name, typeof change === 'function' ? change(await zip.file(name).async('string')) : change);
  }
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

export async function partOf(file, name = 'word/document.xml') {
  return (await JSZip.loadAsync(readFileSync(file))).file(name).async('string');
}

/** The agreement's styles, header and footer around another body. */
export function withBody(body, parts = {}) {
  const replace = (xml) => xml.replace(/<w:body>.*<w:sectPr/s, () => `<w:body>${body}<w:sectPr`);
  return rewritten(agreement(), { 'word/document.xml': replace, ...parts });
}

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (content, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;

const CLAUSES_PER_PAGE = 12;

/** Clause n, from 1, holds `REF-n.` and the word "promptly". */
export async function longContract(pages) {
  const [numbering] = /<w:numId [^>]*>/.exec(
    await (await JSZip.loadAsync(agreement())).file('word/document.xml').async('string'),
  );
  const numbered = (level) => `<w:numPr><w:ilvl w:val="${level}"/>${numbering}</w:numPr>`;
  const blocks = [];
  for (let clause = 1; clause <= pages * CLAUSES_PER_PAGE; clause++) {
    if (clause % 24 === 1)
      blocks.push(paragraph(run(`Part ${(clause + 23) / 24}`), `<w:pStyle w:val="Heading1"/>${numbered(0)}`));
    const runs = [
      run('The '),
      run('Supplier', '<w:b/>'),
      run(` shall promptly deliver the records described in REF-${clause}. It shall keep them for as long as the law`),
      run(
        ' requires, and give the Customer and its auditors such access to them as they reasonably request in writing.',
      ),
    ];
    blocks.push(paragraph(runs.join(''), `${numbered(1)}<w:spacing w:after="200"/>`));
  }
  return withBody(blocks.join(''));
}
