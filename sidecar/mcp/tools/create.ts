import * as z from 'zod';
import { unlessEmpty } from '../json';
import { about, defineTool, path } from '../tool';

export const createDocumentTool = defineTool({
  name: 'create_document',
  title: 'Create document',
  description:
    "Makes a new .docx or .hwpx from a template, from Markdown, or from Markdown in place of a template's text, " +
    'in its styles. Nested numbered lists become clauses.',
  effect: 'creates',
  input: { output_path: path, template_path: path.optional(), markdown: z.string().optional() },
  async run({ output_path: outputPath, template_path: templatePath, markdown }, { api }) {
    const { createDocument } = await import('../../workspace/export/new-document');
    const created = await createDocument(api, { outputPath, templatePath, markdown });
    return { ...about((await api.read(created.path)).status), dropped: unlessEmpty(created.dropped) };
  },
});
