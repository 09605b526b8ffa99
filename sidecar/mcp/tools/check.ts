import type { Finding } from '../../model/check/finding';
import { pagedReply } from '../paging';
import { about, defineTool, readInput } from '../tool';

export const checkDocument = defineTool({
  name: 'check_document',
  title: 'Check document',
  description:
    'Finds in the saved document: stale or broken references, stale contents, words and figures that disagree, blanks, ' +
    'and what would leak (comments, revisions, hidden text, metadata). Propose the edit that a finding has, to mend it.',
  effect: 'reads',
  input: readInput,
  async run(args, { api }) {
    const { file, status } = await api.read(args.path, args.doc_hash);
    const { findingsOf } = await import('../../workspace/check/findings');
    const findings = await findingsOf(api.home, status.path, file, api.signal);
    const listing = {
      items: findings.entries(),
      keyOf: ([index]: [number, Finding]) => String(index),
      show: ([, finding]: [number, Finding]) => ({ ...finding }),
    };
    return pagedReply({ ...about(status), total: findings.length }, 'findings', listing, args.cursor);
  },
});
