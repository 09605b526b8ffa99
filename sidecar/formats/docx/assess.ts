import type { Paragraph } from '../../model/document';
import { findThread } from '../../model/document/comments';
import { coveredBelow } from '../../model/document/grid';
import { type Place, placesOf } from '../../model/document/places';
import { layoutOf } from '../../model/document/text';
import type { Assessment, FormatBlock, FormatText, Operation, SetField } from '../../model/operations';
import { present, Refusal } from '../../model/refusal';
import { hasContent } from '../../model/revisions/resolve';
import { isSimplePath } from './binding';
import type { WordFile } from './read';

const SECOND_CHANGE = 'This formatting has a tracked change already, and Word holds just one.';

/** What Word cannot track, and the few places where it cannot hold an edit at all. */
export function assess({ document }: WordFile, operation: Operation): Assessment | Refusal {
  if (operation.type === 'resolve_revisions')
    return { untracked: 'Accepting or rejecting a tracked change leaves no mark of its own.' };
  if (operation.type === 'resolve_comment' || operation.type === 'edit_comment' || operation.type === 'delete_comment')
    return {};
  if (operation.type === 'reply_comment') {
    return findThread(document, operation.comment)?.anchor
      ? {}
      : new Refusal('not_editable', 'The comment is anchored to no text, so Word would drop a reply.');
  }
  const place = present(placesOf(document).get(operation.block), operation.block);
  const { node } = place;
  const comments =
    operation.type === 'add_comment' || (operation.type === 'insert_paragraph' && operation.comment !== undefined);
  if (comments && (place.inTextBox || place.story.kind === 'header' || place.story.kind === 'footer')) {
    return new Refusal('not_editable', 'Word allows no comments in headers, footers or text boxes.', {
      hint: 'Give a reason instead.',
    });
  }
  if (comments && (place.story.kind === 'footnote' || place.story.kind === 'endnote'))
    return commentInNote(place, operation);
  switch (operation.type) {
    case 'delete_block':
      return node.type === 'table' && node.rows.length === 0
        ? new Refusal('not_editable', 'The table has no rows, and shows nowhere.')
        : {};
    case 'insert_column':
    case 'delete_column':
      return { untracked: 'Word does not track inserted or deleted columns.' };
    case 'resize_image':
      return { untracked: 'Word does not track the size of an image.' };
    case 'set_field':
      return assessField(node as Paragraph, operation);
    case 'format_text':
      return hasChangedText(node as Paragraph, operation) ? { untracked: SECOND_CHANGE } : {};
    case 'format_block':
      return assessFormat(place, operation);
    case 'delete_row': {
      const merged =
        node.type === 'table'
          ? node.rows[operation.index]?.cells.flatMap((cell) => coveredBelow(node, operation.index, cell))
          : [];
      return merged?.some(({ cell }) => cell.style.change) ? { untracked: SECOND_CHANGE } : {};
    }
    case 'insert_paragraph':
    case 'insert_table': {
      if (node.type === 'paragraph' && node.field?.binding && node.wrapper === undefined) {
        return new Refusal('not_editable', 'The cell shows one stored value, and takes no further paragraph.');
      }
      const isChanged = node.type === 'paragraph' && !hasContent(node) && (node.style.change ?? node.emptyStyle.change);
      const next = place.siblings[place.siblings.findIndex(({ id }) => id === node.id) + 1];
      const isLast = isChanged && (next?.type !== 'paragraph' || next.wrapper !== node.wrapper || node.sectionBreak);
      return isLast && operation.side === 'after' ? { untracked: SECOND_CHANGE } : {};
    }
    default:
      return {};
  }
}

/** LibreOffice cannot open some files with a comment inside a note, and the Open XML SDK calls each one an error. */
function commentInNote({ host, hostAt = 0 }: Place, operation: Operation): Assessment | Refusal {
  if (!host || operation.type !== 'add_comment') {
    return new Refusal('not_editable', 'A comment cannot go inside a note.', { hint: 'Give a reason instead.' });
  }
  const instead = { ...operation, block: host.id, from: hostAt, to: hostAt + 1 };
  return {
    instead,
    warnings: ["The comment goes on the note's mark in the text, since not every program can show one inside a note."],
  };
}

function hasChangedText(paragraph: Paragraph, { from, to }: FormatText): boolean {
  return layoutOf(paragraph).slots.some(
    ({ inline, position, width }) => position < to && from < position + width && inline.style?.change,
  );
}

function assessFormat({ node, cell }: Place, { format }: FormatBlock): Assessment {
  if ('width_pt' in format) return { untracked: "A table's grid cannot be tracked under an author's name." };
  const row = 'height_pt' in format ? cell?.table.rows[cell.row] : undefined;
  return (node.type !== 'image' && node.style.change) || row?.style.change ? { untracked: SECOND_CHANGE } : {};
}

function assessField(paragraph: Paragraph, { at }: SetField): Assessment | Refusal {
  const inline = at === undefined ? undefined : layoutOf(paragraph).slotAt(at)?.inline;
  const { binding, showsPrompt } = (inline && inline.type !== 'text' ? inline.field : paragraph.field) ?? {};
  if (binding === undefined) {
    return {
      untracked: showsPrompt
        ? 'Word cannot track that a control no longer shows its prompt; the text is tracked.'
        : "Word does not track a control's state.",
    };
  }
  if (isSimplePath(binding.slice(binding.indexOf(' ') + 1)))
    return { untracked: 'Word does not track the stored value behind a control; the text is tracked.' };
  return new Refusal(
    'not_editable',
    'The control shows a stored value that cannot be found, and Word would put the old one back.',
  );
}
