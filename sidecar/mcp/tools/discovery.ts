import * as z from 'zod';
import { CONVERSIONS } from '../../formats/convert';
import type { Format } from '../../formats/format';
import { FORMATS } from '../../formats/registry';
import { VERSION } from '../../ledger/version';
import { LIMITS } from '../../model/limits';
import { isWindowOpen } from '../../review/transports/summon';
import type { ListedDocument } from '../../workspace/agent/api';
import { isFolder } from '../../workspace/disk/paths';
import { type JsonObject, unlessEmpty } from '../json';
import { pagedReply } from '../paging';
import { cursor, defineTool } from '../tool';

const NO_ROOTS = 'No folder is shared. Ask the user to open the document in Countersign and share it.';
const DENIED =
  'The system denies access to some folders, so they were not searched. If the file is there, ask the user to allow it: on macOS, in System Settings > Privacy & Security > Files and Folders.';
const MOST_DENIED = 10;

function missingOf(roots: readonly string[]): string[] | undefined {
  return unlessEmpty(roots.filter((root) => !isFolder(root)));
}

function showFormat({ name, extensions, capabilities, readOnlyHint }: Format): JsonObject {
  return {
    extensions,
    operations: capabilities.edits,
    tracked_changes: capabilities.tracking || undefined,
    converts_to: unlessEmpty(CONVERSIONS.filter(({ from }) => from === name).map(({ to }) => to)),
    note: readOnlyHint,
  };
}

export const serverInfo = defineTool({
  name: 'server_info',
  title: 'Server info',
  description: "Version, roots, mode, limits, and each format's operations and conversions.",
  effect: 'reads',
  input: {},
  run: async (_args, { api, mode }) => ({
    version: VERSION,
    roots: api.roots,
    missing_roots: missingOf(api.roots),
    mode,
    window_open: isWindowOpen(),
    limits: {
      file_bytes: LIMITS.fileBytes,
      xml_part_bytes: LIMITS.xmlPartBytes,
      inflated_bytes: LIMITS.inflatedBytes,
      zip_entries: LIMITS.zipEntries,
      xml_depth: LIMITS.xmlDepth,
      edits_per_batch: LIMITS.editsPerBatch,
      import_bytes: api.importMaxBytes,
      reply_bytes: LIMITS.replyBytes,
    },
    formats: Object.fromEntries(FORMATS.map((format) => [format.name, showFormat(format)])),
  }),
});

export const listDocuments = defineTool({
  name: 'list_documents',
  title: 'List documents',
  description:
    'Documents that the user shared or that have staged changes; frontmost is the one on their screen. ' +
    'With query, files under the roots whose names hold it. Relative paths start at the first root.',
  effect: 'reads',
  input: { query: z.string().optional(), cursor },
  async run(args, { api }) {
    const denied: string[] = [];
    const documents = await api.list(args.query, (folder) => denied.push(folder));
    const whenEmpty =
      args.query === undefined ? 'Search the roots with a query; "" lists all.' : 'Try a shorter query.';
    const next = api.roots.length === 0 ? NO_ROOTS : whenEmpty;
    const listing = {
      items: documents.entries(),
      keyOf: ([index]: [number, ListedDocument]) => String(index),
      show: ([, document]: [number, ListedDocument]) =>
        Object.fromEntries(Object.entries(document).filter(([, value]) => value)),
    };
    const rest = {
      ...(documents.length === 0 && { roots: api.roots, next }),
      ...(denied.length > 0 && { denied_folders: denied.slice(0, MOST_DENIED), next: DENIED }),
      missing_roots: missingOf(api.roots),
    };
    return pagedReply(rest, 'documents', listing, args.cursor);
  },
});
