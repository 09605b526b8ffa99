import type { ReactElement } from 'react';
import type { Document } from '../../sidecar/model/document';
import type { Step } from '../../sidecar/model/edits';
import type { Change } from '../../sidecar/review/api';
import { say } from '../language';
import { Diff, WrittenDiff } from '../ui/Diff';
import { spellOut } from '../ui/spell-out';

type Format = NonNullable<Step['format']>;

/** What a change does, on its card. */
export function ChangeSummary({
  change: { plan, diff },
  document,
}: {
  change: Change;
  document: Document;
}): ReactElement {
  if (!plan) return <WrittenDiff diff={diff} />;
  const { step, before, after } = plan;
  const quote = (text: string | undefined): ReactElement | null =>
    text ? <blockquote>{spellOut(text)}</blockquote> : null;
  const thread = document.comments.find(({ id }) => id === step.element_id);
  const answered = thread && `${thread.author}: ${thread.text}`;

  switch (step.op) {
    case 'format':
      return (
        <>
          {quote(before)}
          <p className="diff">{describeFormat(step.format ?? {})}</p>
        </>
      );
    case 'resolve_comment':
      return quote(answered) ?? <WrittenDiff diff={plan.diff} />;
    case 'add_comment':
    case 'reply_comment':
      return (
        <>
          {quote(step.op === 'add_comment' ? before : answered)}
          <p className="proposed-comment">{spellOut(step.new_text ?? '')}</p>
        </>
      );
    default:
      return (
        <>
          {before === after ? <WrittenDiff diff={plan.diff} /> : <Diff before={before} after={after} />}
          {step.spans?.map((span, index) => (
            <p key={index} className="remark">
              “{spellOut(span.text)}”: {describeFormat(span)}
            </p>
          ))}
          {step.comment !== undefined && (
            <p className="proposed-comment">
              <b>{say('Comment: ', '메모: ')}</b>
              {spellOut(step.comment)}
            </p>
          )}
        </>
      );
  }
}

function describeFormat(format: Format): string {
  const names: Record<keyof Format, string> = {
    bold: say('Bold', '굵게'),
    italic: say('Italic', '기울임'),
    underline: say('Underline', '밑줄'),
    strike: say('Strikethrough', '취소선'),
    superscript: say('Superscript', '위 첨자'),
    subscript: say('Subscript', '아래 첨자'),
    color: say('Colour', '글자 색'),
    highlight: say('Highlight', '형광펜'),
    size_pt: say('Size', '크기'),
    alignment: say('Alignment', '정렬'),
    left_indent_pt: say('Left indent', '왼쪽 여백'),
    right_indent_pt: say('Right indent', '오른쪽 여백'),
    first_line_indent_pt: say('First line indent', '첫 줄 들여쓰기'),
    style: say('Style', '스타일'),
    shading: say('Shading', '음영'),
    vertical_alignment: say('Vertical alignment', '세로 정렬'),
    width_pt: say('Width', '너비'),
    height_pt: say('Height', '높이'),
    borders: say('Borders', '테두리'),
    padding_pt: say('Padding', '안 여백'),
  };
  const settings = Object.entries(format)
    .filter(([key]) => key in names)
    .map(([key, value]) => {
      const name = names[key as keyof Format];
      if (value === true) return name;
      if (value === false) return say(`${name} off`, `${name} 해제`);
      if (value === null) return say(`${name} reset`, `${name} 초기화`);
      return `${name} ${value}${key.endsWith('_pt') ? ' pt' : ''}`;
    });
  return settings.join(' · ');
}
