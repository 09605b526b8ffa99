import { Refusal } from '../../model/refusal';
import type { OpenedFile } from '../format';
import type { Converter, ConvertOptions, Output } from './types';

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
];

const alreadyConverted: Converter = async (source) => ({
  bytes: source.raw.bytes,
  dropped: source.converted?.losses ?? [],
});

const ROUTES: readonly { from: string; to: string; run: Converter }[] = [
  { from: 'hwp', to: 'hwpx', run: alreadyConverted },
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
  return { ...(await route.run(source, options)), target };
}
