import { findThread } from '../../../model/document/comments';
import type { Place } from '../../../model/document/places';
import type { AddComment, ReplyComment } from '../../../model/operations';
import { Refusal } from '../../../model/refusal';
import type { WordFile } from '../read';
import { isNote, placeOf } from '../saved';
import type { Outcome } from './outcomes';

/** LibreOffice cannot open some files with a comment inside a note, and the Open XML SDK calls each one an error. */
export function commentRefusal({ story, inTextBox }: Place): Refusal | undefined {
  const advice = { hint: 'Give a reason instead.' };
  if (inTextBox || story.kind === 'header' || story.kind === 'footer')
    return new Refusal('not_editable', 'Word allows no comments in headers, footers or text boxes.', advice);
  return isNote(story) ? new Refusal('not_editable', 'A comment cannot go inside a note.', advice) : undefined;
}

export function addComment(file: WordFile, operation: AddComment): Outcome {
  const place = placeOf(file, operation.block);
  const { host, hostAt = 0 } = place;
  if (!host || place.inTextBox || !isNote(place.story)) return commentRefusal(place) ?? {};
  return {
    instead: { ...operation, block: host.id, from: hostAt, to: hostAt + 1 },
    warnings: ["The comment goes on the note's mark in the text, since not every program can show one inside a note."],
  };
}

export function replyComment({ document }: WordFile, { comment }: ReplyComment): Outcome {
  if (findThread(document, comment)?.anchor) return {};
  return new Refusal('not_editable', 'The comment is anchored to no text, so Word would drop a reply.');
}
