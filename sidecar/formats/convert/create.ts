import { present, Refusal } from '../../model/refusal';
import type { OpenedFile } from '../format';
import type { Converter, ConvertOptions, Output } from './types';

/** The ways to start a document of one format. */
interface Starter {
  /** The template, as a document. */
  copy(template: OpenedFile): Promise<Output>;
  /** The Markdown alone. */
  write: Converter;
  /** The Markdown in place of the template's text, and in its styles. */
  fill(source: OpenedFile, template: OpenedFile, options: ConvertOptions): Promise<Output>;
}

/** By the extension of the new file. The libraries are heavy, so each loads on first use. */
const STARTERS: Record<string, Starter> = {
  '.docx': {
    copy: async (template) => (await import('./into-docx')).copyDocx(template),
    write: async (source, options) => (await import('./into-docx')).intoBlankDocx(source, options),
    fill: async (source, template, options) => (await import('./into-docx')).intoDocx(source, template, options),
  },
  '.hwpx': {
    copy: async (template) => (await import('./into-hwpx')).copyHwpx(template),
    write: async (source, options) => (await import('./to-hwpx')).toHwpx(source, options),
    fill: async (source, template, options) => (await import('./into-hwpx')).intoHwpx(source, template, options),
  },
};

/** Those that a new document may have. Throws for a template of a format that none can be made in. */
export function extensionsToCreate(template: OpenedFile | undefined): string[] {
  const all = Object.keys(STARTERS);
  const fitting = template ? all.filter((extension) => template.format.extensions.includes(extension)) : all;
  if (fitting.length > 0) return fitting;
  throw new Refusal('unsupported_format', 'A template must be a Word, HWPX or HWP file.');
}

export interface Ingredients {
  template?: OpenedFile;
  /** An opened Markdown file. */
  text?: OpenedFile;
}

/** `extension` is one of `extensionsToCreate`. */
export function createFile(
  extension: string,
  { template, text }: Ingredients,
  options: ConvertOptions,
): Promise<Output> {
  const starter = present(STARTERS[extension], `way to create a ${extension} file`);
  if (!template) return starter.write(present(text, 'text of a new document'), options);
  return text ? starter.fill(text, template, options) : starter.copy(template);
}
