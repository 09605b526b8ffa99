import type { Edit, SaveMode } from '../../model/edits';
import { placesOf } from '../../model/document/places';
import { textOf } from '../../model/document/text';
import type { OpenedFile } from '../format';
import { TestFile } from './test-file';

// Shorthands over a TestFile, for tests that make one save of one file.

/** `in` names the first paragraph that holds this text; `on` goes from there to its cell or table. */
export type LocatedEdit = Edit & { in?: string; on?: 'cell' | 'table' };

export async function opened(content: Buffer | string, name: string): Promise<OpenedFile> {
  return (await TestFile.open(Buffer.from(content), name)).file;
}

export function textsOf(file: OpenedFile): string[] {
  return placesOf(file.document).paragraphs.map(({ node }) => textOf(node));
}

/** Plans the edits, and saves them through the gate. */
export async function saved(file: OpenedFile, edits: LocatedEdit[], mode: SaveMode = 'direct') {
  const tested = TestFile.of(file);
  const located = edits.map(({ in: text, on, ...edit }) => {
    const wanted = text ?? edit.old_text;
    if (edit.element_id || wanted === undefined) return edit;
    const place = placesOf(file.document).paragraphs.find(({ node }) => textOf(node).includes(wanted))!;
    return { ...edit, element_id: on ? place.cell![on].id : place.node.id };
  });
  const plans = tested.plan(...located);
  const result = await tested.write(plans, mode, 'Test');
  return { file: result.file, bytes: result.file.raw.bytes, warnings: plans.flatMap((plan) => plan.warnings) };
}
