import { dirname, extname } from 'node:path';
import { createFile, extensionsToCreate } from '../../formats/convert/create';
import { openFile } from '../../formats/registry';
import { Refusal } from '../../model/refusal';
import type { AgentApi } from '../agent/api';

export interface NewDocument {
  outputPath: string;
  templatePath?: string;
  markdown?: string;
}

/** Makes a file that is not there yet. The Markdown's pictures are looked for beside it, and only within the roots. */
export async function createDocument(
  api: AgentApi,
  { outputPath, templatePath, markdown }: NewDocument,
): Promise<{ path: string; dropped: string[] }> {
  if (templatePath === undefined && markdown === undefined)
    throw new Refusal('validation_error', 'A new document needs template_path, markdown, or both.');
  const template = templatePath === undefined ? undefined : (await api.read(templatePath)).file;
  const extensions = extensionsToCreate(template);
  const destination = api.resolveNew(outputPath, extensions);
  // The mark settles the encoding, and keeps text that begins like another format from being taken for one.
  const text =
    markdown === undefined ? undefined : await openFile(Buffer.from(`\ufeff${markdown}`), 'text.md', api.signal);
  const images = { folder: dirname(destination), resolve: (image: string) => api.resolve(image) };
  const { bytes, dropped } = await createFile(extname(destination).toLowerCase(), { template, text }, { images });
  const source = templatePath === undefined ? undefined : api.resolve(templatePath);
  return { path: await api.writeNew(destination, extensions, bytes, source), dropped };
}
