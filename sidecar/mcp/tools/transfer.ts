import * as z from 'zod';
import { about, defineTool, path } from '../tool';

export const importDocument = defineTool({
  name: 'import_document',
  title: 'Import document',
  description:
    'Stores a file from the chat under _inbox/. For chunks: final false on all but the last, upload_id and offset ' +
    "(in bytes) after the first, and the whole file's sha256 on the last.",
  effect: 'creates',
  input: {
    name: z.string().describe('A bare file name'),
    content_base64: z.string(),
    upload_id: z.string().optional(),
    offset: z.number().int().min(0).optional(),
    final: z.boolean().optional(),
    sha256: z.string().optional(),
  },
  async run({ content_base64: contentBase64, upload_id: uploadId, ...chunk }, { api }) {
    const outcome = await api.importDocument({ ...chunk, contentBase64, uploadId });
    return 'status' in outcome ? about(outcome.status) : { upload_id: outcome.uploadId, next_offset: outcome.received };
  },
});

export const closeDocument = defineTool({
  name: 'close_document',
  title: 'Close document',
  description: "Frees a document's memory, and deletes it if it is an import that never changed. Staged changes stay.",
  effect: 'replaces',
  input: { path },
  async run(args, { api }) {
    const closed = await api.close(args.path);
    return { path: closed.path, closed: true, deleted: closed.deleted || undefined };
  },
});
