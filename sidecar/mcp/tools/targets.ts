import * as z from 'zod';
import { withPauses } from '../../formats/pause';
import { placesInSection } from '../../model/reading/selection';
import { viewOf } from '../../model/revisions/resolve';
import { listTargets, surveyTargets, TARGET_KINDS, type Target } from '../../model/targets';
import { unlessEmpty } from '../json';
import { pagedReply } from '../paging';
import { about, defineTool, readInput } from '../tool';

export const listTemplateTargets = defineTool({
  name: 'list_template_targets',
  title: 'List form targets',
  description:
    'The places to fill in a form or template, each with its label. Fill them with set_text or set_checked, within ' +
    'max_width (a wide character counts 2).',
  effect: 'reads',
  input: {
    ...readInput,
    target_kinds: z.array(z.enum(TARGET_KINDS)).optional(),
    only_blank: z.boolean().optional().describe('Only those not yet filled'),
    section_id: z.string().optional().describe('A heading, table or cell'),
  },
  async run(args, { api }) {
    const { file, status } = await api.read(args.path, args.doc_hash);
    await withPauses(surveyTargets(file.document), api.signal);
    const within = args.section_id
      ? placesInSection(viewOf(file.document, 'final'), args.section_id, file.format.capabilities)
      : undefined;
    const targets = listTargets(file.document, {
      kinds: unlessEmpty(args.target_kinds),
      onlyBlank: args.only_blank,
      within,
    });
    const listing = {
      items: targets,
      keyOf: (target: Target) => target.element_id,
      show: (target: Target) =>
        Object.fromEntries(Object.entries(target).filter(([key, value]) => value || key === 'max_width')),
    };
    return pagedReply({ ...about(status), total: targets.length }, 'targets', listing, args.cursor);
  },
});
