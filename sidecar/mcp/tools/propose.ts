import * as z from 'zod';
import { subjectOf } from '../../formats/format';
import { cached } from '../../model/cached';
import { type Edit, EDIT_OPS, editSchema } from '../../model/edits';
import { EDITS } from '../../model/edits/table';
import { describeNewBlocks } from '../../model/plan/new-block-facts';
import { formWarnings } from '../../model/targets/warnings';
import { summonWindow } from '../../review/transports/summon';
import type { AgentApi, Proposed } from '../../workspace/agent/api';
import { explaining } from '../../workspace/disk/system-errors';
import { storePicture } from '../../workspace/store/pictures';
import type { Change } from '../../workspace/types';
import { type JsonObject, unlessEmpty } from '../json';
import { pageOf } from '../paging';
import { about, defineTool, path } from '../tool';
import { listingOf } from './changes';
import { showProposed } from './show-change';

const { shape } = editSchema;
const edit = editSchema.omit({ image: true, typed: true }).extend({
  element_id: shape.element_id.describe('A block, cell, form target, comment or revision'),
  occurrence: shape.occurrence.describe('From 1, if old_text repeats in the block'),
  level: shape.level.describe('Of a heading or list item, from 1'),
  spans: shape.spans.describe(
    'Parts of new_text: formatted, a link, or a live cross-reference that refers_to a block id',
  ),
  format: shape.format.describe('Colours are #RRGGBB'),
  clear: z.array(z.string()).pipe(shape.clear.unwrap()).optional().describe('Keys of format to clear'),
  image_path: path.optional().describe('A PNG or JPEG'),
  comment: shape.comment.describe('Goes into the file, on the text that the edit changes'),
  reason: shape.reason.describe('For the reviewer only'),
  group: shape.group.describe('Edits with the same group are decided together'),
});

/** Edits that take the same share a line. */
function helpLines(): string[] {
  const byHelp = new Map<string, string[]>();
  for (const op of EDIT_OPS) cached(byHelp, EDITS[op].help, () => []).push(op);
  return [...byHelp].map(([help, ops]) => `${ops.join(', ')}: ${help}`);
}

async function withStoredPictures(api: AgentApi, asked: z.infer<typeof edit>[]): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const { image_path: file, ...rest } of asked) {
    edits.push(
      file === undefined ? rest : { ...rest, image: await explaining(() => storePicture(api.home, api.resolve(file))) },
    );
  }
  return edits;
}

/** What only the whole batch tells: the number and style of each new paragraph, and the faults of values taken together. */
async function factsOfBatch(api: AgentApi, { status, changes }: Proposed): Promise<Map<Change, JsonObject>> {
  const planned = changes.flatMap((change) => (change.plan ? [{ change, plan: change.plan }] : []));
  const plans = planned.map(({ plan }) => plan);
  const subject = subjectOf((await api.read(status.path)).file);
  const newBlocks = describeNewBlocks(subject, plans);
  const together = formWarnings(
    subject.document,
    plans.map(({ step }) => step),
  );
  return new Map(
    planned.map(({ change, plan }, index) => {
      const warning = together.get(index);
      return [change, { ...newBlocks.get(plan), ...(warning && { warnings: [...change.warnings, warning] }) }];
    }),
  );
}

function nextStep({ changes, status }: Proposed, isDryRun: boolean): string | undefined {
  if (isDryRun) return 'Nothing was staged. Call again without dry_run.';
  if (changes.some((change) => change.status === 'pending')) {
    const waiting = 'A person must accept these: call wait_for_review.';
    const howToOpen = summonWindow(status.path);
    return howToOpen ? `${waiting} ${howToOpen}` : waiting;
  }
  return changes.some((change) => change.status === 'accepted') ? 'Call apply_changes to save.' : undefined;
}

export const proposeEdits = defineTool({
  name: 'propose_edits',
  title: 'Propose edits',
  description: [
    'Stages edits, all or none, for a person to accept. The file is not changed.',
    'Ids and offsets address the saved document, so edits never shift each other. Text is plain, never Markdown.',
    'Each op takes element_id, and:',
    ...helpLines(),
    'Automatic numbers are not text: insert a list_item.',
    'To counter a tracked change, put reject_revision and your edit in one group.',
  ].join('\n'),
  effect: 'stages',
  input: {
    path,
    doc_hash: z.string().describe('From your last read'),
    edits: z.array(edit).min(1),
    title: z.string().optional(),
    author: z.string().optional().describe('Your name'),
    output_path: path.optional().describe('Save to this new file, and leave the original as it is'),
    dry_run: z.boolean().optional(),
  },
  async run(args, { api }) {
    const { title, author, doc_hash: docHash, output_path: outputPath, dry_run: dryRun = false } = args;
    const edits = await withStoredPictures(api, args.edits);
    const proposed = await api.propose(args.path, { docHash, edits, title, author, outputPath, dryRun });
    const { changes } = proposed;
    const rest = {
      ...about(proposed.status),
      already_staged: proposed.isRetry || undefined,
      next: nextStep(proposed, dryRun),
    };
    const facts = await factsOfBatch(api, proposed);
    const show = (change: Change): JsonObject => ({
      ...showProposed(change),
      ...facts.get(change),
      ...(dryRun && { status: 'dry_run' }),
    });
    const page = pageOf(listingOf(changes, show), { ...rest, more: ' '.repeat(100) });
    const unlisted = changes.slice(page.items.length);
    const warned = unlisted.filter((change) => change.warnings.length > 0).length;
    const more = `${unlisted.length} more, ${warned} with warnings.${dryRun ? '' : ' Pass next_cursor to get_changes.'}`;
    return {
      ...rest,
      changes: page.items,
      ...(unlisted.length > 0 && { more, next_cursor: unlessEmpty(page.next_cursor) }),
    };
  },
});
