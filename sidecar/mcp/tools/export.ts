import { isUtf8 } from 'node:buffer';
import { basename, dirname, extname } from 'node:path';
import * as z from 'zod';
import { findTarget } from '../../formats/convert';
import type { Format } from '../../formats/format';
import { clauseTableExtension } from '../../formats/redline/clause-tables';
import { identify } from '../../formats/registry';
import { serializeReceipt } from '../../ledger/receipts/seal';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { Keep } from '../../workspace/export/clean-copy';
import type { Order } from '../../workspace/export/outgoing';
import type { NamedFile } from '../../workspace/export/redline';
import { type JsonObject, unlessEmpty } from '../json';
import { type Call, defineTool, documentInput, path, type Tool } from '../tool';
import { inspect, withoutReceipt } from './receipts';

const DEFAULT_AUTHOR = 'Countersign';

const exportInput = {
  ...documentInput,
  target_format: z.string().optional().describe('docx, hwpx, hwp, pdf, markdown or html. Default: as it is'),
  title: z.string().optional(),
  require_receipt: z.boolean().optional().describe('false hands back a file that has none'),
  redline_from: path.optional().describe('An older version: the differences become tracked changes'),
  author: z.string().optional().describe('Of the redline'),
  as_table: z.boolean().optional().describe('The changes as old and new clauses in two columns (신구조문대비표)'),
  clean: z.boolean().optional().describe('Safe to send: changes accepted; no comments, hidden text or names'),
  keep: z.array(z.string()).optional().describe('changes, comments, or ids of comments'),
};

type ExportArgs = z.infer<z.ZodObject<typeof exportInput>> & { output_path?: string };
type Inspected = Awaited<ReturnType<typeof inspect>>;

interface Handed {
  name: string;
  bytes: Buffer;
  mediaType: string;
  receipt?: string;
}

export function exportDocument(canWrite: boolean): Tool {
  const common = { name: 'export_document', title: 'Export document', run: runExport };
  const purpose = 'Converts, cleans or hands back the saved document, without staged changes.';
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

async function runExport(args: ExportArgs, call: Call): Promise<JsonObject> {
  const { api } = call;
  const inspected = await inspect(api, args);
  const { path: realPath, bytes } = inspected.file;
  const order = await orderOf(args, identify(bytes, realPath).format, realPath, call);
  if (!order) return exportAsItIs(args, inspected, call);

  const { makeOutgoing, writeOutgoing } = await import('../../workspace/export/outgoing');
  const outgoing = await makeOutgoing(await readNamed(realPath, call), order, api.signal);
  const { losses, removed, remaining = [], isConversion, extensions } = outgoing;
  const heading = {
    ...inspected.heading,
    [order.product === 'redline' ? 'unmarked' : 'dropped']: unlessEmpty(losses),
    removed,
    remaining: unlessEmpty(remaining),
  };
  const signing = { home: api.home, savedBy: args.author ?? DEFAULT_AUTHOR };
  if (args.output_path !== undefined) {
    const destination = api.resolveNew(args.output_path, extensions);
    await writeOutgoing(destination, outgoing, signing);
    return { ...heading, output_path: destination, bytes: outgoing.bytes.length };
  }
  const name = `${basename(realPath, extname(realPath))}${isConversion ? '' : ` ${outgoing.product}`}${extensions[0]}`;
  const { sealDerived } = await import('../../workspace/export/derived');
  const receipt = isConversion ? undefined : serializeReceipt(await sealDerived(name, outgoing, signing));
  return { ...heading, ...handBack({ ...outgoing, name, receipt }, call) };
}

async function readNamed(typed: string, { api }: Call): Promise<NamedFile> {
  return { path: api.resolve(typed), file: (await api.read(typed)).file };
}

/** Undefined for the file as it is. */
async function orderOf(args: ExportArgs, own: Format, realPath: string, call: Call): Promise<Order | undefined> {
  const kept = keepOf(args);
  const keep = args.clean ? kept : undefined;
  const older = args.redline_from === undefined ? undefined : await readNamed(args.redline_from, call);
  if (args.as_table) {
    const to = args.target_format || extname(args.output_path ?? '') || clauseTableExtension(own.name);
    return { product: 'list', older, comments: kept.comments, to };
  }
  const to = conversionWanted(args, own);
  if (older) {
    if (args.target_format && to !== undefined)
      throw new Refusal('export_error', 'A redline has the format of its two files.', {
        hint: 'Leave target_format out.',
      });
    return { product: 'redline', older, author: args.author ?? DEFAULT_AUTHOR, keep };
  }
  // A binary HWP is cleaned as the HWPX that it opens as, and so may have to be converted back.
  const opensAs = keep && (await readNamed(realPath, call)).file.format;
  const wanted = opensAs ? conversionWanted(args, opensAs) : to;
  if (wanted === undefined) return keep && { product: 'copy', keep };
  const images = { folder: dirname(realPath), resolve: (image: string) => call.api.resolve(image) };
  return { product: 'conversion', to: wanted, keep, options: { title: args.title, images } };
}

function keepOf({ keep = [], clean, as_table: asTable }: ExportArgs): Keep {
  if (keep.length > 0 && !clean && !asTable) throw new Refusal('validation_error', 'keep needs clean or as_table.');
  const ids = keep.filter((word) => word !== 'changes' && word !== 'comments');
  const unknown = ids.find((id) => !/^m\d+$/.test(id));
  if (unknown !== undefined)
    throw new Refusal('validation_error', `keep takes changes, comments, or ids of comments, and not "${unknown}".`);
  return { changes: keep.includes('changes'), comments: keep.includes('comments') || ids };
}

/** `target_format` if it is given, or else what the new name's extension says. Undefined for the file's own format. */
function conversionWanted(args: ExportArgs, own: Format): string | undefined {
  const wanted = args.target_format || findTarget(extname(args.output_path ?? ''))?.name;
  const name = wanted?.toLowerCase().replace(/^\./, '');
  return name === own.name || own.extensions.includes(`.${name}`) ? undefined : name;
}

async function exportAsItIs(args: ExportArgs, { heading, verify, file }: Inspected, call: Call): Promise<JsonObject> {
  const { path: realPath, bytes } = file;
  const { format, raw } = identify(bytes, realPath);
  const verification = await verify();
  const { verdict } = verification;
  if (verdict !== 'verified' && args.require_receipt !== false) {
    throw withoutReceipt(verification, 'Save with apply_changes first, or pass require_receipt: false.');
  }
  if (args.output_path !== undefined) {
    // A template or a file with macros does not open under the plain extension.
    const extensions = format.extensions.includes(raw.extension) ? [raw.extension] : format.extensions;
    const written = await call.api.writeNew(args.output_path, extensions, bytes, realPath);
    return { ...heading, verdict, output_path: written, bytes: bytes.length };
  }
  const receipt = verdict === 'verified' ? verification.receipt?.text : undefined;
  const handed = { name: basename(realPath), bytes, mediaType: format.mediaType, receipt };
  return { ...heading, verdict, ...handBack(handed, call) };
}

function handBack({ name, bytes, mediaType, receipt }: Handed, call: Call): JsonObject {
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
  return { name, bytes: bytes.length };
}
