import { readFile } from 'node:fs/promises';
import { type PDFiumPage, PDFiumLibrary } from '@hyzyla/pdfium';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { imageSize } from 'image-size';
import { PNG } from 'pngjs';
import { webAssemblyPath } from '../web-assembly';
import type { Paged, PageRange, Png } from './types';

/** Small print is legible at this many pixels, and the models of agents scale down what has more. */
const LONG_SIDE = 1500;
/** Its base64 stays under the megabyte that MCP clients take. */
const MOST_BYTES = 740_000;
const DRAWABLE = /^image\/(png|jpeg|gif|svg\+xml)$/;

interface PdfJob {
  pdf: Uint8Array;
  range?: PageRange;
}

export function pdfToPng(job: PdfJob): Promise<Paged<Png>> {
  return eachPage(job, (page) => {
    const { originalWidth, originalHeight } = page.getOriginalSize();
    return smallEnough(LONG_SIDE, async (side) => {
      const scale = side / Math.max(originalWidth, originalHeight);
      const { data, width, height } = await page.render({ scale, render: 'bitmap' });
      const png = Object.assign(new PNG(), { width, height, data: Buffer.from(data) });
      return {
        bytes: PNG.sync.write(png, { colorType: 2, filterType: 2, deflateStrategy: 0, deflateLevel: 6 }),
        width,
        height,
      };
    });
  });
}

export function pdfTexts(job: PdfJob): Promise<Paged<string>> {
  return eachPage(job, async (page) => page.getText());
}

async function eachPage<Page>({ pdf, range }: PdfJob, work: (page: PDFiumPage) => Promise<Page>): Promise<Paged<Page>> {
  const code = await readFile(webAssemblyPath('@hyzyla/pdfium/pdfium.wasm'));
  const library = await PDFiumLibrary.init({ wasmBinary: new Uint8Array(code).buffer });
  try {
    const document = await library.loadDocument(pdf);
    const pageCount = document.getPageCount();
    const { from, count } = range ?? { from: 1, count: pageCount };
    const pages: Page[] = [];
    for (let number = from; number < from + count && number <= pageCount; number++)
      pages.push(await work(document.getPage(number - 1)));
    return { pageCount, pages };
  } finally {
    library.destroy();
  }
}

let resvgReady: Promise<void> | undefined;

/** Undefined for a kind of picture that cannot be drawn, such as a Windows metafile, and for a damaged one. */
export async function pictureToPng({
  bytes,
  mediaType,
}: {
  bytes: Uint8Array;
  mediaType: string;
}): Promise<Png | undefined> {
  const size = DRAWABLE.test(mediaType) ? sizeOf(bytes) : undefined;
  if (!size) return undefined;
  await (resvgReady ??= readFile(webAssemblyPath('@resvg/resvg-wasm/index_bg.wasm')).then(initWasm));
  const box = `width="${size.width}" height="${size.height}"`;
  const address = `data:${mediaType};base64,${Buffer.from(bytes).toString('base64')}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${box}><image ${box} href="${address}"/></svg>`;
  const longSide = Math.max(size.width, size.height);
  return smallEnough(Math.min(longSide, LONG_SIDE), async (side) => {
    const picture = new Resvg(svg, { background: 'white', fitTo: { mode: 'zoom', value: side / longSide } }).render();
    return { bytes: picture.asPng(), width: picture.width, height: picture.height };
  });
}

function sizeOf(bytes: Uint8Array): { width: number; height: number } | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

/** A photograph takes fewer pixels than a page of text. */
async function smallEnough(side: number, draw: (side: number) => Promise<Png>): Promise<Png> {
  const png = await draw(side);
  const excess = png.bytes.length / MOST_BYTES;
  return excess <= 1 ? png : smallEnough((0.9 * side) / Math.sqrt(excess), draw);
}
