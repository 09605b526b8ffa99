import { LRUCache } from 'lru-cache';
import { type OpenedFile, subjectOf } from '../../formats/format';
import { withPauses } from '../../formats/pause';
import { openFile } from '../../formats/registry';
import { Journal } from '../../ledger/journal/journal';
import { blankFindings } from '../../model/check/blanks';
import { contentsFindings } from '../../model/check/contents';
import { figureFindings } from '../../model/check/figures';
import type { Finding } from '../../model/check/finding';
import { type Citations, citationsOf, referenceFindings } from '../../model/check/references';
import { assignIds } from '../../model/document/ids';
import { surveyTargets } from '../../model/targets';
import { savesIn } from '../save/history';
import { Baselines } from '../store/baselines';
import { leakFindings } from './leaks';

/** Each earlier version is read again, so a reference is followed back through only so many saves. */
const MOST_VERSIONS = 20;

const known = new LRUCache<string, Citations>({ max: 5 * MOST_VERSIONS });

/** All that `check_document` finds in the saved document at `path`, which `file` is, with its ids. */
export async function findingsOf(
  home: string,
  path: string,
  file: OpenedFile,
  signal?: AbortSignal,
): Promise<Finding[]> {
  return [...(await faultsOf(home, path, file, signal)), ...leakFindings(file)];
}

/** Those of them that are about the text, and not about what the file would give away. */
export async function faultsOf(home: string, path: string, file: OpenedFile, signal?: AbortSignal): Promise<Finding[]> {
  const { document } = file;
  const earlier = citationsOf(document).size > 0 ? await earlierCitations(home, path, signal) : [];
  await withPauses(surveyTargets(document), signal);
  return [
    ...referenceFindings(document, earlier),
    ...contentsFindings(subjectOf(file)),
    ...figureFindings(document),
    ...blankFindings(document),
  ];
}

/** Of the version before each save, the latest first, as far as those are still stored. */
async function earlierCitations(home: string, path: string, signal?: AbortSignal): Promise<Citations[]> {
  const saves = savesIn(new Journal(home, path).entries()).filter(({ intent }) => !intent.handsOn);
  const versions: Citations[] = [];
  for (const { intent, receipt } of saves.slice(-MOST_VERSIONS).reverse()) {
    const { baseline, block_ids: ids, document: saved } = intent.receipt;
    const bytes = known.has(receipt.hash) ? undefined : await new Baselines(home).get(baseline.sha256);
    if (bytes) {
      const { document } = await openFile(bytes, saved.name, signal);
      assignIds(document, ids);
      known.set(receipt.hash, citationsOf(document));
    }
    const citations = known.get(receipt.hash);
    if (citations) versions.push(citations);
  }
  return versions;
}
