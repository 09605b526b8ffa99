import { isUtf8 } from 'node:buffer';
import { basename, dirname, extname } from 'node:path';
import * as z from 'zod';
import { convert, findTarget } from '../../formats/convert';
import type { Format } from '../../formats/format';
import { clauseTableExtension } from '../../formats/redline/clause-tables';
import { identify } from '../../formats/registry';
import { serializeReceipt } from '../../ledger/receipts/seal';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { makeClauseTable } from '../../workspace/export/clause-table';
import { sealDerived, writeDerived } from '../../workspace/export/derived';
import { makeRedline } from '../../workspace/export/redline';
import { type JsonObject, unlessEmpty } from '../json';
import { about, type Call, defineTool, documentInput, path, type Tool } from '../tool';
import { inspect, withoutReceipt } from './receipts';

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

const DEFAULT_AUTHOR = 'Countersign';

const exportInput = {
  ...documentInput,
  target_format: z.string().optional().describe('docx, hwpx, markdown or html. Default: as it is'),
  title: z.string().optional(),
  require_receipt: z.boolean().optional().describe('false hands back a file that has none'),
  redline_from: path.optional().describe('An older version: the differences become tracked changes'),
  author: z.string().optional().describe('Of the redline'),
  as_table: z.boolean().optional().describe('With redline_from: old and new clauses in two columns (신구조문대비표)'),
};

type ExportArgs = z.infer<z.ZodObject<typeof exportInput>> & { output_path?: string };

interface Exported {
  heading: JsonObject;
  name: string;
  bytes: Buffer;
  extensions: readonly string[];
  mediaType: string;
  receipt?: string;
}

/** `target_format` if it is given, or else what the new name's extension says. Undefined for the file's own format. */
function conversionWanted(args: ExportArgs, own: Format): string | undefined {
  const wanted = args.target_format || findTarget(extname(args.output_path ?? ''))?.name;
  const name = wanted?.toLowerCase().replace(/^\./, '');
  return name === own.name || own.extensions.includes(`.${name}`) ? undefined : name;
}

async function prepareExport(args: ExportArgs, { api }: Call): Promise<Exported> {
  const { heading, verify, file: stored } = await inspect(api, args);
  const { path: realPath, bytes } = stored;
  const { format, raw } = identify(bytes, realPath);
  const conversion = conversionWanted(args, format);
  if (conversion !== undefined) {
    const { file } = await api.read(realPath);
    const images = { folder: dirname(realPath), resolve: (image: string) => api.resolve(image) };
    const { target, dropped, ...converted } = await convert(file, conversion, {
      title: args.title,
      images,
      signal: api.signal,
    });
    const name = basename(realPath, extname(realPath)) + target.extensions[0];
    return { ...target, heading: { ...heading, dropped: unlessEmpty(dropped) }, name, bytes: converted.bytes };
  }
  const verification = await verify();
  const { verdict, receipt } = verification;
  if (verdict !== 'verified' && args.require_receipt !== false) {
    throw withoutReceipt(verification, 'Save with apply_changes first, or pass require_receipt: false.');
  }
  return {
    heading: { ...heading, verdict },
    name: basename(realPath),
    bytes,
    // A template or a file with macros does not open under the plain extension.
    extensions: format.extensions.includes(raw.extension) ? [raw.extension] : format.extensions,
    mediaType: format.mediaType,
    receipt: verdict === 'verified' ? receipt?.text : undefined,
  };
}

/** A redline, or a table of old and new clauses. */
async function exportDifferences(args: ExportArgs, olderPath: string, call: Call): Promise<JsonObject> {
  const { api } = call;
  const read = await api.read(args.path, args.doc_hash);
  const newer = { path: api.resolve(args.path), file: read.file };
  const older = { path: api.resolve(olderPath), file: (await api.read(olderPath)).file };
  const author = args.author ?? DEFAULT_AUTHOR;
  const { format } = newer.file;
  if (!args.as_table && args.target_format && conversionWanted(args, format) !== undefined) {
    throw new Refusal('export_error', 'A redline has the format of its two files.', {
      hint: 'Leave target_format out.',
    });
  }
  const tableFormat = args.target_format || extname(args.output_path ?? '') || clauseTableExtension(format.name);
  const derived = args.as_table
    ? await makeClauseTable(older, newer, tableFormat, api.signal)
    : await makeRedline(older, newer, { author, signal: api.signal });

  const heading = { ...about(read.status), unmarked: unlessEmpty(derived.losses) };
  const signing = { home: api.home, savedBy: author };
  if (args.output_path !== undefined) {
    const destination = api.resolveNew(args.output_path, derived.extensions);
    await writeDerived(destination, derived, signing);
    return { ...heading, output_path: destination, bytes: derived.bytes.length };
  }
  const name = `${basename(newer.path, extname(newer.path))} ${derived.product}${derived.extensions[0]}`;
  const receipt = await sealDerived(name, derived, signing);
  return handBack({ ...derived, heading, name, receipt: serializeReceipt(receipt) }, call);
}

async function runExport(args: ExportArgs, call: Call): Promise<JsonObject> {
  if (args.redline_from !== undefined) return exportDifferences(args, args.redline_from, call);
  if (args.as_table) throw new Refusal('validation_error', 'as_table needs redline_from, the older version.');
  const exported = await prepareExport(args, call);
  const { heading, bytes, extensions } = exported;
  if (args.output_path !== undefined) {
    return {
      ...heading,
      output_path: await call.api.writeNew(args.output_path, extensions, bytes),
      bytes: bytes.length,
    };
  }
  return handBack(exported, call);
}

function handBack({ heading, name, bytes, mediaType, receipt }: Exported, call: Call): JsonObject {
  const limit = Math.max(call.api.importMaxBytes, LIMITS.importBytes);
  if (bytes.length > limit) {
    throw new Refusal('limit_exceeded', `The file has ${bytes.length} bytes, and a reply can carry ${limit}.`, {
      hint: 'Give an output_path, or tell the user where the file is.',
    });
  }
  const uri = `countersign://export/${encodeURIComponent(name)}`;
  const content =
    mediaType.startsWith('text/') && isUtf8(bytes) ? { text: bytes.toString() } : { blob: bytes.toString('base64') };
  call.attach({ uri, mimeType: mediaType, ...content });
  if (receipt) call.attach({ uri: `${uri}.receipt.json`, mimeType: 'application/json', text: receipt });
  return { ...heading, name, bytes: bytes.length };
}

export function exportDocument(canWrite: boolean): Tool {
  const common = { name: 'export_document', title: 'Export document', run: runExport };
  const purpose = 'Converts or hands back the saved document, without staged changes.';
  if (!canWrite) {
    const description = `${purpose} The file and its receipt follow as embedded resources.`;
    return defineTool({ ...common, description, effect: 'reads', input: exportInput });
  }
  const description = `${purpose} Without output_path, the file and its receipt follow as embedded resources.`;
  return defineTool({
    ...common,
    description,
    effect: 'creates',
    input: { ...exportInput, output_path: path.optional() },
  });
}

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
