import { LRUCache } from 'lru-cache';
import { Refusal } from '../../model/refusal';
import { reopen, withChangesAccepted } from '../accepted';
import { NOTHING_KEPT } from '../clean/cleaning';
import type { Format, OpenedFile } from '../format';
import { sha256 } from '../hash';
import { runEngine } from '../hwp/engine';
import { draw } from './drawing';
import { printWithLibreOffice } from './libreoffice';
import type { Paged, PageRange, Png, Printed } from './types';

export type { Paged, PageRange, Png } from './types';

interface Options {
  signal?: AbortSignal;
  /** For a PDF's properties. */
  title?: string;
}

/** Each takes a file that `Pages` has prepared. */
interface Renderer {
  print(file: OpenedFile, options: Options): Promise<Printed>;
  pictures(file: OpenedFile, range: PageRange, signal?: AbortSignal): Promise<Paged<Png>>;
  svg(file: OpenedFile, range: PageRange): Promise<Paged<string>>;
  texts(file: OpenedFile, signal?: AbortSignal): Promise<Paged<string>>;
}

/** So that turning a page does not start LibreOffice again. */
const printed = new LRUCache<string, Buffer>({
  max: 4,
  maxSize: 64 * 1024 * 1024,
  sizeCalculation: (pdf) => pdf.length,
});

async function officePdf(file: OpenedFile, signal?: AbortSignal): Promise<Buffer> {
  const key = sha256(file.raw.bytes);
  const pdf = printed.get(key) ?? (await printWithLibreOffice(file, { signal }));
  printed.set(key, pdf);
  return pdf;
}

function throughPdf(pdfOf: (file: OpenedFile, signal?: AbortSignal) => Promise<Buffer>): Renderer {
  const pictures: Renderer['pictures'] = async (file, range, signal) =>
    draw('pdfToPng', { pdf: await pdfOf(file, signal), range }, signal);
  return {
    print: async (file, { signal }) => ({ pdf: await pdfOf(file, signal), dropped: [] }),
    pictures,
    async svg(file, range) {
      const { pageCount, pages } = await pictures(file, range);
      return { pageCount, pages: pages.map(asSvg) };
    },
    texts: async (file, signal) => draw('pdfTexts', { pdf: await pdfOf(file, signal) }, signal),
  };
}

function asSvg({ bytes, width, height }: Png): string {
  const box = `width="${width}" height="${height}"`;
  const image = `<image ${box} href="data:image/png;base64,${Buffer.from(bytes).toString('base64')}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box} viewBox="0 0 ${width} ${height}">${image}</svg>`;
}

const hancom: Renderer = {
  async print({ raw }, { signal, title }) {
    const { pages } = await runEngine('print', raw.bytes, { signal });
    return draw('svgToPdf', { pages, title }, signal);
  },
  async pictures({ raw }, range, signal) {
    const { pageCount, pages } = await runEngine('print', raw.bytes, { range, signal });
    if (pages.length === 0) return { pageCount, pages: [] };
    const { pdf } = await draw('svgToPdf', { pages }, signal);
    return { pageCount, pages: (await draw('pdfToPng', { pdf }, signal)).pages };
  },
  svg: ({ raw }, range) => runEngine('render', raw.bytes, { range }),
  texts: ({ raw }, signal) => runEngine('texts', raw.bytes, { signal }),
};

/** By format name. */
const RENDERERS = new Map<string, Renderer>([
  ['docx', throughPdf(officePdf)],
  ['pptx', throughPdf(officePdf)],
  ['pdf', throughPdf(async ({ raw }) => raw.bytes)],
  ['hwpx', hancom],
]);

export function hasPages({ name }: Format): boolean {
  return RENDERERS.has(name);
}

/** The pages of a file as a recipient would print them: tracked changes accepted, and no comments or hidden text. */
export class Pages {
  private constructor(
    private readonly renderer: Renderer,
    private readonly file: OpenedFile,
    private readonly signal?: AbortSignal,
  ) {}

  static async of(file: OpenedFile, signal?: AbortSignal): Promise<Pages> {
    const renderer = RENDERERS.get(file.format.name);
    if (!renderer) {
      throw new Refusal('unsupported_format', `A ${file.format.label} file has no pages.`, {
        hint: 'Convert it to Word or HWPX first.',
      });
    }
    const accepted = await withChangesAccepted(file, signal);
    const clean = accepted.cleaner && (await reopen(file, accepted.cleaner.clean(NOTHING_KEPT), signal));
    return new Pages(renderer, clean ?? accepted, signal);
  }

  print(title?: string): Promise<Printed> {
    return this.renderer.print(this.file, { signal: this.signal, title });
  }

  pictures(range: PageRange): Promise<Paged<Png>> {
    return this.renderer.pictures(this.file, range, this.signal);
  }

  svg(range: PageRange): Promise<Paged<string>> {
    return this.renderer.svg(this.file, range);
  }

  async texts(): Promise<string[]> {
    return (await this.renderer.texts(this.file, this.signal)).pages;
  }
}
