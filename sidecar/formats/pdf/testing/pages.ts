import { constants, deflateRawSync, deflateSync } from 'node:zlib';

/** A line of Helvetica: its text, its start in points from the lower left, and its size. */
export type DrawnLine = [text: string, x: number, y: number, size?: number];

const HELVETICA = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>';

/** A PDF that draws the lines of each page in the order given. */
export function buildPdf(
  pages: DrawnLine[][],
  { trailer = '', font = HELVETICA, content = '', filter = '' } = {},
): Buffer {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + index * 2} 0 R`).join(' ')}] >>`,
    font,
    ...pages.flatMap((lines, index) => {
      const stream =
        content || lines.map(([text, x, y, size = 10]) => `BT /F ${size} Tf ${x} ${y} Td (${text}) Tj ET`).join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + index * 2} 0 R >>`,
        `<< /Length ${stream.length} ${filter} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const size = objects.length + 1;
  const directory = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}`;
  return Buffer.from(
    `${file}${directory}trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`,
    'latin1',
  );
}

/** A few kilobytes whose one page inflates to 4 GB of spaces. */
export function buildPdfBomb(): Buffer {
  const megabyte = deflateRawSync(Buffer.alloc(1 << 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const inner = Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(4096).fill(megabyte), deflateRawSync('')]);
  return buildPdf([[]], {
    content: deflateSync(inner).toString('latin1'),
    filter: '/Filter [/FlateDecode /FlateDecode]',
  });
}
