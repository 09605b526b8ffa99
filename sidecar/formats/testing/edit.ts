import { spliceThroughGate } from '../../ledger/gate';
import type { Edit, SaveMode } from '../../model/edit';
import { assignIds } from '../../model/ids';
import { placesOf } from '../../model/places';
import { pinEdits } from '../../model/plan';
import { orThrow } from '../../model/refusal';
import { textOf } from '../../model/text';
import { type OpenedFile, subjectOf } from '../format';
import { openFile } from '../registry';

/** `in` names the first paragraph that holds this text; `on` goes from there to its cell or table. */
export type LocatedEdit = Edit & { in?: string; on?: 'cell' | 'table' };

export async function opened(content: Buffer | string, name: string): Promise<OpenedFile> {
  const file = await openFile(Buffer.from(content), name);
  assignIds(file.document);
  return file;
}

export function textsOf(file: OpenedFile): string[] {
  return placesOf(file.document).paragraphs.map(({ node }) => textOf(node));
}

/** Plans the edits, and saves them through the gate. */
export async function saved(file: OpenedFile, edits: LocatedEdit[], mode: SaveMode = 'direct') {
  const ids = assignIds(file.document);
  const located = edits.map(({ in: text, on, ...edit }) => {
    const wanted = text ?? edit.old_text;
    if (edit.element_id || wanted === undefined) return edit;
    const place = placesOf(file.document).paragraphs.find(({ node }) => textOf(node).includes(wanted))!;
    return { ...edit, element_id: on ? place.cell![on].id : place.node.id };
  });
  const plans = orThrow(pinEdits(subjectOf(file), located)).map(({ plan }) => plan);
  const operations = plans.flatMap((plan) => plan.operations.map((operation) => ({ ...operation, author: 'Test' })));
  const result = await spliceThroughGate(file, ids, operations, mode);
  return { file: result.file, bytes: result.file.raw.bytes, warnings: plans.flatMap((plan) => plan.warnings) };
}
