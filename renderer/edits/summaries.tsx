import type { ReactElement } from 'react';
import type { Document } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import { textOf } from '../../sidecar/model/document/text';
import type { Span, Step } from '../../sidecar/model/edits';
import { labelsOf } from '../../sidecar/model/numbering/labels';
import { excerpt } from '../../sidecar/model/plan/draft';
import type { Plan } from '../../sidecar/model/plan/step';
import { clip } from '../../sidecar/model/reading/excerpt';
import { withoutObjects } from '../../sidecar/model/wording/hunks';
import { diffWords, partsOf } from '../../sidecar/model/wording/word-diff';
import { say } from '../language';
import { placeName } from '../panel/names';
import { Diff, DiffParts, WrittenDiff } from '../ui/Diff';
import { spellOut } from '../ui/spell-out';
import { describeFormat } from './describe-format';

export interface SummaryProps {
  plan: Plan;
  document: Document;
}

export function TextSummary({ plan, document }: SummaryProps): ReactElement {
  const { before, after, hunks } = plan;
  const parts = hunks ? partsOf(before, after, hunks) : diffWords(before, after);
  return (
    <>
      {before === after ? <WrittenDiff diff={plan.diff} /> : <DiffParts parts={parts} />}
      <Formatting step={plan.step} document={document} />
    </>
  );
}

export function WrittenSummary({ plan }: SummaryProps): ReactElement {
  return <WrittenDiff diff={plan.diff} />;
}

export function QuoteSummary({ plan }: SummaryProps): ReactElement {
  return <Quote text={plan.before} />;
}

export function InsertionSummary(props: SummaryProps): ReactElement {
  const { image, old_text: words, merges } = props.plan.step;
  if (image) return <Quote text={words} />;
  return (
    <>
      <TextSummary {...props} />
      {merges?.length ? (
        <p className="remark">{say(`Merged: ${merges.join(', ')}`, `셀 합치기: ${merges.join(', ')}`)}</p>
      ) : null}
    </>
  );
}

export function MoveSummary({ plan: { before, operations }, document }: SummaryProps): ReactElement {
  const [move] = operations.filter((operation) => operation.type === 'move_block');
  const place = nameOf(document, move?.block);
  const count = operations.length;
  return (
    <>
      <Quote text={excerpt(before)} />
      <p className="diff">
        {move?.side === 'before'
          ? say(`Goes before ${place}`, `${place} 앞으로 옮깁니다`)
          : say(`Goes after ${place}`, `${place} 뒤로 옮깁니다`)}
        {count > 1 && say(`, ${count} blocks in all`, ` (모두 ${count}개)`)}
      </p>
    </>
  );
}

export function CopySummary({ plan: { step, after }, document }: SummaryProps): ReactElement {
  const source = nameOf(document, step.element_id);
  return (
    <>
      <Diff before="" after={after} />
      <p className="remark">{say(`A copy of ${source}`, `${source} 복사본`)}</p>
    </>
  );
}

export function LinkSummary({ plan: { before, step } }: SummaryProps): ReactElement {
  return (
    <>
      <Quote text={before} />
      {step.url && <p className="diff">→ {spellOut(step.url)}</p>}
    </>
  );
}

export function NoteSummary(props: SummaryProps): ReactElement {
  return (
    <>
      <Quote text={props.plan.step.old_text} />
      <TextSummary {...props} />
    </>
  );
}

export function FormattingSummary({ plan: { before, step } }: SummaryProps): ReactElement {
  return (
    <>
      <Quote text={before} />
      <p className="diff">{describeFormat(step.format ?? {})}</p>
    </>
  );
}

export function CommentSummary({ plan: { before, step } }: SummaryProps): ReactElement {
  return (
    <>
      <Quote text={before} />
      <p className="proposed-comment">{spellOut(step.new_text ?? '')}</p>
    </>
  );
}

/** The comment that is answered or resolved, and the answer if there is one. */
export function AnswerSummary({ plan: { step, before }, document }: SummaryProps): ReactElement {
  const comment = document.comments.find(({ id }) => id === step.element_id);
  return (
    <>
      <Quote text={comment ? `${comment.author}: ${comment.text}` : before} />
      {step.new_text !== undefined && <p className="proposed-comment">{spellOut(step.new_text)}</p>}
    </>
  );
}

function Quote({ text }: { text: string | undefined }): ReactElement {
  return <>{text && <blockquote>{spellOut(text)}</blockquote>}</>;
}

/** What the step says of its new text beside the words. */
function Formatting({ step: { format, spans = [] }, document }: { step: Step; document: Document }): ReactElement {
  const describe = (span: Span): string => {
    const clause = span.refers_to && nameOf(document, span.refers_to);
    const target = clause ? say(`refers to ${clause}`, `${clause} 참조`) : span.link && `→ ${span.link}`;
    return [describeFormat(span), target].filter(Boolean).join(' · ');
  };
  return (
    <>
      {format && <p className="remark">{describeFormat(format)}</p>}
      {spans.map((span, index) => (
        <p key={index} className="remark">
          “{spellOut(span.text)}”: {spellOut(describe(span))}
        </p>
      ))}
    </>
  );
}

/** A block by its own number and its first words. */
function nameOf(document: Document, id = ''): string {
  const node = placesOf(document).get(id)?.node;
  const words = node?.type === 'paragraph' ? withoutObjects(textOf(node)).trim() : '';
  if (words === '') return placeName(document, id);
  return [labelsOf(document).get(id), `“${clip(words, 40)}”`].filter(Boolean).join(' ');
}
