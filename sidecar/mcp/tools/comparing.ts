import type { Difference, Wording } from '../../model/compare';
import { describeDetail } from '../../model/compare/aspects';
import { showDiff } from '../../model/wording/word-diff';
import { unlessEmpty } from '../json';
import { pagedReply } from '../paging';
import { about, defineTool, path, readInput } from '../tool';

export const compareDocuments = defineTool({
  name: 'compare_documents',
  title: 'Compare documents',
  description:
    'What changed from path to other_path, word by word. untracked marks what no tracked change in other_path shows; untracked_diff is that part alone.',
  effect: 'reads',
  input: { ...readInput, other_path: path },
  async run(args, { api }) {
    if (args.doc_hash) await api.read(args.path, args.doc_hash);
    const { status, comparison } = await api.compare(args.path, args.other_path);
    const { differences, parts, resaved } = comparison;
    const rest = {
      ...about(status),
      total: differences.length,
      untracked: differences.filter((difference) => difference.untracked).length,
      other_parts_changed: unlessEmpty(parts),
      resaved,
    };
    const listing = {
      items: differences.entries(),
      keyOf: ([index]: [number, Difference]) => String(index),
      show: ([, difference]: [number, Difference]) => ({
        kind: difference.kind,
        element_id: difference.oldBlock,
        other_element_id: difference.kind === 'deleted' ? undefined : difference.block,
        diff: diffOf(difference),
        details: detailsOf(difference),
        untracked: difference.untracked || undefined,
        untracked_diff: difference.silent && diffOf(difference.silent),
        untracked_details: difference.silent && detailsOf(difference.silent),
      }),
    };
    return pagedReply(rest, 'differences', listing, args.cursor);
  },
});

function diffOf({ before, after }: Wording): string {
  return showDiff(before, after);
}

function detailsOf({ details }: Wording): string[] | undefined {
  return details?.map((detail) => describeDetail(detail));
}
