import { getDocumentProxy } from 'unpdf';
import { Refusal } from '../../model/refusal';

/** A run of text, in points, along and across its own baseline. `y` grows upward. */
export interface Fragment {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  font: string;
  /** In degrees. */
  angle: number;
}

export interface PdfPage {
  width: number;
  height: number;
  /** In the order in which they are drawn. */
  fragments: Fragment[];
}

export interface Extracted {
  pages: PdfPage[];
  bookmarks: { title: string; level: number }[];
  unmodeled: Record<string, number>;
}

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Outline = Awaited<ReturnType<Pdf['getOutline']>>;

const MOST_PAGES = 20_000;
const ANNOTATIONS: Partial<Record<string, string>> = { Widget: 'form fields', Link: 'link targets' };

export async function extract(bytes: Uint8Array): Promise<Extracted> {
  const unmodeled: Record<string, number> = {};
  const count = (feature: string): void => {
    unmodeled[feature] = (unmodeled[feature] ?? 0) + 1;
  };
  /** Stands in for the loader of Adobe's character maps and fonts, so that nothing is ever fetched. */
  class NoResources {
    async fetch({ kind }: { kind: string }): Promise<never> {
      if (kind === 'cMapUrl') count('fonts whose text needs a character map that the file lacks');
      throw new Error('Not bundled');
    }
  }

  let pdf: Pdf | undefined;
  try {
    // Warnings would go to stdout, which carries MCP.
    const options = { verbosity: 0, useWorkerFetch: false, BinaryDataFactory: NoResources };
    pdf = await getDocumentProxy(new Uint8Array(bytes), options);
    if (pdf.numPages > MOST_PAGES) throw new Refusal('limit_exceeded', `The PDF has more than ${MOST_PAGES} pages.`);
    const pages: PdfPage[] = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await extractPage(pdf, number, count));
    return { pages, bookmarks: flatten(await pdf.getOutline(), 1), unmodeled };
  } catch (error) {
    throw error instanceof Refusal ? error : refusalOf(error);
  } finally {
    await pdf?.destroy();
  }
}

async function extractPage(pdf: Pdf, number: number, count: (feature: string) => void): Promise<PdfPage> {
  const page = await pdf.getPage(number);
  const fragments = (await page.getTextContent()).items.flatMap((item): Fragment[] => {
    if (!('str' in item) || item.str === '') return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform as number[];
    const turn = Math.atan2(b, a);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const place = { x: x * cos + y * sin, y: y * cos - x * sin, angle: Math.round((turn * 180) / Math.PI) };
    // oxlint-disable-next-line no-control-regex -- glyphs without a Unicode value come as control characters
    const text = item.str.replace(/[\x00-\x1f\ufffc\ufffe\uffff]|\p{Surrogate}/gu, '\ufffd');
    return [{ text, ...place, width: item.width, font: item.fontName, size: Math.abs(d * cos - c * sin) || 1 }];
  });
  if (!fragments.some(({ text }) => text.trim() !== '')) count('pages without text');
  for (const { subtype } of (await page.getAnnotations()) as { subtype: string }[]) {
    if (subtype !== 'Popup') count(ANNOTATIONS[subtype] ?? 'annotations');
  }
  const { width, height } = page.getViewport({ scale: 1 });
  page.cleanup();
  return { width, height, fragments };
}

function flatten(outline: Outline | null, level: number): Extracted['bookmarks'] {
  return (outline ?? []).flatMap(({ title, items }) => [{ title, level }, ...flatten(items, level + 1)]);
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Error && error.name === 'PasswordException') {
    return new Refusal('protected_document', 'The PDF is encrypted with a password.', {
      hint: 'Save a copy without the password, and retry.',
    });
  }
  const cause = error instanceof Error ? error.message.replace(/\.$/, '') : 'it does not parse';
  return new Refusal('damaged_document', `The PDF is damaged: ${cause}.`, {
    hint: 'Get a fresh copy; a download or a sync may have been cut short.',
  });
}
