import { compareDocuments, type Difference } from '../../model/compare';
import { describeDetail } from '../../model/compare/aspects';
import { type Document, OBJECT } from '../../model/document';
import { assignIds } from '../../model/document/ids';
import { placesOf } from '../../model/document/places';
import { Refusal } from '../../model/refusal';
import { listRevisions } from '../../model/revisions/list';
import { withChangesAccepted } from '../accepted';
import { quoted } from '../clean/traces';
import { hwp } from '../hwp';
import { runEngine } from '../hwp/engine';
import { Losses } from './runs';
import type { Converter } from './types';

const MOST_NAMED = 10;

/** The engine joins the old and new words of a tracked change, and never reports a loss. So its result is read back. */
export const toHwp: Converter = async (source, { signal }) => {
  const accepted = await withChangesAccepted(source, signal);
  const { bytes: written, pageCounts } = await runEngine('toHwp', accepted.raw.bytes, { signal });
  const bytes = Buffer.from(written);
  const { document } = await hwp.open({ bytes, extension: '.hwp' }, signal).catch(refuseUnreadable);
  assignIds(document);

  const losses = new Losses();
  const revisions = listRevisions(source.document).length;
  if (revisions > 0) losses.add('tracked changes, taken as accepted', revisions);
  const [before, after] = [inventoryOf(accepted.document), inventoryOf(document)];
  for (const [what, count] of before) {
    const missing = count - (after.get(what) ?? 0);
    if (missing > 0) losses.add(what, missing);
  }
  const { differences } = compareDocuments(accepted.document, document);
  for (const difference of differences.slice(0, MOST_NAMED)) losses.add(describe(difference));
  if (differences.length > MOST_NAMED) losses.add('other paragraphs that differ', differences.length - MOST_NAMED);
  if (pageCounts[0] !== pageCounts[1])
    losses.add(`the page count, which goes from ${pageCounts[0]} to ${pageCounts[1]}`);
  return { bytes, dropped: losses.list() };
};

function refuseUnreadable(error: unknown): never {
  if (!(error instanceof Refusal) || error.code !== 'damaged_document') throw error;
  throw new Refusal('export_error', `The HWP file did not read back, so nothing was written. ${error.message}`, {
    hint: 'Open the file in Hancom Office, and save it as HWP there.',
  });
}

function inventoryOf(document: Document): Map<string, number> {
  const { all } = placesOf(document);
  const countOf = (type: string): number => all.filter(({ node }) => node.type === type).length;
  return new Map([
    ['tables', countOf('table')],
    ['table cells', countOf('cell')],
    ['pictures', countOf('image')],
    ['memos', document.comments.length],
    ['the text of memos, which could not be read back', document.comments.filter(({ text }) => text.trim()).length],
    ...Object.entries(document.unmodeled),
  ]);
}

function describe({ kind, before, after, details = [] }: Difference): string {
  if (kind === 'inserted' && after === '') return 'the exact lines: an empty one is added';
  if (kind === 'deleted' && before === '') return 'an empty line';
  if (before !== after) return `the words “${quoted(before)}”, which read back as “${quoted(after)}”`;
  const what = details.map((detail) => describeDetail(detail, 'en')).join('; ');
  const words = quoted(before.replaceAll(OBJECT, ''));
  return words === '' ? `something in a line without words: ${what}` : `something in “${words}”: ${what}`;
}
