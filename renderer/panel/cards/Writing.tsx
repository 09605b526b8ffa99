import type { ReactElement } from 'react';
import type { Document } from '../../../sidecar/model/document';
import { say } from '../../language';
import { attempt } from '../../state/app';
import type { Draft } from '../../state/drafts';
import type { Entry, TrackedEntry } from '../../state/entries';
import { useSession } from '../../state/session';
import { answerOf, commentOf, counterSeed, standingResponse } from '../../state/tracked';
import { isReworded, revertingOf, rewordingOf, type WordingField, wordingFields } from '../../state/wording';
import { answer, rejectWithNote, reword, stopWriting } from '../../state/writing';
import { Button } from '../../ui/Button';
import { FieldsForm, TextForm } from '../../ui/TextForm';

interface WritingProps<Shown> {
  entry: Shown;
  draft: Draft;
  document: Document;
}

/** The form that stands in place of a card's buttons. */
export function Writing({ entry, draft, document }: WritingProps<Entry>): ReactElement {
  const session = useSession();
  if (entry.type === 'tracked') return <Answering entry={entry} draft={draft} document={document} />;
  const { changes } = entry;
  const [first] = changes;
  const cancel = (): void => stopWriting(session, entry);
  if (draft.what === 'note' || !first) {
    return (
      <TextForm
        label={say('Note for the agent', '에이전트에게 남길 메모')}
        initial={first?.note}
        memory={draft}
        submitLabel={say('Reject with this note', '이 메모와 함께 거절')}
        onSubmit={(note) => rejectWithNote(session, entry, note.trim())}
        onCancel={cancel}
      />
    );
  }
  const fields = wordingFields(first);
  const submit = (texts: string[]): Promise<void> | void => {
    if (texts.every((text, index) => text === fields[index]?.text)) return cancel();
    return reword(
      session,
      entry,
      changes.map((change) => rewordingOf(change, texts)),
    );
  };
  return (
    <FieldsForm
      fields={fields.map((field) => ({ label: labelOf(field), initial: field.text }))}
      allowsEmpty
      memory={draft}
      submitLabel={say('Use my wording', '이 내용으로')}
      onSubmit={submit}
      onCancel={cancel}
    >
      {isReworded(first) && (
        <Button look="quiet" onClick={() => attempt(reword(session, entry, changes.map(revertingOf)))}>
          {say('Revert', '원래대로')}
        </Button>
      )}
    </FieldsForm>
  );
}

function labelOf(field: WordingField): string {
  switch (field.type) {
    case 'text':
      return say('Your wording', '고쳐 쓸 내용');
    case 'value':
      return say(`Cell ${field.cell}`, `${field.cell}번째 칸`);
    case 'cell':
      return say(`Row ${field.row}, column ${field.column}`, `${field.row}행 ${field.column}열`);
    case 'comment':
      return say('Comment in the file', '파일에 남길 메모');
  }
}

function Answering({ entry, draft, document }: WritingProps<TrackedEntry>): ReactElement {
  const session = useSession();
  const { wording, comment: own } = answerOf(entry.responses);
  const standing = standingResponse(entry.responses);
  const comment = own ?? (standing && commentOf(standing));
  const form = { memory: draft, onCancel: () => stopWriting(session, entry) };
  const commentField = { label: say('Comment in the file', '파일에 남길 메모'), initial: comment };
  if (draft.what !== 'wording') {
    const isRejecting = draft.what === 'note';
    const submit = (text: string): Promise<void> =>
      answer(session, entry, { comment: text.trim() || undefined, ...(isRejecting && { decision: 'rejected' }) });
    const submitLabel = isRejecting
      ? say('Reject with this comment', '이 메모와 함께 거절')
      : say('Comment', '메모 달기');
    return (
      <TextForm
        {...form}
        {...commentField}
        allowsEmpty={Boolean(comment)}
        submitLabel={submitLabel}
        onSubmit={submit}
      />
    );
  }

  const { oldText, newText } = entry.revision;
  const advised = entry.responses.flatMap(({ counters }) => counters)[0]?.plan?.step.new_text;
  const submit = ([text = '', remark = '']: string[]): Promise<void> => {
    // Their words again, or the old ones, are no counter.
    const isOneOf = (theirs: string): boolean => text === theirs.replaceAll(/^\n+|\n+$/g, '');
    return answer(session, entry, {
      decision: isOneOf(newText) ? 'accepted' : 'rejected',
      wording: isOneOf(newText) || isOneOf(oldText) ? undefined : text,
      comment: remark.trim() || undefined,
    });
  };
  const initial = wording ?? advised ?? counterSeed(entry.revision, document);
  return (
    <FieldsForm
      {...form}
      fields={[
        { label: say('Your wording', '고쳐 쓸 내용'), initial },
        { ...commentField, placeholder: say('Optional', '선택 사항') },
      ]}
      allowsEmpty
      submitLabel={say('Use my wording', '이 내용으로')}
      onSubmit={submit}
    />
  );
}
