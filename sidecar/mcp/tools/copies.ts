import * as z from 'zod';
import { summonWindow } from '../../review/transports/summon';
import type { Change, SavedFile } from '../../workspace/types';
import { type JsonObject, unlessEmpty } from '../json';
import { pageOf } from '../paging';
import { about, defineTool, path } from '../tool';

/** Room for the sentence that says how many were left off. */
const MORE = ' '.repeat(100);

function showCopy(changes: Change[]): JsonObject {
  return {
    output_path: changes[0]?.batch.outputPath,
    status: changes[0]?.status,
    change_ids: changes.map(({ id }) => id),
    warnings: unlessEmpty(changes.flatMap(({ warnings }) => warnings)),
  };
}

function nextStep(copies: Change[][], documentPath: string): string | undefined {
  const statuses = new Set(copies.flat().map(({ status }) => status));
  if (!statuses.has('pending')) return statuses.has('accepted') ? 'Call apply_changes to save.' : undefined;
  return ['A person must accept these: call wait_for_review.', summonWindow(documentPath)].filter(Boolean).join(' ');
}

export const proposeCopies = defineTool({
  name: 'propose_copies',
  title: 'Propose copies',
  description:
    'Stages up to 500 filled copies of a template, all or none, for a person to accept. The template is not changed. ' +
    'element_ids are from list_template_targets; each copy has a value for each. A box takes "true" or "false".',
  effect: 'stages',
  input: {
    path,
    doc_hash: z.string(),
    element_ids: z.array(z.string()).min(1),
    copies: z.array(z.strictObject({ output_path: path, values: z.array(z.string()) })).min(1),
    title: z.string().optional(),
    author: z.string().optional(),
  },
  async run({ path: template, doc_hash: docHash, element_ids: elementIds, title, author, ...args }, { api }) {
    const asked = args.copies.map(({ output_path: outputPath, values }) => ({ outputPath, values }));
    const proposed = await api.proposeCopies(template, { docHash, elementIds, copies: asked, title, author });
    const { status, copies, isRetry } = proposed;
    const rest = {
      ...about(status),
      count: copies.length,
      already_staged: isRetry || undefined,
      next: nextStep(copies, status.path),
    };
    const listing = { items: copies, keyOf: ([first]: Change[]) => first?.id ?? '', show: showCopy };
    const { items } = pageOf(listing, { ...rest, more: MORE });
    const unlisted = copies.slice(items.length);
    const warned = unlisted.filter((changes) => changes.some(({ warnings }) => warnings.length > 0)).length;
    const more = `${unlisted.length} more, ${warned} with warnings. Call get_changes for those.`;
    return { ...rest, batches: items, more: unlisted.length > 0 ? more : undefined };
  },
});

export function showSaved(file: SavedFile): JsonObject {
  return {
    output_path: file.path,
    name_was_taken: file.inPlaceOf,
    applied: file.changeIds,
    mode: file.mode,
    receipt: file.receipt,
    disclosures: unlessEmpty(file.disclosures.map(({ message }) => message)),
  };
}

/** As many of the files of one save as a reply holds. Those that got another name than was asked for come first. */
export function showSavedFiles(files: SavedFile[], rest: JsonObject): JsonObject {
  const ordered = [...files].sort((a, b) => Number(!a.inPlaceOf) - Number(!b.inPlaceOf));
  const listing = { items: ordered, keyOf: (file: SavedFile) => file.path, show: showSaved };
  const { items } = pageOf(listing, { ...rest, more: MORE });
  const unlisted = files.length - items.length;
  return {
    ...rest,
    files: items,
    more: unlisted > 0 ? `${unlisted} more were saved. Call get_changes for those.` : undefined,
  };
}
