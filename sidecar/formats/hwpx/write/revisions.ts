import { isEnclosing } from '../../../model/document/enclosures';
import { placesOf } from '../../../model/document/places';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import type { DocumentDraft } from './document-draft';
import type { Change, Entry, LineDraft, Tracking } from './line-draft';

/** What becomes of the content of each decided change, by its marks. */
export type Verdicts = Map<XmlNode, 'keep' | 'drop'>;

/** Opens the paragraphs that hold the marks, before anything has moved. */
export function findVerdicts(draft: DocumentDraft): Verdicts {
  const verdicts: Verdicts = new Map();
  if (draft.decisions.size === 0) return verdicts;
  const { paragraphs } = placesOf(draft.file.document);
  const byStart = new Map(paragraphs.map(({ node }) => [`${node.source?.part} ${node.source?.start}`, node]));
  for (const [id, decision] of draft.decisions) {
    const { part, begin, end, isInsertion } = present(draft.file.reading.trackedRanges.get(id), `revision ${id}`);
    for (const start of end === undefined ? [begin] : [begin, end]) {
      const mark = draft.elementAt({ part, start });
      verdicts.set(mark, (decision === 'accept') === isInsertion ? 'keep' : 'drop');
      draft.lineOf(present(byStart.get(`${part} ${mark.ancestor('p')?.start}`), 'paragraph of a revision'));
    }
  }
  return verdicts;
}

/** The header entries stay, since the others are never renumbered. */
export function applyVerdicts(line: LineDraft, verdicts: Verdicts): void {
  const verdictOn = (change: Change | undefined): string | undefined => change?.begin && verdicts.get(change.begin);
  const pending = (tracking: Tracking): Tracking => ({
    insert: verdictOn(tracking.insert) ? undefined : tracking.insert,
    delete: verdictOn(tracking.delete) ? undefined : tracking.delete,
  });
  const goes = ({ kind, node, inline, tracking }: Entry): boolean => {
    if (kind === 'filler') return node !== undefined && verdicts.has(node);
    const outlivesText = kind === 'setup' || (kind === 'marker' && !(inline && isEnclosing(inline)));
    return !outlivesText && [tracking.insert, tracking.delete].some((change) => verdictOn(change) === 'drop');
  };
  line.entries = line.entries.filter((entry) => !goes(entry));
  for (const entry of line.entries) entry.tracking = pending(entry.tracking);
  line.joinsNext ||= [line.end.insert, line.end.delete].some((change) => verdictOn(change) === 'drop');
  line.end = pending(line.end);
}
