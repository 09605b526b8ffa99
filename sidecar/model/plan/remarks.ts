import type { Paragraph } from '../document';
import type { Range, Subject } from '../operations';
import { ancestry, isParagraphPlace, type Place } from '../document/places';
import { hasContent } from '../revisions/resolve';
import { layoutOf } from '../document/text';
import { type DraftPlan, notEditable } from './draft';
import { standing } from './footprint';
import { nearest } from './looks';

/** The part of a step that adds its comment. */
export type Remark = Pick<DraftPlan, 'operations' | 'footprint'>;

export function commentAt({ document }: Subject, place: Place<Paragraph>, range: Range, text: string): Remark {
  const { id, locked } = place.node;
  if (locked) throw notEditable(`${id} cannot take a comment: ${locked}.`);
  const keepsText = place.node.inlines.some(
    (inline) => inline.type !== 'marker' && !inline.inserted && !inline.deleted,
  );
  return {
    operations: [{ type: 'add_comment', block: id, ...range, text }],
    footprint: [...standing(document, place), ...(keepsText ? [] : [{ key: `end ${id}`, hold: 'use' } as const])],
  };
}

/** A comment about something that may go hangs on the nearest text that stays. */
export function commentNear(subject: Subject, from: Place, goes: (place: Place) => boolean, text: string): Remark {
  const { document } = subject;
  const isTracked = ({ node, cell }: Place): boolean =>
    [node.type === 'image' ? undefined : node, cell?.table.rows[cell.row]].some(
      (each) => each?.inserted ?? each?.deleted,
    );
  const fits = (place: Place): boolean =>
    isParagraphPlace(place) &&
    place.story === from.story &&
    !place.inTextBox &&
    !place.node.locked &&
    hasContent(place.node) &&
    !goes(place) &&
    !ancestry(document, place).some(isTracked);
  const place = nearest(document, from, fits);
  if (!place || !isParagraphPlace(place))
    throw notEditable('No text stays for the comment to go on.', 'Give a reason instead.');
  return commentAt(subject, place, { from: 0, to: layoutOf(place.node).length }, text);
}
