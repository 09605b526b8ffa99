import type { Document, Paragraph } from '../document';
import type { Edit, Step } from '../edits';
import type { Match } from '../wording/match';
import { paragraphsIn } from '../document/text';
import { placeOf } from './draft';
import { countObjects, keepCharacters, withoutObjects } from '../wording/hunks';
import type { Haystack } from './locate';

/** What pinning sets on an edit to make it a step. */
export type Pin = Partial<Step> & { element_id: string };

export function paragraphsUnder(document: Document, id: string): Paragraph[] {
  const { node } = placeOf(document, id);
  if (node.type === 'image') return [node.paragraph];
  return paragraphsIn(node.type === 'cell' ? node.blocks : [node]);
}

export function pinMatch({ id, text }: Haystack, { start, end }: Match, edit: Edit): Pin {
  const found = text.slice(start, end);
  const namesObjects = countObjects(edit.old_text ?? '') === countObjects(found);
  const writes = edit.op === 'replace_text';
  return {
    element_id: id,
    start,
    end,
    old_text: namesObjects ? found : withoutObjects(found),
    new_text: writes ? keepCharacters(found, edit.new_text ?? '', edit.old_text) : edit.new_text,
  };
}

/** A comment on a tracked change is about all of it. */
export function pinRevision(id: string): Pin {
  return { element_id: id, old_text: undefined, start: undefined, end: undefined };
}
