import { placesOf } from '../../model/document/places';
import { Refusal } from '../../model/refusal';
import type { OpenedFile } from '../format';
import { builtScript, runThread } from '../thread';
import type { Converter, ConvertOptions, Output, ReviewReport } from './types';

export type { ConvertOptions, ImageAccess, ReportedChange, ReviewReport } from './types';

export interface Target {
  name: string;
  /** With the dot, the usual one first. */
  extensions: readonly string[];
  mediaType: string;
}

export interface Converted extends Output {
  target: Target;
}

const TARGETS: readonly Target[] = [
  {
    name: 'docx',
    extensions: ['.docx'],
    mediaType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  },
  { name: 'hwpx', extensions: ['.hwpx'], mediaType: 'application/hwp+zip' },
  { name: 'markdown', extensions: ['.md', '.markdown'], mediaType: 'text/markdown' },
  { name: 'html', extensions: ['.html', '.htm'], mediaType: 'text/html' },
  { name: 'pdf', extensions: ['.pdf'], mediaType: 'application/pdf' },
  { name: 'hwp', extensions: ['.hwp'], mediaType: 'application/x-hwp' },
];

const alreadyConverted: Converter = async (source) => ({
  bytes: source.raw.bytes,
  dropped: source.converted?.losses ?? [],
});

// The converters' libraries are heavy, so each loads on first use.
const toDocx: Converter = async (source, options) => (await import('./to-docx')).toDocx(source, options);
const toHwpx: Converter = async (source, options) => (await import('./to-hwpx')).toHwpx(source, options);
const toHtml: Converter = async (source, options) => (await import('./to-html')).toHtml(source, options);
const toMarkdown: Converter = async (source, options) => (await import('./to-markdown')).toMarkdown(source, options);
const toPdf: Converter = async (source, options) => (await import('./to-pdf')).toPdf(source, options);
const toHwp: Converter = async (source, options) => (await import('./to-hwp')).toHwp(source, options);

const HANCOM_FONTS = "the document's own fonts: Korean fonts of this computer take their place";
const LOOKS = 'fonts, sizes, colours and page layout';
const PDF_LOOKS = 'images, table grids, emphasis and page layout';

/** Some two hundred pages, which take a second. */
const LONG_DOCUMENT_PLACES = 5000;
/** HTML takes about a megabyte a page. */
const MEMORY_BYTES = 4096 * 1024 * 1024;

interface Route {
  from: string;
  to: string;
  run: Converter;
  /** What the pair always loses; a converter adds what it finds in the document. */
  drops?: string;
  readsPictures?: boolean;
  /** It does its heavy work in threads or programs of its own, or has none. */
  runsAside?: boolean;
}

const ROUTES: readonly Route[] = [
  { from: 'markdown', to: 'docx', run: toDocx, readsPictures: true },
  { from: 'markdown', to: 'hwpx', run: toHwpx, readsPictures: true },
  { from: 'docx', to: 'markdown', run: toMarkdown, drops: `underlining, ${LOOKS}` },
  { from: 'docx', to: 'html', run: toHtml, drops: LOOKS },
  { from: 'hwpx', to: 'markdown', run: toMarkdown, drops: `underlining, ${LOOKS}` },
  { from: 'hwp', to: 'hwpx', run: alreadyConverted, runsAside: true },
  { from: 'hwp', to: 'markdown', run: toMarkdown, drops: `underlining, ${LOOKS}` },
  { from: 'pptx', to: 'markdown', run: toMarkdown, drops: 'underlining, fonts, sizes, colours and slide design' },
  { from: 'pdf', to: 'markdown', run: toMarkdown, drops: PDF_LOOKS },
  { from: 'pdf', to: 'docx', run: toDocx, drops: PDF_LOOKS },
  { from: 'docx', to: 'pdf', run: toPdf, runsAside: true },
  { from: 'pptx', to: 'pdf', run: toPdf, runsAside: true, drops: 'speaker notes, hidden slides and animations' },
  { from: 'hwpx', to: 'pdf', run: toPdf, runsAside: true, drops: HANCOM_FONTS },
  { from: 'hwp', to: 'pdf', run: toPdf, runsAside: true, drops: HANCOM_FONTS },
  { from: 'hwpx', to: 'hwp', run: toHwp, runsAside: true },
];

/** By format name. */
export const CONVERSIONS: readonly { from: string; to: string }[] = ROUTES.map(({ from, to }) => ({ from, to }));

/** Takes a format's name or an extension, with or without the dot, in any case. */
export function findTarget(nameOrExtension: string): Target | undefined {
  const name = nameOrExtension.toLowerCase().replace(/^\./, '');
  return TARGETS.find((target) => target.name === name || target.extensions.includes(`.${name}`));
}

/** The format of the file on disk, which for a binary HWP is not that of the opened file. */
export function sourceFormatOf(source: OpenedFile): string {
  return source.converted?.from.toLowerCase() ?? source.format.name;
}

/** `to` is what `findTarget` takes. Throws `export_error`, listing the conversions, for any other pair. */
export async function convert(source: OpenedFile, to: string, options: ConvertOptions = {}): Promise<Converted> {
  const from = sourceFormatOf(source);
  const target = findTarget(to);
  const route = ROUTES.find((candidate) => candidate.from === from && candidate.to === target?.name);
  if (!target || !route) {
    const conversions = CONVERSIONS.map((pair) => `${pair.from} to ${pair.to}`);
    throw new Refusal('export_error', `There is no conversion from ${from} to ${target?.name ?? `"${to}"`}.`, {
      hint: `These exist: ${conversions.join(', ')}.`,
      details: { conversions },
    });
  }
  // A thread could not ask whether a picture is within reach.
  const isWorthAThread = options.signal && !route.readsPictures && !route.runsAside && isLong(source);
  const script = isWorthAThread && builtScript('convert-thread.cjs');
  if (script) return convertInThread(script, source, to, options);
  const { bytes, dropped } = await route.run(source, options);
  return { bytes, dropped: route.drops ? [route.drops, ...dropped] : dropped, target };
}

export interface ThreadInput {
  bytes: Uint8Array;
  name: string;
  to: string;
  title?: string;
}

function isLong({ document }: OpenedFile): boolean {
  return placesOf(document).all.length > LONG_DOCUMENT_PLACES;
}

async function convertInThread(
  script: string,
  { raw, converted }: OpenedFile,
  to: string,
  { title, signal }: ConvertOptions,
): Promise<Converted> {
  const input: ThreadInput = { bytes: converted?.original ?? raw.bytes, name: `source${raw.extension}`, to, title };
  const hint = 'Run `countersign convert`, which may take longer.';
  const job = { name: 'Converting the document', hint, signal, memoryLimitBytes: MEMORY_BYTES };
  const result = await runThread<Converted>(script, input, job);
  return { ...result, bytes: Buffer.from(result.bytes) };
}

/** A Word file that shows a save to someone who will not read its receipt. */
export async function reviewReport(report: ReviewReport): Promise<Buffer> {
  const { writeReport } = await import('./report');
  return writeReport(report);
}
